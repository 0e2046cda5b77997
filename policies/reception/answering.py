"""Answering a question from what the operator has written, and from nothing else."""

import re

from policies.core.reports import AnswerMissing
from policies.reception.lines import Line
from policies.reception.step import Step
from policies.reception.visit import Offering, OfferingMessage

_IS_THIS_A_FIRM = re.compile(r"\b[Ii]s this [A-Z]")
_NEXT_QUESTION = re.compile(r"[?,]? (?:[Aa]nd|[Aa]lso),? (?=wh|how|is |can |do )")


def say_answer(step: Step, question: str) -> bool:
    """Returns whether there was an answer."""
    desk, phase = step.desk, step.visit.phase
    person = phase.person if isinstance(phase, Offering | OfferingMessage) else None

    def asks(about: str) -> bool:
        return any(language.occurs(about, question) for language in step.languages)

    listed = _listed_answer(step, question)
    if desk.company and (asks("asks_place") or _IS_THIS_A_FIRM.search(question)):
        step.say(Line.WHERE_THIS_IS, company=desk.company)
    elif person and (person.title or person.department) and asks("asks_who"):
        step.say(Line.WHO_THAT_IS, name=person.name, title=person.title, department=person.department)
    elif listed:
        step.say(Line.ANSWER, answer=listed)
    elif asks("asks_hours"):
        step.say(Line.HOURS, hours=desk.hours.spoken())
    elif asks("asks_drop_off"):
        step.say(Line.ANSWER, answer=desk.deliveries)
    elif asks("asks_where_to_wait"):
        step.say(Line.ANSWER, answer=desk.while_waiting)
    else:
        step.report(AnswerMissing(text=question))
        step.say(Line.DONT_KNOW)
        return False
    return True


def _listed_answer(step: Step, question: str) -> str | None:
    """Two questions in one breath get both their answers."""
    parts = _NEXT_QUESTION.split(question, maxsplit=1)
    found = [step.desk.answers.find(part) for part in parts]
    if len(parts) > 1 and not all(found):
        return step.desk.answers.find(question)
    return " ".join(dict.fromkeys(filter(None, found))) or None
