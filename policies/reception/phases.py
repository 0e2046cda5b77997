"""The phases of a visit to the desk. `transitions.py` says how each leads to the next."""

from dataclasses import dataclass

from policies.core.orders import Told
from policies.core.people import Person
from policies.core.reports import Ending
from policies.core.speech import Speech
from policies.core.state import Expect, Phase, Timed
from policies.reception.lines import Line


@dataclass(frozen=True)
class Open(Phase):
    """The visitor may ask for anything."""

    prompt: Line = Line.ASK_WHO


@dataclass(frozen=True)
class Unready(Phase):
    """The desk is not set up, and only listens for an emergency."""


@dataclass(frozen=True)
class Offering(Phase):
    """The desk asks whether to put the visitor through to this person."""

    expects = Expect.ANSWER
    person: Person
    department: str = ""  # If it is given, it is said with the name.
    unclear: int = 0  # It counts the replies that were neither yes nor no.
    language: str | None = None  # The offer was played in this language. None means that it is unverified.
    by_button: bool = False  # The visitor has been told to press Yes.


@dataclass(frozen=True)
class Pending(Phase):
    """The visitor has said yes, and may still take it back."""

    expects = Expect.ANSWER
    offer: Offering
    turn: int  # The visitor said yes in this turn.
    not_before: float


@dataclass(frozen=True)
class Ringing(Timed):
    expects = Expect.ANSWER
    person: Person
    turn: int  # The visitor said yes in this turn.


@dataclass(frozen=True)
class OnCall(Timed):
    person: Person


@dataclass(frozen=True)
class Alerting(Timed):
    """The person has no phone that can be rung, so they are being sent an alert."""

    person: Person


@dataclass(frozen=True)
class OfferingMessage(Phase):
    expects = Expect.ANSWER
    person: Person
    unclear: int = 0


@dataclass(frozen=True)
class Taking(Phase):
    """The desk is asking for what a message still lacks."""

    tries: int = 0  # It counts the replies that did not bring the detail.


@dataclass(frozen=True)
class ReadingBack(Phase):
    expects = Expect.ANSWER
    unclear: int = 0


@dataclass(frozen=True)
class Correcting(Phase):
    """The read-back was declined, so the message must not be sent as it is."""

    expects = Expect.DICTATION


@dataclass(frozen=True)
class Delivering(Phase):
    """A courier has been asked whom it is for."""

    instructed: bool = False  # The courier has heard the drop-off instructions to the end.


@dataclass(frozen=True)
class Saving(Timed):
    """A message is on its way to the disk, and the desk waits before it says so."""

    person: Person
    success: Line
    before: tuple[Speech, ...] = ()  # These lines are said ahead of the result.
    then_leave: tuple[Ending, Line] | None = None


@dataclass(frozen=True)
class Alarm(Timed):
    told: Told | None = None


YesOrNo = Offering | OfferingMessage | ReadingBack
Drafting = Taking | ReadingBack | Correcting
