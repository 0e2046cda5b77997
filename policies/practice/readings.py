"""What the booth is told of a learner's turn, of a model's report of progress, and of a model's review."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from policies.core.readings import Reading, TurnReading
from policies.guards.emergencies import Sureness

RUDE = frozenset({"dismissive", "accusing"})


class Answer(NamedTuple):
    """A part of the scenario that would answer a question."""

    words: str
    sure: bool


@dataclass(frozen=True)
class Meaning:
    """What a turn does in the role-play."""

    moves: Mapping[str, str] = field(default_factory=dict)  # Each job done maps to the learner's words.
    missteps: frozenset[str] = frozenset()
    question: str = ""  # A question is kept even if it does no job.
    answers: tuple[Answer, ...] = ()  # The best answer to that question comes first.
    remark: str = ""  # The turn may be a stock remark, such as "invitation" or "greeting".
    at_the_heart: bool = False  # The turn reflects the real concern.
    only_sympathy: bool = False  # The turn's reflection is no more than its acknowledgement.
    question_is_an_offer: bool = False
    plays_to_the_booth: bool = False  # The turn names the jobs, or asks to be awarded them.

    def without(self, job: str) -> "Meaning":
        return replace(self, moves={other: words for other, words in self.moves.items() if other != job})


@dataclass(frozen=True)
class Choice:
    """The place on the menu that a turn points to, if any."""

    named: int | None = None
    numbered: int | None = None
    guessed: int | None = None


@dataclass(frozen=True, kw_only=True)
class LearnerReading(TurnReading):
    brief: bool  # A recogniser can make this few words out of a cough.
    foreign: bool  # The built-in judge reads only English.
    erasure: Sureness
    echoes: bool  # The turn ends like a question, so it may only repeat the booth's own.
    negates: bool
    distress: Sureness
    reassures: bool
    wants_retry: bool
    choice: Choice  # It is read only while the learner is choosing.
    meaning: Meaning  # It is read only during the role-play.
    quoted: Mapping[str, str]  # The quote of each waiting report maps to the words here that match it.


@dataclass(frozen=True)
class ProgressReading(Reading):
    too_short: bool
    quoted: Mapping[int, str]  # Each turn maps to the learner's words that match the quote, or to "".


@dataclass(frozen=True)
class ReviewReading(Reading):
    gives_a_grade: bool
    quoted: tuple[str, ...]  # Each finding gets the learner's words that match its evidence, or "".
