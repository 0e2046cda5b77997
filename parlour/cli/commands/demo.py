"""parlour demo: a synthetic visitor speaks to the real pipeline, in both modes."""

import asyncio
from argparse import ArgumentParser, Namespace

from parlour.cli.commands.options import absolute, add_config, settings_from

DEFAULT_WAV = "parlour-demo.wav"


def add_arguments(parser: ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument("--wav", type=absolute, default=DEFAULT_WAV, metavar="FILE", help="where to save it")
    parser.add_argument("--json", action="store_true", help="print the event stream, one JSON line each")


def main(args: Namespace) -> int:
    from parlour.cli.demo_visitor import demonstrate

    asyncio.run(demonstrate(settings_from(args), args.wav, as_json=args.json))
    return 0
