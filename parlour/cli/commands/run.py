"""parlour run: the kiosk."""

import asyncio
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from parlour.cli.commands.options import add_visit_options, add_wake_word, options_from, settings_from

if TYPE_CHECKING:
    from parlour.settings import Settings


def add_arguments(parser: ArgumentParser) -> None:
    add_visit_options(parser)
    add_wake_word(parser)
    parser.add_argument("--port", type=int, help="of the kiosk page and the console")
    parser.add_argument("--or-demo", action="store_true", help="with no microphone, run the demo instead")


def main(args: Namespace) -> int:
    settings = settings_from(args)
    if args.or_demo and not _has_microphone(settings):
        asyncio.run(_demonstrate(settings))
    else:
        asyncio.run(_serve(settings, args))
    return 0


async def _serve(settings: "Settings", args: Namespace) -> None:
    from parlour.app.service import Service
    from parlour.cli.introduction import require_readable_desk

    if args.directory:
        require_readable_desk(settings)
    await Service(settings, options_from(args), as_json=args.json).run()


def _has_microphone(settings: "Settings") -> bool:
    from device.audio.cards import NoCard, find_card

    try:
        find_card(settings.audio.microphone, settings.audio.speaker)
    except NoCard as error:
        print(f"{error} Meanwhile, here is a demonstration with a synthetic visitor.", file=sys.stderr)
        return False
    return True


async def _demonstrate(settings: "Settings") -> None:
    from parlour.cli.commands.chat import chat
    from parlour.cli.commands.demo import DEFAULT_WAV
    from parlour.cli.demo_visitor import demonstrate

    await demonstrate(settings, Path(DEFAULT_WAV).absolute())
    if sys.stdin.isatty():
        print("\nNow try it yourself, by typing.", file=sys.stderr)
        await chat(settings)
