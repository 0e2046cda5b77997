"""How a visit ends. Whichever way it does, what the visitor has left is delivered and no phone rings on."""

from dataclasses import replace

from policies.core.effects import End
from policies.core.orders import HangUp, RaiseAlarm, SaveMessage, Told
from policies.core.people import FRONT_DESK, Message
from policies.core.reports import EmergencyReported, Ending, MessageTaken, TransferOutcome
from policies.reception.forgetting import forget_visitor
from policies.reception.lines import Line
from policies.reception.proposals import NOT_GIVEN
from policies.reception.step import Step
from policies.reception.visit import Alarm, Correcting, Delivering, Leaving, OnCall, Ringing, Saving

FAREWELL_SECONDS = 60  # these only guard against a line or an outcome that never comes
SAVING_SECONDS = 10
ALARM_SECONDS = 20

DELIVERY_NOTE = "A delivery has arrived at reception"


def leave(step: Step, reason: Ending, farewell: Line | None, **facts: str) -> None:
    """End the visit once the farewell has played. Without one, the line just said serves."""
    hang_up(step)
    forget_visitor(step)
    if (saved := save_unfinished(step)) and farewell and reason in ("goodbye", "limit"):
        closing = Line.GOODBYE if reason == "goodbye" else farewell
        step.enter(Saving(step.at + SAVING_SECONDS, saved.to, Line.SAVED_UNFINISHED, (), (reason, closing)))
        return
    step.enter(Leaving(step.at + FAREWELL_SECONDS, reason))
    if farewell:
        step.say(farewell, **facts)


def end(step: Step, reason: Ending) -> None:
    hang_up(step)
    save_unfinished(step)
    if step.visit.transferred and reason in ("goodbye", "silence", "left"):
        reason = "transferred"
    step.enter(Leaving(step.at, reason))
    step.effects.append(End(reason))


def hang_up(step: Step) -> None:
    phase = step.visit.phase
    if isinstance(phase, Ringing):
        step.report(TransferOutcome(to=phase.person.name, outcome="cancelled"))
    if isinstance(phase, Ringing | OnCall):
        step.effects.append(HangUp())


def save(step: Step, message: Message) -> None:
    sender = f"From {message.sender}" if message.sender else ""
    reply_to = f"Reply to {message.reply_to}" if message.reply_to else ""
    text = " ".join(_sentence(part) for part in (sender, message.reason, reply_to) if part)
    step.report(MessageTaken(to=message.to.name, text=text, complete=message.complete))
    step.effects.append(SaveMessage(message))
    step.note(saves_due=step.visit.saves_due + 1)


def save_draft(step: Step, *, complete: bool) -> Message | None:
    """Hand the draft over, if there is anything in it."""
    draft = step.visit.draft
    step.note(draft=None)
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
    to = draft.recipient or step.desk.fallback or FRONT_DESK
    message = Message(to=to, sender=sender, reason=reason, reply_to=reply_to, complete=complete)
    save(step, message)
    return message


def save_unfinished(step: Step) -> Message | None:
    if isinstance(step.visit.phase, Delivering):
        save(step, Message(to=step.desk.fallback or FRONT_DESK, reason=DELIVERY_NOTE, complete=False))
    if isinstance(step.visit.phase, Correcting):
        step.decide("message not sent", "the visitor declined the read-back")
        step.note(draft=None)
    return save_draft(step, complete=False)


def raise_alarm(step: Step, reason: str, words: str) -> None:
    """An emergency skips every dialogue. The number comes first, because it is what helps."""
    step.report(EmergencyReported(reason=reason))
    hang_up(step)
    step.say(Line.EMERGENCY, number=step.desk.emergency_number)
    step.effects.append(RaiseAlarm(step.desk.fallback or FRONT_DESK, words))
    save_unfinished(step)
    # With another alert under way, the next `Told` might be about either.
    step.enter(Alarm(step.at + ALARM_SECONDS, Told("nobody") if step.visit.alerts_due else None))


def alarm_answered(step: Step, phase: Alarm, told: Told) -> None:
    phase = replace(phase, told=phase.told or told)
    step.note(phase=phase)
    if not step.visit.playing:
        close_alarm(step, phase)


def close_alarm(step: Step, phase: Alarm) -> None:
    contact, number = step.desk.fallback, step.desk.emergency_number
    reached = phase.told.who if phase.told else "nobody"
    if contact and reached == "person":
        leave(step, "emergency", Line.ALARM_SENT, name=contact.name, number=number)
    elif reached == "channel":
        leave(step, "emergency", Line.ALARM_POSTED, number=number)
    else:
        demonstration = "demonstration desk" if step.desk.demonstration else ""
        leave(step, "emergency", Line.ALARM_UNCONFIRMED, number=number, demonstration=demonstration)


def _sentence(text: str) -> str:
    return text if text[-1] in ".?!" else f"{text}."
