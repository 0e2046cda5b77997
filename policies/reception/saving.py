"""Handing a message over to be saved."""

from policies.core.orders import SaveMessage
from policies.core.people import Message
from policies.core.reports import MessageTaken
from policies.reception.phases import Correcting, Delivering
from policies.reception.proposals import NOT_GIVEN
from policies.reception.visit import DeskStep

SAVING_SECONDS = 10  # This only guards against an outcome that never comes.
DELIVERY_NOTE = "A delivery has arrived at reception"


def save(step: DeskStep, message: Message) -> None:
    sender = f"From {message.sender}" if message.sender else ""
    reply_to = f"Reply to {message.reply_to}" if message.reply_to else ""
    text = " ".join(_sentence(part) for part in (sender, message.reason, reply_to) if part)
    step.emit(MessageTaken(message.to.name, text, message.complete))
    step.emit(SaveMessage(message))
    step.visit.saves_due += 1


def save_draft(step: DeskStep, *, complete: bool) -> Message | None:
    """Hand the draft over, if there is anything in it."""
    draft, step.visit.draft = step.visit.draft, None
    if not draft:
        return None
    sender, reason, reply_to = (
        "" if detail == NOT_GIVEN else detail
        for detail in (draft.sender, draft.reason or draft.overheard, draft.reply_to)
    )
    if not (sender or reason or reply_to):
        return None
    if draft.meant_for:
        reason = f"For {draft.meant_for}: {reason}" if reason else f"For {draft.meant_for}"
    to = draft.recipient or step.desk.last_resort
    message = Message(to=to, sender=sender, reason=reason, reply_to=reply_to, complete=complete)
    save(step, message)
    return message


def save_unfinished(step: DeskStep) -> Message | None:
    if isinstance(step.visit.phase, Delivering):
        save(step, Message(to=step.desk.last_resort, reason=DELIVERY_NOTE, complete=False))
    if isinstance(step.visit.phase, Correcting):
        step.decide("message not sent", "the visitor declined the read-back")
        step.visit.draft = None
    return save_draft(step, complete=False)


def _sentence(text: str) -> str:
    return text if text[-1] in ".?!" else f"{text}."
