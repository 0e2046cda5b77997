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

    multilingual: bool = False  # The engine hears and speaks more than English.
    judges_progress: bool = False  # The engine reports which of a learner's jobs are done.


@dataclass(frozen=True, kw_only=True)
class Event:
    at: float  # Time is in seconds, on a clock that never jumps.
    visit: str
    turn: int  # The visitor's turns count from 1, so 0 means that they have not spoken yet.
    reading: Reading | None = None  # Any words in the event are read on its way to the policy.


@dataclass(frozen=True, kw_only=True)
class Arrived(Event):
    now: datetime  # It must have a time zone.
    engine: EngineTraits
    choice: str = ""  # The learner may have touched a scenario on the screen.


@dataclass(frozen=True, kw_only=True)
class SpeechStarted(Event):
    """A new turn has begun, spoken or typed."""


@dataclass(frozen=True, kw_only=True)
class TurnEnded(Event):
    """The visitor has finished, and the transcript is still on its way."""


@dataclass(frozen=True, kw_only=True)
class Heard(Event):
    text: str  # It is empty if the turn was only a noise, or could not be transcribed.
    started_at: float
    sure: bool = True
    typed: bool = False


@dataclass(frozen=True, kw_only=True)
class Proposed(Event):
    proposal: Proposal


@dataclass(frozen=True, kw_only=True)
class Played(Event):
    speech: Speech
    text: str  # It holds what the engine really said, which is nothing if it only made a proposal.
    complete: bool  # A line is complete once the sound card has consumed its last sample.


@dataclass(frozen=True, kw_only=True)
class Pressed(Event):
    button: Button
    question: int | None = None  # A touch names the `State.question` it answers; a wired button cannot.


@dataclass(frozen=True, kw_only=True)
class Resulted(Event):
    outcome: Outcome


@dataclass(frozen=True, kw_only=True)
class Reviewed(Event):
    review: Review | None  # There is none if no model was at hand, or if it failed.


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
