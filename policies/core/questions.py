"""Yes-or-no questions: when one is open, and which words count as its answer."""

from dataclasses import replace
from typing import Any

from policies.core.readings import TurnReading
from policies.core.state import State
from policies.core.step import Step, known
from policies.core.table import Cue
from policies.guards.consent import Verdict

OVERLAP_SECONDS = 1.0  # People answer over a question's last word.
GRACE_SECONDS = 2.0  # It allows for the rest of a question, or for the answer that follows a cough.

ANSWERS: dict[Verdict, Cue] = {
    "yes": Cue.YES,
    "no": Cue.NO,
    "goodbye": Cue.GOODBYE,
    "question": Cue.UNCLEAR,
    "vague": Cue.UNCLEAR,
}


def open_question(visit: State, at: float) -> None:
    """The question has been heard to its end. Nothing that was said and finished before it can answer it."""
    visit.question = visit.questions = visit.questions + 1
    visit.asked_at = at
    visit.unheard &= {visit.turn} if visit.due else set()


def answer_of(step: Step[Any]) -> Cue:
    return ANSWERS[known(step.event.reading, TurnReading).consent.verdict]


def answers_the_question(step: Step[Any]) -> bool:
    """The question was heard out, these words began at its end or later, and no others are on their way."""
    visit = step.visit
    in_time = step.words.started_at >= visit.asked_at - OVERLAP_SECONDS
    return visit.question is not None and in_time and not visit.unheard


def keep_early_answer(step: Step[Any]) -> None:
    step.visit.early_answer, step.visit.due = step.words, step.at + GRACE_SECONDS


def judge_early_answer(step: Step[Any]) -> None:
    if early := step.visit.early_answer:
        step.visit.early_answer = step.visit.due = None
        played, step.event = step.event, replace(early, at=step.at)
        step.follow(answer_of(step))
        step.event = played


def heed_late_words(step: Step[Any]) -> None:
    """A later turn has overtaken these words. If they may be a no, the question must be put again."""
    reading = known(step.event.reading, TurnReading)
    if step.words_awaited and not reading.murmur and reading.consent.verdict != "yes":
        step.visit.question = None
