"""The conductor's one queue, and all that can be in it. Voice, typing and touch all come through here."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypedDict, TypeVar

from pipeline.engines.engine import Transcript
from pipeline.visit.narrator import SpokenLine
from policies.core.events import Event, Played, Proposed
from policies.core.state import State

T = TypeVar("T")


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class TurnBegan:
    turn: int


@dataclass(frozen=True)
class TurnPaused:
    """The visitor may have finished, so it is worth starting on the reply."""

    hearing: asyncio.Task[Transcript]


@dataclass(frozen=True)
class TurnFinished:
    turn: int
    started_at: float
    hearing: asyncio.Task[Transcript]


@dataclass(frozen=True)
class TurnContinued:
    """The visitor had not finished after all, so the visit goes back to where it stood."""

    state: State


@dataclass(frozen=True)
class FromLine:
    """The policy hears of this only if it has not replaced the line meanwhile."""

    line: SpokenLine
    event: Proposed | Played


@dataclass(frozen=True)
class TimerRang:
    pass


@dataclass(frozen=True)
class Broke:
    """A fault of our own has made it impossible to go on."""


@dataclass(frozen=True)
class Nudged:
    """Nothing is to be done, but what is shown or waited for may have changed."""


Happening = (
    Event
    | Typed
    | TurnBegan
    | TurnPaused
    | TurnFinished
    | TurnContinued
    | FromLine
    | TimerRang
    | Broke
    | Nudged
)


class Stamp(TypedDict):
    at: float
    visit: str
    turn: int


class Inbox:
    def __init__(self, visit: str, on_failure: Callable[[BaseException], None]) -> None:
        self.turn = 0  # The visitor's latest turn has this number.
        self.closed = False
        self.settled = asyncio.Event()  # The conductor sets it, and whatever comes in clears it.
        self.queue: asyncio.Queue[Happening] = asyncio.Queue()
        self.tasks: set[asyncio.Task[Any]] = set()
        self._visit = visit
        self._on_failure = on_failure

    def stamp(self, turn: int | None = None) -> Stamp:
        return Stamp(at=time.monotonic(), visit=self._visit, turn=self.turn if turn is None else turn)

    def put(self, happening: Happening) -> None:
        if not self.closed:
            self.settled.clear()
            self.queue.put_nowait(happening)

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Run this beside the visit, so that the queue never waits for it."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self.tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._on_failure(error)
        self.put(Nudged())
