"""The visit in a terminal: as a conversation to read, or as JSON lines for a program."""

import asyncio
import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from policies.core.findings import JOBS
from policies.core.reports import (
    EmergencyReported,
    LineSaid,
    MessageTaken,
    ProgressMade,
    ReplyJudged,
    Report,
    ReviewGiven,
    ScenarioBegan,
    TransferBegan,
    TurnHeard,
    TurnRefused,
    VisitEnded,
)


def print_json(report: Report) -> None:
    print(json.dumps(report.as_json()), flush=True)


class ConversationPrinter:
    def __init__(self, *, show_heard: bool = True) -> None:
        self._show_heard = show_heard
        self._character = ""

    def __call__(self, report: Report) -> None:
        for line in self._lines(report):
            # A visitor's or a model's words must not steer the terminal.
            print("".join(letter if letter.isprintable() else " " for letter in line), flush=True)

    def _lines(self, report: Report) -> Iterator[str]:
        match report:
            case ScenarioBegan(character=character):
                self._character = character
            case TurnHeard(text) if self._show_heard:
                yield f"You: {text}"
            case LineSaid(text, complete=complete, in_role=in_role):
                speaker = self._character if in_role else "Parlour"
                yield f"{speaker}: {text}{'' if complete else ' (cut short)'}"
            case TurnRefused(text):
                yield f"  [{text}]"
            case ReplyJudged(verdict, reason):
                yield f"  [reply: {verdict}, {reason}]"
            case TransferBegan(to):
                yield f"  [transfer to {to}]"
            case MessageTaken(to, text):
                yield f"  [message for {to}: {text}]"
            case EmergencyReported(reason):
                yield f"  [emergency: {reason}]"
            case ProgressMade(count) if count:
                yield f"  [{count} of {len(JOBS)} jobs done]"
            case ReviewGiven(findings):
                for each in findings:
                    yield f"  [{each.job}: {'found' if each.found else 'not found'}. {each.reason}]"
            case VisitEnded(reason):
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
