"""parlour chat: one visit, typed. A line is a turn, and the end of input is the visitor leaving."""

import asyncio
import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from parlour.cli.commands.options import add_visit_options, settings_from

if TYPE_CHECKING:
    from parlour.settings import Settings


def add_arguments(parser: ArgumentParser) -> None:
    add_visit_options(parser)
    parser.add_argument("--live", action="store_true", help="really send alerts, and store the visit")


def main(args: Namespace) -> int:
    asyncio.run(chat(settings_from(args), as_json=args.json, live=args.live))
    return 0


async def chat(settings: "Settings", *, as_json: bool = False, live: bool = False) -> None:
    from parlour.app.typed_visit import TypedVisit
    from parlour.cli.introduction import describe, require_readable_desk
    from parlour.cli.terminal import ConversationPrinter, follow_keyboard, print_json, tell
    from pipeline.speech.models import Models
    from pipeline.understanding.embeddings import Embedder

    visit = TypedVisit(settings, Embedder(Models(settings.cache_dir, settings.local.models)), live=live)
    require_readable_desk(settings)
    by_hand = sys.stdin.isatty()
    visit.stream.subscribe(print_json if as_json else ConversationPrinter(show_heard=not by_hand))
    tell(describe(settings))
    if by_hand:
        tell("Type a line and press Enter. Ctrl-D leaves.")
    lines: asyncio.Queue[str | None] = asyncio.Queue()
    async with visit:
        follow_keyboard(lines.put_nowait)
        visit.finished.add_done_callback(lambda _: lines.put_nowait(None))
        while not visit.ended and (line := await lines.get()) is not None:
            await visit.say(line)
