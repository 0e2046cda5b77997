"""One go at a role-play: what has been said, and what it has earned."""

from dataclasses import dataclass, field, replace

from policies.core.findings import JOBS, Remark
from policies.core.proposals import UpdateProgress
from policies.practice.progress import Evidence, advance
from policies.practice.readings import Meaning
from policies.practice.scenario import Scenario


@dataclass(frozen=True)
class Exchange:
    """A learner's turn and the character's answer. With a model, either may be known before the other."""

    turn: int
    learner: str = ""
    character: str = ""
    answered: bool = False  # An answer counts even if it was cut short.
    cut_short: bool = False
    meaning: Meaning = field(default_factory=Meaning)  # The review goes by this, which ignores the count.
    worth: Meaning = field(default_factory=Meaning)  # The character goes by this, which depends on the count.


@dataclass(frozen=True)
class ProgressClaim:
    """A model's report that waits for the transcript of its turn."""

    turn: int
    report: UpdateProgress


@dataclass(frozen=True)
class Attempt:
    scenario: Scenario
    exchanges: tuple[Exchange, ...]  # They are in order of turn, and the first holds only the opening.
    since: int  # Turns up to this one came before the attempt.
    seen: tuple[Evidence, ...] = ()  # Evidence is kept here even if it does not count yet.
    steps: tuple[Evidence, ...] = ()
    claims: tuple[ProgressClaim, ...] = ()
    hinted: frozenset[int] = frozenset()  # A hint has been given at each of these counts.
    opened: bool = False  # The learner has heard the character begin.

    @classmethod
    def at_the_opening(cls, scenario: Scenario, turn: int) -> "Attempt":
        return cls(scenario, (Exchange(turn, character=scenario.opening),), since=turn)

    @property
    def count(self) -> int:
        return len(self.steps)

    @property
    def finished(self) -> bool:
        return self.count == len(JOBS)

    @property
    def learner_spoke(self) -> bool:
        return any(each.learner for each in self.exchanges)

    @property
    def last_line(self) -> str:
        return next(each.character for each in reversed(self.exchanges) if each.character)

    @property
    def transcript(self) -> tuple[Remark, ...]:
        return self.transcript_before(self.exchanges[-1].turn + 1)

    def transcript_before(self, turn: int) -> tuple[Remark, ...]:
        remarks = (
            remark
            for each in self.before(turn)
            for remark in (Remark("learner", each.learner), Remark("character", each.character))
        )
        return tuple(remark for remark in remarks if remark.text)

    @property
    def fruitless_turns(self) -> int:
        last = max((self.since, *(step.turn for step in self.steps)))
        return sum(each.turn > last for each in self.exchanges)

    def has_said(self, words: str) -> bool:
        """Only the first words of a line that was cut short were heard, so the rest can still be said."""
        return any(
            each.character.startswith(words) if each.cut_short else words in each.character
            for each in self.exchanges
        )

    def exchange(self, turn: int) -> Exchange:
        return next((each for each in self.exchanges if each.turn == turn), Exchange(turn))

    def before(self, turn: int) -> tuple[Exchange, ...]:
        return tuple(each for each in self.exchanges if each.turn < turn)

    def noting(self, exchange: Exchange) -> "Attempt":
        later = (each for each in self.exchanges if each.turn > exchange.turn)
        return replace(self, exchanges=(*self.before(exchange.turn), exchange, *later))

    def without(self, turn: int) -> "Attempt":
        """That turn was meant for the booth, not for the character."""
        if turn <= self.since:
            return self
        return replace(self, exchanges=tuple(each for each in self.exchanges if each.turn != turn))

    def seeing(self, *evidence: Evidence) -> "Attempt":
        return replace(self, seen=(*self.seen, *evidence))

    def crediting_all(self) -> "Attempt":
        return replace(self, steps=advance(self.steps, self.seen))

    def rewound(self, count: int, now: int) -> "Attempt":
        """Return a new attempt that starts just after the first `count` jobs were done."""
        steps = self.steps[:count]
        last = max((self.exchanges[0].turn, *(step.turn for step in steps)))
        return Attempt(self.scenario, self.before(last + 1), since=now, seen=steps, steps=steps, opened=True)
