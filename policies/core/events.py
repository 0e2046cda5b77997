"""Everything that can happen to a policy.

A turn goes `SpeechStarted`, then `Heard`. An engine that can answer before it has a transcript puts
`TurnEnded` between them, and its `Heard` may then come after the reply, after a later turn, or never.

The lines of one step are spoken in order, each followed by its `Played`. They replace what is being said,
unless the step answered a `Proposed` or a `Played`: then they wait for the present line's end. A replaced
line gets no `Played`. When the visitor interrupts, the present line and those behind it get an incomplete
one.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from policies.core.findings import Review
from policies.core.orders import Outcome
from policies.core.proposals import Proposal
from policies.core.readings import Reading
from policies.core.reports import Ending
from policies.core.speech import Speech

Button = Literal["talk", "yes", "no"]


@dataclass(frozen=True)
class EngineTraits:
    """What a policy needs to know of whichever engine is talking."""

    multilingual: bool = False  # it hears and speaks more than English
    judges_progress: bool = False  # it reports which of a learner's jobs are done


@dataclass(frozen=True, kw_only=True)
class Event:
    at: float  # seconds on a clock that never jumps
    visit: str
    turn: int  # the visitor's turn that this belongs to; 0 before their first
    reading: Reading | None = None  # of any words in it, added on its way to the policy


@dataclass(frozen=True, kw_only=True)
class Arrived(Event):
    now: datetime  # with a time zone
    engine: EngineTraits
    choice: str = ""  # the scenario that was touched on the screen


@dataclass(frozen=True, kw_only=True)
class SpeechStarted(Event):
    """A new turn has begun, spoken or typed."""


@dataclass(frozen=True, kw_only=True)
class TurnEnded(Event):
    """The visitor has finished, and the transcript is still on its way."""


@dataclass(frozen=True, kw_only=True)
class Heard(Event):
    text: str  # empty if it was only a noise, or could not be transcribed
    started_at: float
    sure: bool = True  # False if the recogniser has doubts about these words
    typed: bool = False


@dataclass(frozen=True, kw_only=True)
class Proposed(Event):
    proposal: Proposal


@dataclass(frozen=True, kw_only=True)
class Played(Event):
    speech: Speech
    text: str  # what the engine really said; empty if it only made a proposal
    complete: bool  # the sound card consumed the last sample


@dataclass(frozen=True, kw_only=True)
class Pressed(Event):
    button: Button
    question: int | None = None  # the `State.question` that a touch answers; a wired button has none


@dataclass(frozen=True, kw_only=True)
class Resulted(Event):
    outcome: Outcome


@dataclass(frozen=True, kw_only=True)
class Reviewed(Event):
    review: Review | None  # None if no model was at hand, or it failed


@dataclass(frozen=True, kw_only=True)
class FellBack(Event):
    """The local engine has taken over, and will say whatever was still to be said."""

    engine: EngineTraits


@dataclass(frozen=True, kw_only=True)
class DeadlinePassed(Event):
    """`State.deadline` has come."""


@dataclass(frozen=True, kw_only=True)
class Left(Event):
    """Nothing more can be said or heard. The step must save what is worth saving, and `End`."""

    reason: Ending
