"""The state of one visit to the desk: its phase, whose turn it is, and what has been learned."""

from dataclasses import dataclass
from datetime import datetime

from policies.core.events import Heard
from policies.core.orders import Told, Transfer
from policies.core.people import Person
from policies.core.policy import State
from policies.core.proposals import Proposal
from policies.core.reports import Ending, EngineName
from policies.core.speech import Speech
from policies.reception.lines import Line


@dataclass(frozen=True)
class Open:
    """The visitor may ask for anything."""

    prompt: Line = Line.ASK_WHO


@dataclass(frozen=True)
class Offering:
    person: Person
    department: str = ""  # to be said with the name, if that alone would not tell the visitor who this is
    unclear: int = 0  # replies that were neither yes nor no
    language: str | None = None  # of the offer as played; None if its words could not be verified
    by_button: bool = False  # the visitor has been told to press Yes


@dataclass(frozen=True)
class Pending:
    """The visitor has said yes, and may still take it back."""

    offer: Offering
    turn: int
    not_before: float


@dataclass(frozen=True)
class OfferingMessage:
    person: Person
    unclear: int = 0


@dataclass(frozen=True)
class Taking:
    """The desk is asking for what the draft still lacks."""

    tries: int = 0  # replies that did not bring the detail


@dataclass(frozen=True)
class ReadingBack:
    unclear: int = 0


@dataclass(frozen=True)
class Correcting:
    """The read-back was declined, so the draft must not be sent as it is."""


@dataclass(frozen=True)
class Delivering:
    """A courier has been asked whom it is for."""

    instructed: bool = False  # they heard the drop-off instructions to the end


@dataclass(frozen=True)
class Unready:
    """The desk is not set up, and only listens for an emergency."""


@dataclass(frozen=True)
class Timed:
    """A phase that waits for the world, to a deadline of its own. The visit's limit does not cut it short."""

    until: float


@dataclass(frozen=True)
class Ringing(Timed):
    person: Person
    turn: int  # of the yes


@dataclass(frozen=True)
class OnCall(Timed):
    person: Person


@dataclass(frozen=True)
class Alerting(Timed):
    person: Person


@dataclass(frozen=True)
class Saving(Timed):
    person: Person
    success: Line
    before: tuple[Speech, ...] = ()  # to be said ahead of the result
    then_leave: tuple[Ending, Line] | None = None


@dataclass(frozen=True)
class Alarm(Timed):
    told: Told | None = None


@dataclass(frozen=True)
class Leaving(Timed):
    reason: Ending
    repeated: bool = False


YesOrNo = Offering | OfferingMessage | ReadingBack
Phase = Open | YesOrNo | Pending | Taking | Correcting | Delivering | Unready | Timed


@dataclass(frozen=True)
class Draft:
    """A message that is being taken. Its fields are in the order in which they are asked for."""

    recipient: Person | None = None
    sender: str = ""
    reason: str = ""
    reply_to: str = ""
    meant_for: str = ""  # a name that was not found
    overheard: str = ""  # words that no engine has filed, in case the visitor goes before one does
    earlier: "Draft | None" = None  # what it held when someone else may have stepped up; never said aloud

    @property
    def left_behind(self) -> bool:
        """Its words may be those of someone who has gone."""
        return bool(self.reason and self.earlier and self.earlier.reason == self.reason)

    @property
    def missing(self) -> tuple[str, ...]:
        return tuple(
            name for name in ("recipient", "sender", "reason", "reply_to") if not getattr(self, name)
        )


@dataclass(frozen=True)
class Turn:
    """The visitor's latest turn."""

    number: int = 0
    due: float | None = None  # when to stop waiting for its words; None once it has been answered
    early: Heard | None = None  # a yes that came while the question's last words were still playing


@dataclass(frozen=True, kw_only=True)
class Visit(State):
    phase: Phase
    now: datetime  # at arrival, for the opening hours
    limit: float
    engine: EngineName
    language: str = "en"

    turn: Turn = Turn()
    unheard: frozenset[int] = frozenset()  # turns since the last question whose words are not yet known
    lines: tuple[Speech, ...] = ()  # what the desk last said, or is saying
    playing: bool = False
    cut: bool = False
    quiet_since: float = 0.0  # when those lines began, or ended
    allowed: tuple[type[Proposal], ...] = ()
    asked_at: float = 0.0  # when `question` finished playing
    questions: int = 0

    disclosed: bool = False  # the visitor has heard that this is an automated assistant
    prompted: bool = False  # about their silence
    noises: int = 0  # turns in a row without words
    fruitless: int = 0  # turns in a row that led nowhere

    visitor: str = ""
    about: str = ""
    among: tuple[Person, ...] = ()  # the people whom the last look-up could not tell apart
    misses: int = 0
    discussed: Person | None = None  # whom "her" or "him" means
    declined: Person | None = None  # in this turn
    attempt: Transfer | None = None  # kept for that person's deputy, or for a message to them
    transferred: bool = False
    draft: Draft | None = None
    saves_due: int = 0
    alerts_due: int = 0
