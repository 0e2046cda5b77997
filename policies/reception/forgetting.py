"""A name and a reason belong to one visitor, and the desk cannot see who is in front of it.

So it forgets them whenever someone else may step up: once an errand has been handed over, after a silence,
and at a goodbye. Talk never continues a visit that holds either.
"""

from dataclasses import replace

from policies.effects import Clear
from policies.reception.step import Step
from policies.reception.visit import Alerting, Pending, Timed, Visit


def gives_way(visit: Visit) -> bool:
    """Whether Talk should end this visit and begin another. During a ring it hangs up instead."""
    if isinstance(visit.phase, Pending | Timed):
        return isinstance(visit.phase, Alerting)
    return bool(visit.prompted or visit.visitor or visit.about or visit.attempt or visit.draft)


def forget_visitor(step: Step) -> None:
    """A message that is being taken is not lost: it is finished, or sent as far as it got."""
    draft = step.visit.draft
    step.note(visitor="", about="", attempt=None, draft=draft and replace(draft, resumable=False))
    step.effects.append(Clear())
