"""A name and a reason belong to one visitor, and the desk cannot see who is in front of it.

So it forgets them whenever someone else may step up: once an errand has been handed over, after a silence,
and at a goodbye. Talk never continues a visit that holds either.
"""

from dataclasses import replace

from policies.core.effects import Clear
from policies.core.people import Person
from policies.core.proposals import LookUp
from policies.reception.step import Step
from policies.reception.visit import Offering, OfferingMessage, Pending, Timed, Visit


def gives_way(visit: Visit) -> bool:
    """Whether Talk should end this visit and begin another. During a ring it hangs up instead."""
    holds_something = visit.visitor or visit.about or visit.attempt or visit.draft
    return bool(visit.prompted or holds_something) and not isinstance(visit.phase, Pending | Timed)


def forget_visitor(step: Step) -> None:
    """A message that is being taken is not lost: it is finished, or sent as far as it got."""
    draft, attempt = step.visit.draft, step.visit.attempt
    step.note(
        visitor="",
        about="",
        attempt=attempt and replace(attempt, visitor="", about=""),
        draft=draft and replace(draft, earlier=draft),
    )
    step.effects.append(Clear())


def note_introduction(step: Step, request: LookUp, host: Person | None) -> None:
    """Take down a request's name and reason. Earlier ones stay only if it is plainly the same visitor's."""
    visit = step.visit
    visitor, about = visit.visitor, visit.about
    if _may_be_someone_else(visit, request, host):
        visitor = about = ""
    elif visit.discussed and host and host != visit.discussed:
        about = ""  # it was meant for another's ears
    attempt = None if request.visitor or request.about else visit.attempt
    step.note(visitor=request.visitor or visitor, about=request.about or about, attempt=attempt)


def _may_be_someone_else(visit: Visit, request: LookUp, host: Person | None) -> bool:
    known, given = (set(name.casefold().split()) for name in (visit.visitor, request.visitor))
    if known and given:
        return not (known <= given or given <= known)
    phase = visit.phase
    ignores_the_offer = isinstance(phase, Offering | OfferingMessage) and host != phase.person
    return ignores_the_offer or bool(given and visit.discussed)
