"""`parlour judge`: give the kiosk's own judgement on JSON lines, one line out for each line in."""

import json
import logging
import sys
from argparse import Namespace
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from parlour.cli.options import settings_from
from parlour.settings import Settings
from parlour.site.models import model_store
from pipeline.understanding import assent
from pipeline.understanding.embeddings import Embedder
from pipeline.understanding.moves import MoveJudge
from pipeline.understanding.moves.weights import load_judge
from policies.core.errors import OperatorError
from policies.core.findings import JOBS
from policies.core.state import Expect
from scenarios.languages.load import load_languages

if TYPE_CHECKING:
    from parlour.app.hearing import DeviceHearing
    from pipeline.wake.detectors import WakeDetector

log = logging.getLogger(__name__)

Row = Mapping[str, object]


def main(args: Namespace) -> int:
    """A bad line gets an error in its place, so that the lines out still match the lines in."""
    judge = getattr(_Judge(settings_from(args)), args.what)
    status = 0
    for number, line in enumerate(sys.stdin.buffer, 1):
        if line.strip():
            try:
                answer = judge(_row(line))
            except OperatorError as error:
                print(f"Line {number}: {error}", file=sys.stderr)
                answer, status = {"error": str(error)}, 1
            print(json.dumps(answer), flush=True)
    return status


class _Judge:
    """Each judgement imports and loads only what it needs, so that judging text starts quickly."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._models = model_store(settings)

    def consent(self, row: Row) -> Row:
        if "audio" in row:
            heard = self._hearing.recognise(_recording(row), Expect.ANSWER)
            judged = assent.judge(heard.text, load_languages(), sure=heard.sure)
        else:
            judged = assent.judge(_text(row, "text"), load_languages(), lang=_text(row, "lang", "en"))
        return {"verdict": judged.verdict, "reason": judged.reason}

    def moves(self, row: Row) -> Row:
        found = self._move_judge.moves(_text(row, "previous", ""), _text(row, "text"))
        return {"moves": [job for job in JOBS if job in found]}

    def wake(self, row: Row) -> Row:
        from pipeline.wake.phrase import wakes

        return {"woke": wakes(self._detector, _recording(row))}

    @cached_property
    def _hearing(self) -> "DeviceHearing":
        from parlour.app.hearing import DeviceHearing

        return DeviceHearing(self._settings, self._models)

    @cached_property
    def _detector(self) -> "WakeDetector":
        return self._hearing.detector(self._settings, log.warning)

    @cached_property
    def _move_judge(self) -> MoveJudge:
        return load_judge(Embedder(self._models))


def _text(row: Row, key: str, default: str | None = None) -> str:
    value = default if row.get(key) is None else row[key]
    if not isinstance(value, str):
        raise OperatorError(f'"{key}" is missing, or is not text in quotes.')
    return value


def _recording(row: Row) -> bytes:
    from pipeline.audio.recording import read_recording

    return read_recording(Path(_text(row, "audio")))


def _row(line: bytes) -> dict[str, object]:
    try:
        row = json.loads(line)
    except ValueError:
        row = None
    if not isinstance(row, dict):
        raise OperatorError('This is not a JSON object. Write one on each line, as in {"text": "yes"}.')
    return row
