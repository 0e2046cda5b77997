"""One step of a policy while it is being worked out: the event, the visit so far, and the effects so far."""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from policies.core.effects import Effect, End, Ruling, speeches
from policies.core.events import Event, Heard, Proposed, Resulted
from policies.core.reports import Decision, Ending
from policies.core.speech import Converse, Speech
from policies.core.state import Phase, State
from policies.core.table import AnyCue, Cue, Table, find_transition

VisitT = TypeVar("VisitT", bound=State)
T = TypeVar("T")


def known(value: object, kind: type[T]) -> T:
    """The table has chosen an action by its phase and its cue, so the action knows what kind each is."""
    assert isinstance(value, kind)
    return value


@dataclass
class Step(Generic[VisitT]):
    visit: VisitT
    event: Event
    table: Table[Any]
    effects: list[Effect] = field(default_factory=list)
    reply_owed: bool = False  # The event brings the words of the latest turn, which is still unanswered.
    words_awaited: bool = False  # Its words could still change the answer to the open question.

    @property
    def at(self) -> float:
        return self.event.at

    @property
    def words(self) -> Heard:
        return known(self.event, Heard)

    def proposal(self, kind: type[T]) -> T:
        return known(known(self.event, Proposed).proposal, kind)

    def outcome(self, kind: type[T]) -> T:
        return known(known(self.event, Resulted).outcome, kind)

    def follow(self, *cues: AnyCue) -> None:
        """Carry out the table's row for the first of these cues that means anything in this phase."""
        for cue in cues:
            if row := find_transition(self.table, self.visit.phase, cue):
                self.visit.misses += cue is Cue.NOISE
                row.action(self)
                return

    def enter(self, phase: Phase) -> None:
        self.visit.phase, self.visit.question, self.visit.allowed = phase, None, ()

    def speak(self, *lines: Speech) -> None:
        """Any new line closes the open question, because a yes answers only the last thing that was said."""
        self.effects.extend(lines)
        visit = self.visit
        visit.lines = visit.unplayed = speeches(self.effects)
        visit.playing, visit.quiet_since, visit.question = True, self.at, None
        visit.allowed = lines[-1].allowed if isinstance(lines[-1], Converse) else ()

    def answer_without_words(self) -> None:
        """The turn counts as answered from now on, so its words will come as late ones."""
        self.visit.due, self.visit.silences = None, 0

    def emit(self, effect: Effect) -> None:
        self.effects.append(effect)

    def decide(self, what: str, reason: str, evidence: str = "") -> None:
        self.emit(Decision(what, reason, evidence))

    def rule(self, reason: str, *, accepted: bool = True) -> None:
        """Answer the engine's proposal, ahead of anything that comes of it."""
        self.effects.insert(0, Ruling(known(self.event, Proposed).proposal, accepted, reason))

    def end(self, reason: Ending) -> None:
        self.emit(End(reason))
