"""The state of a visit to the booth, and the scratch space in which one step changes it."""

from dataclasses import dataclass, field, replace
from typing import Any

from policies.core.effects import Effect
from policies.core.findings import Review
from policies.core.policy import State
from policies.core.reports import Decision, Ending, EngineName, Report
from policies.core.speech import Say, Speech
from policies.practice.attempt import Attempt
from policies.practice.distress import DistressWatch
from policies.practice.erasure import ErasureWatch
from policies.practice.intents import Booth
from policies.practice.listener import Listener
from policies.practice.scenario import Lines, Scenario
from scenarios.languages.patterns import Languages


@dataclass(frozen=True)
class Choosing:
    suggested: int | None = None  # the place on the menu that a yes would choose
    browsing: bool = False  # by the talk button, so that waiting chooses too


@dataclass(frozen=True)
class Playing:
    """The role-play is on."""


@dataclass(frozen=True)
class Paused:
    until: float


@dataclass(frozen=True)
class Checking:
    """The booth has asked whether the learner is all right."""

    back_to: "Phase"
    may_want_erasure: bool = False  # that question waits for this one


@dataclass(frozen=True)
class ConfirmingErasure:
    """The booth has asked whether to erase the practice."""

    back_to: "Phase"
    unplayed: tuple[Speech, ...]  # what the request cut short
    turn: int  # only a later one can be the answer
    until: float
    asked_twice: bool = False
    stands: bool = True  # False once the learner has spoken of something else


@dataclass(frozen=True)
class Reviewing:
    """The review is being made, or waits for the character's last line to end."""

    reason: Ending
    until: float
    review: Review | None = None


@dataclass(frozen=True)
class OfferingRetry:
    reason: Ending
    count: int  # the jobs that a retry keeps


@dataclass(frozen=True)
class Leaving:
    reason: Ending
    until: float


Phase = Choosing | Playing | Paused | Checking | ConfirmingErasure | Reviewing | OfferingRetry | Leaving


@dataclass(frozen=True, kw_only=True)
class Visit(State):
    phase: Phase
    engine: EngineName
    limit: float
    attempt: Attempt | None = None
    abandoned: Attempt | None = None  # the one before, which is reviewed if nothing is said in this one
    turn: int = 0
    due: float | None = None  # while the turn is unanswered: when to give up on its words
    lines: tuple[Speech, ...] = ()  # the last that were asked for
    unplayed: tuple[Speech, ...] = ()  # those of them that have not been heard to the end
    playing: bool = False
    quiet_since: float = 0
    questions: int = 0
    silences: int = 0  # in a row
    misses: int = 0  # turns in a row that the booth could do nothing with
    told_what_is_stored: bool = False
    forgotten: bool = False


@dataclass(frozen=True, kw_only=True)
class Kit:
    """All that a booth knows before anyone arrives."""

    menu: tuple[Scenario, ...]
    stock_lines: Lines  # for a character who has none of their own left
    listener: Listener
    watch: DistressWatch
    erasure: ErasureWatch
    languages: Languages
    stored: str  # what is kept of a visit, and where the words go
    support_contact: str
    emergency_number: str
    visit_seconds: float


@dataclass
class Step:
    """Scratch space for a single event. Only frozen values go in and come out, so the policy stays pure."""

    visit: Visit
    at: float
    kit: Kit
    effects: list[Effect] = field(default_factory=list)

    @property
    def attempt(self) -> Attempt:
        assert self.visit.attempt is not None
        return self.visit.attempt

    def note(self, **changes: Any) -> None:
        self.visit = replace(self.visit, **changes)

    def enter(self, phase: Phase) -> None:
        self.note(phase=phase, question=None, misses=0)

    def speak(self, *lines: Speech) -> None:
        self.effects.extend(lines)
        self.note(lines=lines, unplayed=lines, playing=True, quiet_since=self.at, question=None)

    def say(self, intent: Booth, **facts: str) -> None:
        self.speak(Say(intent, facts))

    def report(self, report: Report) -> None:
        self.effects.append(report)

    def decide(self, what: str, reason: str) -> None:
        self.report(Decision(what=what, reason=reason, evidence=""))
