"""The live code's judgements, one row at a time. Each loads only the models that it needs."""

import logging
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from parlour.settings import Settings
from pipeline.speech.models import Models
from pipeline.understanding import assent as consent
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


class Judges:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._models = Models(settings.cache_dir, settings.local.models)

    def consent(self, row: Row) -> Row:
        if "audio" in row:
            heard = self._hearing.recognise(_recording(row), Expect.ANSWER)
            judged = consent.judge(heard.text, load_languages(), sure=heard.sure)
        else:
            judged = consent.judge(_text(row, "text"), load_languages(), lang=_text(row, "lang", "en"))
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
