"""Finding the person. The desk never lists staff, and after two failures it offers the fallback contact."""

from policies.core.people import Person
from policies.core.proposals import LookUp
from policies.reception.forgetting import note_introduction
from policies.reception.lines import Line
from policies.reception.offers import offer
from policies.reception.phases import Offering, Open
from policies.reception.prompts import ask, ask_in
from policies.reception.visit import DeskStep

MOST_FAILED_LOOK_UPS = 2


def look_up(step: DeskStep, request: LookUp) -> str:
    """Offer the one match, or ask for more. Return what happened, for the engine."""
    visit = step.visit
    named = bool(request.query.strip())
    person = identify(step, request.query) if named else None
    note_introduction(step, request, person)
    if not named:
        _nobody_named(step, request)
        return "nobody was named"
    if person:
        return _found(step, person)
    if visit.failed_look_ups >= MOST_FAILED_LOOK_UPS:
        offer_fallback(step, Line.NO_MATCH)
    else:
        ask_in(step, Open(Line.ASK_WHICH if visit.among else Line.ASK_SPELLING))
    return "more than one person matches" if visit.among else "no match"


def identify(step: DeskStep, name: str) -> Person | None:
    """Return the one person meant. Otherwise note the several who match, or one more failure."""
    visit, fallback = step.visit, step.desk.fallback
    found = step.errand.narrowed if visit.among else step.errand.matches
    if fallback and name.casefold() == fallback.name.casefold():
        found = (fallback,)  # The fallback contact need not be in the directory.
    if len(found) == 1:
        visit.drop_search()
        visit.fruitless = 0
        return found[0]
    step.decide(
        "nobody found", "more than one person matches" if found else "no match in the directory", name
    )
    visit.failed_look_ups += not found or found == visit.among
    visit.among = found
    return None


def offer_fallback(step: DeskStep, why: Line = Line.SOMEONE_CAN_HELP) -> None:
    step.visit.drop_search()
    step.visit.attempt = None
    if step.desk.fallback:
        if why is Line.NO_MATCH or not step.closed:
            step.say(why)
        offer(step, step.desk.fallback)
        step.visit.discussed = None  # A later "him" still means whoever they came for.
    else:
        step.say(Line.NOBODY_TO_ASK)
        ask_in(step, Open())


def _nobody_named(step: DeskStep, request: LookUp) -> None:
    if request.visitor:
        step.enter(Open(Line.ASK_CONTACT if request.about else Line.ASK_WHO))
        step.say(Line.ASK_WHO, visitor=request.visitor_without_firm)
    elif step.visit.phase == Open(Line.ASK_CONTACT):  # They have twice given their business but no name.
        offer_fallback(step)
    else:
        ask_in(step, Open(Line.ASK_CONTACT))


def _found(step: DeskStep, person: Person) -> str:
    phase = step.visit.phase
    if person == step.visit.just_declined:
        ask(step)
        return "the visitor has just declined this person"
    if isinstance(phase, Offering) and phase.person == person:
        ask(step)  # A fresh offer would forget how often this one has been made.
    else:
        step.visit.attempt = None
        offer(step, person, person.department if person in step.errand.needs_department else "")
    return f"found {person.name}; the desk will now ask the visitor, and nobody has been contacted"
