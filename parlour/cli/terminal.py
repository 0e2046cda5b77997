"""Shows a visit in a terminal, as a conversation to read or as JSON lines for a program."""

import asyncio
import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from policies.core import reports
from policies.core.findings import JOBS


def print_json(report: reports.Report) -> None:
    print(json.dumps(report.as_json()), flush=True)


class ConversationPrinter:
    def __init__(self, *, show_heard: bool = True) -> None:
        self._show_heard = show_heard
        self._character = ""

    def __call__(self, report: reports.Report) -> None:
        for line in self._lines(report):
            # A visitor's or a model's words must not steer the terminal.
            print("".join(letter if letter.isprintable() else " " for letter in line), flush=True)

    def _lines(self, report: reports.Report) -> Iterator[str]:
        match report:
            case reports.ScenarioBegan(character=character):
                self._character = character
            case reports.TurnHeard(text) if self._show_heard:
                yield f"You: {text}"
            case reports.LineSaid(text, complete=complete, in_role=in_role):
                speaker = self._character if in_role else "Parlour"
                yield f"{speaker}: {text}{'' if complete else ' (cut short)'}"
            case reports.TurnRefused(text):
                yield f"  [{text}]"
            case reports.ReplyJudged(verdict, reason):
                yield f"  [reply: {verdict}, {reason}]"
            case reports.TransferBegan(to):
                yield f"  [transfer to {to}]"
            case reports.MessageTaken(to, text):
                yield f"  [message for {to}: {text}]"
            case reports.EmergencyReported(reason):
                yield f"  [emergency: {reason}]"
            case reports.ProgressMade(count) if count:
                yield f"  [{count} of {len(JOBS)} jobs done]"
            case reports.ReviewGiven(findings):
                for each in findings:
                    yield f"  [{each.job}: {'found' if each.found else 'not found'}. {each.reason}]"
            case reports.VisitEnded(reason):
                yield f"  [visit ended: {reason}]"


def follow_keyboard(on_line: Callable[[str | None], object]) -> None:
    """Call back on the event loop with each line of standard input, and with None at its end."""
    loop = asyncio.get_running_loop()
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # Otherwise a kiosk in the background is suspended.

    def read() -> None:
        # It needs a stream of its own, since Python cannot exit while a thread holds the lock of sys.stdin.
        with suppress(OSError, RuntimeError), os.fdopen(os.dup(0), errors="replace") as lines:
            for line in lines:
                loop.call_soon_threadsafe(on_line, line.strip())
        with suppress(RuntimeError):  # The loop may have closed.
            loop.call_soon_threadsafe(on_line, None)

    threading.Thread(target=read, name="keyboard", daemon=True).start()


def tell(text: str) -> None:
    """Print for the person at the terminal. Standard output is avoided, as it may be the event stream."""
    print(text, file=sys.stderr, flush=True)
