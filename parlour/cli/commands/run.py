"""`parlour run`: start the kiosk."""

import sys
from argparse import Namespace

from device.audio.cards import NoCard, find_card
from parlour.cli.arguments import DEFAULT_WAV, absolute
from parlour.cli.commands.chat import chat
from parlour.cli.options import options_from, settings_from
from parlour.cli.service import Service
from parlour.cli.terminal import tell
from parlour.cli.welcome import require_readable_desk
from parlour.settings import Settings


async def main(args: Namespace) -> None:
    settings = settings_from(args)
    if args.or_demo and not _has_microphone(settings):
        from parlour.cli.commands.demo import demonstrate  # A real kiosk is spared its libraries.

        await demonstrate(settings, absolute(DEFAULT_WAV))
        if sys.stdin.isatty():
            tell("\nNow try it yourself, by typing.")
            await chat(settings)
        return
    if args.directory:
        require_readable_desk(settings)
    await Service(settings, options_from(args), as_json=args.json).run()


def _has_microphone(settings: Settings) -> bool:
    try:
        find_card(settings.audio.microphone, settings.audio.speaker)
    except NoCard as error:
        tell(f"{error} Meanwhile, here is a demonstration with a synthetic visitor.")
        return False
    return True
