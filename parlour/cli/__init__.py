"""The command line. Only the chosen command's module is imported, so that help comes at once."""

import argparse
import importlib
import logging
import os
import sys
from collections.abc import Sequence

from policies.core.errors import OperatorError

COMMANDS = {
    "run": "start the kiosk",
    "demo": "let a synthetic visitor speak to the kiosk, and save the exchange as a WAV",
    "chat": "hold one visit by typing",
    "init": "write a starter site into a folder",
    "check": "validate the settings, the directory and the scenarios",
    "doctor": "test the hardware and the services",
    "directory": "show the people read from a staff file",
    "rehearse": "play a scenario's example conversations",
    "visits": "list, explain, export and erase visits",
    "judge": "give the kiosk's own judgement on JSON lines",
    "models": "fetch the speech models ahead of time",
    "password": "show or reset the console's password",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="parlour", description="A practice booth and a front-desk kiosk.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    # numpy's own threads only get in the way of the speech models, and spin while idle.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        if words[:1] == [name]:
            module = importlib.import_module(f"parlour.cli.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(main=module.main)
    args = parser.parse_args(words)

    if words[0] == "run":
        # sounddevice shuts descriptor 2 whenever it looks for a card, and would swallow our own lines too.
        sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, errors="backslashreplace")
    # Libraries' own logs can hold a visitor's words or a secret, so only ours are shown.
    logging.getLogger().addHandler(logging.NullHandler())
    for package in ("parlour", "pipeline", "device", "scenarios"):
        logging.getLogger(package).handlers = [logging.StreamHandler()]
        logging.getLogger(package).setLevel(logging.INFO)
    try:
        return int(args.main(args))
    except OperatorError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141
