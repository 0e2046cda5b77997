"""parlour judge: the kiosk's own judgement on JSON lines, one line out for each line in."""

import json
import sys
from argparse import ArgumentParser, Namespace

from parlour.cli.commands.options import add_config, add_wake_word, settings_from
from policies.core.errors import OperatorError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("what", choices=["consent", "moves", "wake"])
    add_config(parser)
    add_wake_word(parser)


def main(args: Namespace) -> int:
    """A bad line gets an error in its place, so that the lines out still match the lines in."""
    from parlour.cli.judges import Judges

    judge = getattr(Judges(settings_from(args)), args.what)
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


def _row(line: bytes) -> dict[str, object]:
    try:
        row = json.loads(line)
    except ValueError:
        row = None
    if not isinstance(row, dict):
        raise OperatorError('This is not a JSON object. Write one on each line, as in {"text": "yes"}.')
    return row
