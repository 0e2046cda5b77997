"""A name and a reason belong to one visitor, and the desk cannot see who is in front of it.

So it forgets them whenever someone else may step up: once an errand has been handed over, after a silence,
and at a goodbye.
"""

from dataclasses import replace

from policies.core.effects import Clear
from policies.core.people import Person
from policies.core.proposals import LookUp
from policies.reception.phases import Offering, OfferingMessage
from policies.reception.visit import DeskStep, DeskVisit


def forget_visitor(step: DeskStep) -> None:
    """A message that is being taken is not lost: it is finished, or sent as far as it got."""
    visit = step.visit
    visit.visitor = visit.about = ""
    visit.attempt = visit.attempt and replace(visit.attempt, visitor="", about="")
    visit.draft = visit.draft and replace(visit.draft, earlier=visit.draft)
    step.emit(Clear())


def note_introduction(step: DeskStep, request: LookUp, host: Person | None) -> None:
    """Take down a request's name and reason. Earlier ones stay only if it is plainly the same visitor's."""
    visit = step.visit
    if _may_be_someone_else(visit, request, host):
        visit.visitor = visit.about = ""
    elif visit.discussed and host and host != visit.discussed:
        visit.about = ""  # The reason was meant for a different host.
    if request.visitor or request.about:
        visit.attempt = None
    visit.visitor, visit.about = request.visitor or visit.visitor, request.about or visit.about


def _may_be_someone_else(visit: DeskVisit, request: LookUp, host: Person | None) -> bool:
    known, given = (set(name.casefold().split()) for name in (visit.visitor, request.visitor))
    if known and given:
        return not (known <= given or given <= known)
    phase = visit.phase
    ignores_the_offer = isinstance(phase, Offering | OfferingMessage) and host != phase.person
    return ignores_the_offer or bool(given and visit.discussed)
