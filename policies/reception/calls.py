"""What follows a transfer: the ringing, the call and the alert. A wait for the host is no part of the visit.

The desk says only what an outcome has made true, and a host who is away sounds like one who declined.
"""

from policies.core.orders import CallEnded, HangUp, Told
from policies.core.reports import Reach, TransferOutcome
from policies.core.step import known
from policies.reception.endings import hang_up, leave, say_goodbye
from policies.reception.forgetting import forget_visitor
from policies.reception.lines import Line
from policies.reception.offers import offer
from policies.reception.phases import Alerting, OfferingMessage, OnCall, Open, Ringing
from policies.reception.prompts import ask_in
from policies.reception.visit import DeskStep

CALL_SECONDS = 2 * 3600  # The phone has a shorter cap of its own.

_TRUTH: dict[Reach, Line] = {
    "person": Line.TOLD_PERSON,
    "channel": Line.TOLD_CHANNEL,
    "fallback": Line.TOLD_FALLBACK,
    "pending": Line.STILL_SENDING,
    "desk": Line.TOLD_DESK,
}


def spoke_while_ringing(step: DeskStep) -> None:
    """Only a cancellation or a goodbye stops the ringing. "Right" and "thanks" do not."""
    if step.reading.harmless:
        return
    if step.reading.cancels:
        cancel(step)
    elif step.reading.consent.verdict == "goodbye":
        say_goodbye(step)
    else:
        step.say(Line.RINGING, name=known(step.visit.phase, Ringing).person.name)


def cancel(step: DeskStep) -> None:
    hang_up(step)
    step.say(Line.CANCELLED)
    ask_in(step, Open(Line.ASK_MORE))


def pressed_talk(step: DeskStep) -> None:
    """It may be the next visitor who pressed it."""
    forget_visitor(step)
    cancel(step)


def connected(step: DeskStep) -> None:
    person = known(step.visit.phase, Ringing).person
    step.emit(TransferOutcome(person.name, "connected"))
    step.enter(OnCall(person, until=step.at + CALL_SECONDS))
    step.visit.transferred = True


def unanswered(step: DeskStep) -> None:
    """A deputy is offered, but never a deputy's deputy."""
    person = known(step.visit.phase, Ringing).person
    step.emit(TransferOutcome(person.name, "unanswered"))
    step.say(Line.UNAVAILABLE, name=person.name)
    wanted = step.visit.attempt.to if step.visit.attempt else person
    deputy = step.desk.directory.named(person.deputy) if person.deputy and wanted == person else None
    if deputy and not deputy.unlisted and deputy != person:
        step.say(Line.DEPUTY)
        offer(step, deputy)
    else:
        ask_in(step, OfferingMessage(wanted))


def rang_too_long(step: DeskStep) -> None:
    step.emit(HangUp())
    unanswered(step)


def call_ended(step: DeskStep) -> None:
    if step.outcome(CallEnded).reason == "failed":
        step.say(Line.CALL_DROPPED)
        ask_in(step, OfferingMessage(known(step.visit.phase, OnCall).person))
    else:
        step.enter(Open())  # The call is over, so there is nothing left to hang up.
        end_call(step)


def end_call(step: DeskStep) -> None:
    leave(step, "transferred", Line.GOODBYE)


def alert_answered(step: DeskStep) -> None:
    step.visit.alerts_due = max(0, step.visit.alerts_due - 1)


def alerted(step: DeskStep) -> None:
    alert_answered(step)
    name, told = known(step.visit.phase, Alerting).person.name, step.outcome(Told)
    if told.who == "nobody":
        _not_told(step, Line.TOLD_NOBODY)
        return
    step.emit(TransferOutcome(name, "pending" if told.who == "pending" else "told", told.who))
    step.visit.transferred = True
    truth = Line.TOLD_ON_SCREEN if step.desk.demonstration else _TRUTH[told.who]
    step.say(truth, name=name, meanwhile=step.desk.while_waiting)
    leave(step, "transferred", Line.TICKET if told.ticket else None, ticket=str(told.ticket))


def unconfirmed(step: DeskStep) -> None:
    _not_told(step, Line.UNCONFIRMED)


def _not_told(step: DeskStep, apology: Line) -> None:
    person = known(step.visit.phase, Alerting).person
    step.emit(TransferOutcome(person.name, "not told"))
    step.say(apology, name=person.name)
    ask_in(step, OfferingMessage(person))
