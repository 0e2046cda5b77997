"""A name and a reason belong to one visitor, and the desk cannot see who is in front of it.

So it forgets them whenever someone else may step up: once an errand has been handed over, after a silence,
at a goodbye, and when Talk is pressed.
"""

from dataclasses import replace

from policies.effects import Clear
from policies.reception.step import Step
from policies.reception.visit import Visit


def knows_visitor(visit: Visit) -> bool:
    return bool(visit.visitor or visit.about or visit.attempt or (visit.draft and visit.draft.resumable))


def forget_visitor(step: Step) -> None:
    """A message that is being taken is not lost: it is finished, or sent as far as it got."""
    draft = step.visit.draft
    step.note(visitor="", about="", attempt=None, draft=draft and replace(draft, resumable=False))
    step.effects.append(Clear())
