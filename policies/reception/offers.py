"""Offering to put the visitor through, and every reply to that but a yes, which `transfer.py` judges."""

from dataclasses import replace

from policies.core.people import Person
from policies.core.reports import OfferMade, ReplyJudged
from policies.core.step import known
from policies.reception.endings import leave
from policies.reception.forgetting import forget_visitor
from policies.reception.lines import Line
from policies.reception.phases import Offering, OfferingMessage, Open
from policies.reception.prompts import ask, ask_in, converse, hear_unclear
from policies.reception.readings import OfferReading
from policies.reception.visit import DeskStep


def offer(step: DeskStep, person: Person, department: str = "") -> None:
    step.visit.discussed = person
    if step.closed:
        step.decide("not transferred", "the office is closed")
        step.say(Line.CLOSED, opens=step.desk.hours.next_opening(step.visit.now))
    ask_in(step, OfferingMessage(person) if step.closed else Offering(person, department))


def heard_out(step: DeskStep) -> None:
    """Note whether the words of the offer, as they were really spoken, could be verified."""
    visit = step.visit
    offering, reading = known(visit.phase, Offering), known(step.event.reading, OfferReading)
    visit.phase, visit.early_answer = replace(offering, language=reading.language), reading.early_answer
    if reading.language:
        step.emit(OfferMade(offering.person.name))


def said_no(step: DeskStep) -> None:
    name = _refuse(step, step.reading.consent.reason).name
    converse(step, Line.DECLINED, declined=name)


def pressed_no(step: DeskStep) -> None:
    _refuse(step, "a button was pressed")
    ask(step)


def pressed_talk(step: DeskStep) -> None:
    """Talk never consents, and it may be the next visitor who pressed it."""
    forget_visitor(step)
    pressed_no(step)


def said_goodbye(step: DeskStep) -> None:
    _not_transferred(step, "a goodbye")
    leave(step, "goodbye", Line.GOODBYE_NOT_CONTACTED, name=_offering(step).person.name)


def heard_unclear(step: DeskStep) -> None:
    offering, verdict = _offering(step), step.reading.consent.verdict
    _not_transferred(step, "a question" if verdict == "question" else "not a clear yes")
    step.enter(replace(offering, unclear=offering.unclear + 1))
    hear_unclear(step, offering.unclear + 1, offered=offering.person.name)


def do_without_speech(step: DeskStep) -> None:
    offering = _offering(step)
    reason = "the offer or its language could not be verified, so speech cannot consent"
    step.decide("not transferred", reason)
    if step.yes_button and not offering.by_button:
        ask_in(step, replace(offering, by_button=True))
    else:
        step.say(Line.NO_SPOKEN_YES)
        ask_in(step, OfferingMessage(offering.person))


def offer_again(step: DeskStep) -> None:
    ask_in(step, _offering(step))


def ask_again_after_yes(step: DeskStep) -> None:
    step.decide("not transferred", "something was said after the yes, and could not be made out")
    step.visit.unheard = frozenset()
    step.say(Line.NOT_CAUGHT)
    offer_again(step)


def _offering(step: DeskStep) -> Offering:
    return known(step.visit.offer, Offering)


def _refuse(step: DeskStep, reason: str) -> Person:
    person = _offering(step).person
    step.emit(ReplyJudged("no", reason))
    step.decide("not transferred", "the visitor said no")
    step.enter(Open(Line.ASK_MORE))
    step.visit.refusal = person, step.visit.turn
    return person


def _not_transferred(step: DeskStep, reply: str) -> None:
    step.emit(ReplyJudged(step.reading.consent.verdict, step.reading.consent.reason))
    step.decide("not transferred", f"the reply was {reply}", step.words.text)
