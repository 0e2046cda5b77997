"""The seam between the conductor and whatever does the talking. An engine hears, proposes and speaks."""

from collections.abc import AsyncGenerator, Awaitable, Mapping
from dataclasses import dataclass
from typing import Protocol

from policies.core.effects import Ruling
from policies.core.events import EngineTraits
from policies.core.proposals import Proposal
from policies.core.reports import EngineName, Mode
from policies.core.speech import Speech


@dataclass(frozen=True)
class Transcript:
    text: str
    sure: bool = True


@dataclass(frozen=True)
class Turn:
    """A visitor's turn, up to a pause. If they go on, a longer one with the same number follows."""

    number: int
    on_device: Awaitable[Transcript]  # It gives the typed words, or what the device's recogniser heard.
    typed: str | None = None
    decisive: bool = False  # The turn may give, or take back, a yes.


@dataclass(frozen=True)
class Sound:
    pcm: bytes  # The samples are 16-bit mono.
    rate: int


@dataclass(frozen=True)
class Caption:
    """The words of the line so far."""

    text: str


@dataclass(frozen=True)
class Words:
    """All the words of the line. No sound follows; a proposal still may."""

    text: str


@dataclass(frozen=True)
class Retraction:
    """Cut what has been yielded of this line: another attempt follows."""


Piece = Sound | Caption | Words | Retraction | Proposal


class EngineFailed(Exception):
    """The engine cannot go on with this visit. The text tells the operator why, and holds no secret."""


class LineFailed(Exception):
    """The engine cannot word this line acceptably, so the local engine says it."""


class Engine(Protocol):
    """One visit's engine. Only `transcribe` and `respond` wait for anything, and only they may fail."""

    name: EngineName
    traits: EngineTraits
    answers_early: bool  # The engine can respond to a turn before its transcript exists.

    def open(self, mode: Mode, background: Mapping[str, str]) -> None: ...

    def hear(self, turn: int, pcm: bytes) -> None:
        """Take more of a turn's audio, 16-bit mono at 16 kHz, while it is being spoken."""

    def take(self, turn: Turn) -> None:
        """The visitor has paused or typed: the next response answers all that they have said so far."""

    async def transcribe(self, turn: Turn) -> Transcript:
        """Return the words of a taken turn, from its beginning."""

    def respond(self, speech: Speech) -> AsyncGenerator[Piece, None]:
        """Produce one line. It may be started on a guess, and be closed or cancelled at any point."""

    def cut(self, seconds: float) -> None:
        """Only this much of the last response was played. If it is 0, no proposal was seen either."""

    def rule(self, ruling: Ruling) -> None: ...

    def forget(self) -> None:
        """The next turn may be someone else's. Answer it knowing nothing of what came before."""

    async def close(self) -> None: ...
