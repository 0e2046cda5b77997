"""One step of the policy while it is being worked out: the visit so far, and the effects so far."""

from dataclasses import dataclass, field, replace
from typing import Any

from policies.core.effects import Effect
from policies.core.reports import Decision, Report
from policies.core.speech import Say, Speech
from policies.reception.desk import Desk
from policies.reception.lines import CLAIMS, Line
from policies.reception.visit import Phase, Visit
from scenarios.languages.patterns import Languages


def line(intent: Line, **facts: str) -> Say:
    return Say(intent, facts, may_claim=CLAIMS.get(intent, frozenset()))


@dataclass
class Step:
    """Scratch space for a single event. Only frozen values go in and come out, so the policy stays pure."""

    visit: Visit
    at: float
    desk: Desk
    languages: Languages
    yes_button: bool
    half_duplex: bool
    effects: list[Effect] = field(default_factory=list)

    def note(self, **changes: Any) -> None:
        self.visit = replace(self.visit, **changes)

    def enter(self, phase: Phase) -> None:
        self.note(phase=phase, question=None, allowed=())

    def speak(self, *lines: Speech) -> None:
        """Any new line closes the open question: a yes answers only the last thing that was said."""
        self.effects.extend(lines)
        self.note(question=None, allowed=())

    def say(self, intent: Line, **facts: str) -> None:
        self.speak(line(intent, **facts))

    def report(self, report: Report) -> None:
        self.effects.append(report)

    def decide(self, what: str, reason: str, evidence: str = "") -> None:
        self.report(Decision(what=what, reason=reason, evidence=evidence))

    @property
    def closed(self) -> bool:
        """Nobody may be rung or alerted at this hour."""
        return self.desk.after_hours == "message" and not self.desk.hours.is_open(self.visit.now)
