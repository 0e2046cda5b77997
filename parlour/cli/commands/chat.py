"""`parlour chat`: hold one visit by typing. A line is a turn, and the end of input is the visitor leaving."""

import asyncio
import sys
from argparse import Namespace

from parlour.app.typed_visit import TypedVisit
from parlour.cli.options import settings_from
from parlour.cli.terminal import ConversationPrinter, follow_keyboard, print_json, tell
from parlour.cli.welcome import describe_site, require_readable_desk
from parlour.settings import Settings
from parlour.site.models import model_store
from pipeline.understanding.embeddings import Embedder


async def main(args: Namespace) -> None:
    await chat(settings_from(args), as_json=args.json, live=args.live)


async def chat(settings: Settings, *, as_json: bool = False, live: bool = False) -> None:
    visit = TypedVisit(settings, Embedder(model_store(settings)), live=live)
    require_readable_desk(settings)
    by_hand = sys.stdin.isatty()
    visit.stream.subscribe(print_json if as_json else ConversationPrinter(show_heard=not by_hand))
    tell(describe_site(settings))
    if by_hand:
        tell("Type a line and press Enter. Ctrl-D leaves.")
    lines: asyncio.Queue[str | None] = asyncio.Queue()
    async with visit:
        follow_keyboard(lines.put_nowait)
        visit.finished.add_done_callback(lambda _: lines.put_nowait(None))
        while not visit.ended and (line := await lines.get()) is not None:
            await visit.say(line)
