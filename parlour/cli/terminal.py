"""The visit in a terminal: as a conversation to read, or as JSON lines for a program."""

import asyncio
import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from pipeline.stream import Entry
from policies.core.findings import JOBS


def print_json(entry: Entry) -> None:
    print(json.dumps(entry), flush=True)


class ConversationPrinter:
    def __init__(self, *, show_heard: bool = True) -> None:
        self._show_heard = show_heard
        self._character = ""

    def __call__(self, entry: Entry) -> None:
        for line in self._lines(entry):
            # A visitor's or a model's words must not steer the terminal.
            print("".join(letter if letter.isprintable() else " " for letter in line), flush=True)

    def _lines(self, entry: Entry) -> Iterator[str]:
        match entry:
            case {"event": "scenario", "character": character}:
                self._character = character
            case {"event": "heard", "text": text} if self._show_heard:
                yield f"You: {text}"
            case {"event": "said", "text": text, "in_role": in_role, "complete": complete}:
                speaker = self._character if in_role else "Parlour"
                yield f"{speaker}: {text}{'' if complete else ' (cut short)'}"
            case {"event": "refused", "text": text}:
                yield f"  [{text}]"
            case {"event": "consent", "verdict": verdict, "reason": reason}:
                yield f"  [reply: {verdict}, {reason}]"
            case {"event": "transfer", "to": to}:
                yield f"  [transfer to {to}]"
            case {"event": "message", "to": to, "text": text}:
                yield f"  [message for {to}: {text}]"
            case {"event": "emergency", "reason": reason}:
                yield f"  [emergency: {reason}]"
            case {"event": "progress", "jobs": jobs} if jobs:
                yield f"  [{jobs} of {len(JOBS)} jobs done]"
            case {"event": "review", "jobs": jobs}:
                for job in jobs:
                    yield f"  [{job['job']}: {'found' if job['found'] else 'not found'}. {job['reason']}]"
            case {"event": "ended", "reason": reason}:
                yield f"  [visit ended: {reason}]"


def follow_keyboard(on_line: Callable[[str | None], object]) -> None:
    """Call back on the event loop with each line of standard input, and with None at its end."""
    loop = asyncio.get_running_loop()
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # or a kiosk started in the background would be suspended

    def read() -> None:
        # A stream of its own: Python cannot exit while a thread holds the lock of sys.stdin.
        with suppress(OSError, RuntimeError), os.fdopen(os.dup(0), errors="replace") as lines:
            for line in lines:
                loop.call_soon_threadsafe(on_line, line.strip())
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(on_line, None)

    threading.Thread(target=read, name="keyboard", daemon=True).start()


def tell(text: str) -> None:
    """Words for the person at the terminal, kept off standard output, which may be the event stream."""
    print(text, file=sys.stderr, flush=True)
