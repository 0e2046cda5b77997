"""What the desk has learned in one visit, and one step in which that changes."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from policies.core.orders import Transfer
from policies.core.people import Person
from policies.core.state import Expect, Leaving, State, Timed
from policies.core.step import Step, known
from policies.reception.desk import Desk
from policies.reception.lines import Line, line
from policies.reception.phases import Alarm, Offering, OnCall, Open, Pending, Ringing, Taking
from policies.reception.readings import ErrandReading, VisitorReading


@dataclass(frozen=True)
class Draft:
    """A message that is being taken. Its fields are in the order in which they are asked for."""

    recipient: Person | None = None
    sender: str = ""
    reason: str = ""
    reply_to: str = ""
    meant_for: str = ""  # The visitor gave this name, but it was not found.
    overheard: str = ""  # Words that no engine has filed are kept, in case the visitor goes before one does.
    # The draft held this when someone else may have stepped up, so it is never said aloud.
    earlier: "Draft | None" = None

    @property
    def left_behind(self) -> bool:
        """Its words may be those of someone who has gone."""
        return bool(self.reason and self.earlier and self.earlier.reason == self.reason)

    @property
    def missing(self) -> tuple[str, ...]:
        return tuple(
            name for name in ("recipient", "sender", "reason", "reply_to") if not getattr(self, name)
        )


@dataclass(kw_only=True)
class DeskVisit(State):
    now: datetime  # The opening hours are judged by the time of arrival.
    language: str = "en"
    fruitless: int = 0  # It counts the turns in a row that led nowhere.

    visitor: str = ""
    about: str = ""
    among: tuple[Person, ...] = ()  # The last look-up could not tell these people apart.
    failed_look_ups: int = 0
    discussed: Person | None = None  # "Her" or "him" means this person.
    refusal: tuple[Person, int] | None = None  # The visitor last said no to this person, in this turn.
    attempt: Transfer | None = None  # It is kept for that person's deputy, or for a message to them.
    transferred: bool = False
    draft: Draft | None = None
    saves_due: int = 0
    alerts_due: int = 0

    def drop_search(self) -> None:
        self.among, self.failed_look_ups = (), 0

    @property
    def offer(self) -> Offering | None:
        phase = self.phase.offer if isinstance(self.phase, Pending) else self.phase
        return phase if isinstance(phase, Offering) else None

    @property
    def just_declined(self) -> Person | None:
        return self.refusal[0] if self.refusal and self.refusal[1] == self.turn else None

    @property
    def alarm_raised(self) -> bool:
        phase = self.phase
        return isinstance(phase, Alarm) or (isinstance(phase, Leaving) and phase.reason == "emergency")

    @property
    def expects(self) -> Expect:
        match self.phase:
            case Open(Line.ASK_SPELLING):
                return Expect.DICTATION
            case Taking() if self.failed_look_ups or self.next_detail in ("reason", "reply_to"):
                return Expect.DICTATION
        return self.phase.expects

    @property
    def next_detail(self) -> str:
        return self.draft.missing[0] if self.draft and self.draft.missing else ""

    @property
    def may_overrun(self) -> bool:
        """The visit's limit does not cut off a message that is being dictated."""
        return isinstance(self.phase, Taking) and self.quiet_since < self.limit

    @property
    def may_retract(self) -> bool:
        return isinstance(self.phase, Pending | Ringing)

    @property
    def call(self) -> Literal["ringing", "connected"] | None:
        if isinstance(self.phase, Ringing):
            return "ringing"
        return "connected" if isinstance(self.phase, OnCall) else None

    @property
    def finished(self) -> bool:
        return isinstance(self.phase, Leaving) and not self.alarm_raised

    @property
    def deserted(self) -> bool:
        """Talk never continues a visit that holds a name or a reason. During a ring it hangs up instead."""
        holds_something = self.silences or self.visitor or self.about or self.attempt or self.draft
        return self.finished or (bool(holds_something) and not isinstance(self.phase, Pending | Timed))


@dataclass(kw_only=True)
class DeskStep(Step[DeskVisit]):
    desk: Desk
    yes_button: bool
    half_duplex: bool

    @property
    def reading(self) -> VisitorReading:
        return known(self.event.reading, VisitorReading)

    @property
    def errand(self) -> ErrandReading:
        return known(self.event.reading, ErrandReading)

    @property
    def closed(self) -> bool:
        """Nobody may be rung or alerted at this hour."""
        return self.desk.after_hours == "message" and not self.desk.hours.is_open(self.visit.now)

    def say(self, intent: Line, **facts: str) -> None:
        self.speak(line(intent, **facts))
