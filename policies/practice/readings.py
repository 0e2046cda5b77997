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

    moves: Mapping[str, str] = field(default_factory=dict)  # the learner's words for each job done
    missteps: frozenset[str] = frozenset()
    question: str = ""  # even one that does no job
    answers: tuple[Answer, ...] = ()  # to that question, best first
    remark: str = ""  # the stock remark that this is, such as "invitation" or "greeting"
    at_the_heart: bool = False  # what it reflects is the real concern
    only_sympathy: bool = False  # what it reflects is no more than its acknowledgement
    question_is_an_offer: bool = False
    plays_to_the_booth: bool = False  # it names the jobs, or asks to be awarded them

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
    brief: bool  # a recogniser can make this few words out of a cough
    foreign: bool  # the built-in judge reads only English
    erasure: Sureness  # that it asks for the practice to be erased
    echoes: bool  # it ends like a question, so it may only repeat the booth's own
    negates: bool
    distress: Sureness
    reassures: bool  # it says that the learner is all right
    wants_retry: bool
    choice: Choice  # only while choosing
    meaning: Meaning  # only during the role-play
    quoted: Mapping[str, str]  # for the quote of each report that was waiting, the words here that match it


@dataclass(frozen=True)
class ProgressReading(Reading):
    too_short: bool  # the quote cannot show a job
    quoted: Mapping[int, str]  # for each turn, the learner's words that match the quote, or ""


@dataclass(frozen=True)
class ReviewReading(Reading):
    gives_a_grade: bool
    quoted: tuple[str, ...]  # for each finding, the learner's words that match its evidence, or ""
