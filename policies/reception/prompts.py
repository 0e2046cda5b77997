"""The two ways in which the desk takes its turn: it asks its present question, or lets the engine reply."""

from dataclasses import replace
from typing import get_args

from policies.core.people import Person
from policies.core.proposals import (
    Errand,
)
from policies.core.speech import Converse, Say
from policies.core.state import Phase
from policies.reception.lines import Line, line
from policies.reception.phases import (
    Correcting,
    Delivering,
    Offering,
    OfferingMessage,
    Open,
    ReadingBack,
    Taking,
    Unready,
)
from policies.reception.proposals import NOT_GIVEN
from policies.reception.visit import DeskStep, Draft

ERRANDS = get_args(Errand)
MOST_UNCLEAR = 2  # The first unclear reply gets the question again, and the second does not.

_ASK_FOR = {
    "recipient": Line.ASK_RECIPIENT,
    "sender": Line.ASK_SENDER,
    "reason": Line.ASK_REASON,
    "reply_to": Line.ASK_REPLY_TO,
}


def greet(step: DeskStep) -> None:
    facts = {"company": step.desk.company, **disclosure(step)}
    step.enter(Open() if step.desk.set_up else Unready())
    if not step.desk.set_up:
        step.say(Line.NOT_SET_UP)
    elif step.closed:
        step.say(Line.GREET_CLOSED, opens=step.desk.hours.next_opening(step.visit.now), **facts)
    else:
        step.say(Line.GREET, **facts)


def disclosure(step: DeskStep) -> dict[str, str]:
    return {"demonstration": "demonstration desk" if step.desk.demonstration else ""}


def ask(step: DeskStep) -> None:
    """Put the phase's question, unless it has been asked as often as it may be."""
    match step.visit.phase:
        case Offering(person, unclear=unclear) if unclear >= MOST_UNCLEAR:
            step.decide("not transferred", "there was no clear yes, after asking twice")
            step.say(Line.NOT_CONTACTED, name=person.name)
            step.enter(OfferingMessage(person))
        case OfferingMessage(_, unclear) if unclear >= MOST_UNCLEAR:
            step.enter(Open(Line.ASK_MORE))
    if said := question(step):
        step.speak(said)


def ask_in(step: DeskStep, phase: Phase) -> None:
    step.enter(phase)
    ask(step)


def question(step: DeskStep) -> Say | None:
    draft = step.visit.draft or Draft()
    match step.visit.phase:
        case Offering(person, by_button=True):
            return line(Line.PRESS_YES, name=person.name)
        case Offering(person, department):
            intent = Line.OFFER_CALL if step.desk.can_ring(person) else Line.OFFER_ALERT
            where = {"department": department} if department else {}
            return replace(line(intent, name=person.name, **where), offers=person.name)
        case OfferingMessage(person):
            return line(Line.OFFER_MESSAGE, name=person.name)
        case Open(Line.ASK_WHICH) | Taking() if step.visit.among:
            return _which(step.visit.among)
        case Taking() if draft.meant_for and not draft.recipient:
            return line(Line.ASK_SPELLING)
        case Taking():
            return line(_ASK_FOR[draft.missing[0]])
        case Open(prompt):
            return line(prompt)
        case ReadingBack(unclear) if unclear or not _has_something_to_read(draft):
            return line(Line.ASK_SEND)
        case ReadingBack():
            return line(Line.READ_BACK, **details(draft))
        case Correcting():
            return line(Line.ASK_CORRECTION)
        case Delivering(instructed):
            return line(Line.ASK_ADDRESSEE, instructions="" if instructed else step.desk.deliveries)
        case Unready():
            return line(Line.NOT_SET_UP)
    return None


def _which(among: tuple[Person, ...]) -> Say:
    names = [person.name.split() for person in among]
    if len({person.name for person in among}) == 1:
        return line(Line.ASK_WHICH, detail="department")
    if len({name[-1] for name in names}) == 1:
        return line(Line.ASK_WHICH, detail="first name or department")
    if len({name[0] for name in names}) == 1:
        return line(Line.ASK_WHICH, detail="surname or department")
    return line(Line.ASK_WHICH, detail="full name")


def details(draft: Draft) -> dict[str, str]:
    """Only what the present speaker has given may be said of a message."""
    earlier = draft.earlier or Draft()
    given = {name: getattr(draft, name) for name in ("sender", "reason", "reply_to")}
    return {"recipient": draft.recipient.name if draft.recipient else ""} | {
        name: "" if value in (NOT_GIVEN, getattr(earlier, name)) else value for name, value in given.items()
    }


def _has_something_to_read(draft: Draft) -> bool:
    return any(value for name, value in details(draft).items() if name != "recipient")


def converse(step: DeskStep, intent: Line, **facts: str) -> None:
    """Leave the turn to the engine. It counts as fruitless until a proposal gets somewhere."""
    step.speak(Converse(intent, facts, allowed=ERRANDS))
    step.visit.fruitless += 1


def hear_unclear(step: DeskStep, times: int, **facts: str) -> None:
    """The reply to a yes-or-no question was neither, so it may be a request. The desk's question follows."""
    vague = Line.UNCLEAR if times < MOST_UNCLEAR else Line.STILL_UNCLEAR
    converse(step, Line.ASIDE if step.reading.consent.verdict == "question" else vague, **facts)


def converse_freely(step: DeskStep) -> None:
    draft = step.visit.draft or Draft()
    match step.visit.phase:
        case Taking():
            converse(
                step,
                Line.NOTE_DETAILS,
                asked=draft.missing[0],
                missing=", ".join(draft.missing),
                **details(draft),
            )
        case Delivering():
            converse(step, Line.NOTE_DELIVERY)
        case Open(Line.ASK_SPELLING | Line.ASK_WHICH):
            converse(step, Line.IDENTIFY)
        case Open(Line.ASK_MORE):
            discussed = step.visit.discussed
            converse(step, Line.HELP_MORE, discussed=discussed.name if discussed else "")
        case Open(Line.ASK_CONTACT):
            converse(step, Line.HELP_FIND)
        case _:
            converse(step, Line.HELP_AGAIN if step.visit.fruitless else Line.HELP)
