"""The command line. Only the chosen command's module is imported, so that each starts quickly."""

import importlib
import logging
import os
import sys
from collections.abc import Coroutine, Sequence

from parlour.cli.arguments import make_parser
from policies.core.errors import OperatorError


def main(argv: Sequence[str] | None = None) -> int:
    args = make_parser().parse_args(argv)
    # numpy's own threads only get in the way of the speech models, and spin while idle.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if args.command == "run":
        # sounddevice shuts descriptor 2 whenever it looks for a card, and would swallow our own lines too.
        sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, errors="backslashreplace")
    # Libraries' own logs can hold a visitor's words or a secret, so only ours are shown.
    logging.getLogger().addHandler(logging.NullHandler())
    for package in ("parlour", "pipeline", "device", "scenarios"):
        logging.getLogger(package).handlers = [logging.StreamHandler()]
        logging.getLogger(package).setLevel(logging.INFO)
    try:
        status = importlib.import_module(f"parlour.cli.commands.{args.command}").main(args)
        if isinstance(status, Coroutine):
            import asyncio

            status = asyncio.run(status)
        return status or 0
    except OperatorError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141
