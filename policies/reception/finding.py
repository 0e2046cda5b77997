"""Finding the person. The desk never lists staff, and after two failures it offers the fallback contact."""

from pipeline.understanding.kiosk_lines import offer_language
from policies.core.people import Person
from policies.core.proposals import LookUp
from policies.reception.forgetting import note_introduction
from policies.reception.lines import Line
from policies.reception.prompts import ask
from policies.reception.step import Step
from policies.reception.transfer import offer
from policies.reception.visit import Offering, Open
from scenarios.languages.patterns import fold

MOST_MISSES = 2


def look_up(step: Step, request: LookUp) -> str:
    """Offer the one match, or ask for more. Returns what happened, for the engine."""
    visit = step.visit
    named = bool(request.query.strip())
    person = identify(step, request.query) if named else None
    note_introduction(step, request, person)
    if not named:
        _nobody_named(step, request)
        return "nobody was named"
    if person:
        return _found(step, person, request.query if not visit.among else "")
    if step.visit.misses >= MOST_MISSES:
        offer_fallback(step, Line.NO_MATCH)
    else:
        step.enter(Open(Line.ASK_WHICH if step.visit.among else Line.ASK_SPELLING))
        ask(step)
    return "more than one person matches" if step.visit.among else "no match"


def identify(step: Step, query: str) -> Person | None:
    """The one person meant. Otherwise the visit notes the several who match, or one more miss."""
    directory, fallback, among = step.desk.directory, step.desk.fallback, step.visit.among
    if fallback and query.casefold() == fallback.name.casefold():
        found: tuple[Person, ...] = (fallback,)
    else:
        found = (directory.narrow(query, among) if among else ()) or directory.find(query)
        if found == among:  # nothing told them apart, so it may be a different request
            found = directory.find(query) or among
    if len(found) == 1:
        step.note(among=(), misses=0, fruitless=0)
        return found[0]
    step.decide(
        "nobody found", "more than one person matches" if found else "no match in the directory", query
    )
    progress = bool(found) and found != among
    step.note(among=found, misses=step.visit.misses + (not progress))
    return None


def offer_fallback(step: Step, why: Line = Line.SOMEONE_CAN_HELP) -> None:
    step.note(among=(), misses=0, attempt=None)
    if step.desk.fallback:
        if why is Line.NO_MATCH or not step.closed:
            step.say(why)
        offer(step, step.desk.fallback)
        step.note(discussed=None)  # "him" is still whoever they came for
    else:
        step.say(Line.NOBODY_TO_ASK)
        step.enter(Open())
        ask(step)


def _nobody_named(step: Step, request: LookUp) -> None:
    if request.visitor:
        step.enter(Open(Line.ASK_CONTACT if request.about else Line.ASK_WHO))
        step.say(Line.ASK_WHO, visitor=request.visitor.partition(" from ")[0])
    elif step.visit.phase == Open(Line.ASK_CONTACT):  # twice now, they have given their business but no name
        offer_fallback(step)
    else:
        step.enter(Open(Line.ASK_CONTACT))
        ask(step)


def _found(step: Step, person: Person, asked_for: str) -> str:
    phase = step.visit.phase
    if person == step.visit.declined:
        ask(step)
        return "the visitor has just declined this person"
    if isinstance(phase, Offering) and phase.person == person:
        ask(step)  # a fresh offer would forget how often this one has been made
    else:
        step.note(attempt=None)
        offer(step, person, _department(step, person, asked_for))
    return f"found {person.name}; the desk will now ask the visitor, and nobody has been contacted"


def _department(step: Step, person: Person, asked_for: str) -> str:
    """For someone who was not asked for by name, if the offer can still be verified with it."""
    by_name = any(fold(part) in fold(asked_for) for part in person.name.split())
    wording = f"Shall I call {person.name} in {person.department}?"
    return person.department if not by_name and offer_language(wording, person.name, step.languages) else ""
