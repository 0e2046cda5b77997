"""What follows a transfer: the ringing, the call and the alert. A wait for the host is no part of the visit.

The desk says only what an outcome has made true, and a host who is away sounds like one who declined.
"""

from pipeline.understanding import assent as consent
from policies.core.events import Heard
from policies.core.orders import CallEnded, Connected, HangUp, Outcome, Told, Unanswered
from policies.core.people import Person
from policies.core.reports import Reach, TransferOutcome
from policies.reception.endings import hang_up, leave
from policies.reception.lines import Line
from policies.reception.prompts import ask
from policies.reception.step import Step
from policies.reception.transfer import offer
from policies.reception.visit import Alerting, OfferingMessage, OnCall, Open, Ringing

CALL_SECONDS = 2 * 3600  # the phone has a shorter cap of its own

_TRUTH: dict[Reach, Line] = {
    "person": Line.TOLD_PERSON,
    "channel": Line.TOLD_CHANNEL,
    "fallback": Line.TOLD_FALLBACK,
    "pending": Line.STILL_SENDING,
    "desk": Line.TOLD_DESK,
}


def resulted(step: Step, outcome: Outcome) -> None:
    match step.visit.phase, outcome:
        case Ringing(person=person), Connected():
            step.report(TransferOutcome(to=person.name, outcome="connected"))
            step.enter(OnCall(step.at + CALL_SECONDS, person))
            step.note(transferred=True)
        case Ringing(person=person), Unanswered() | CallEnded():
            _unanswered(step, person)
        case OnCall(person=person), CallEnded("failed"):
            step.say(Line.CALL_DROPPED)
            _offer_message(step, person)
        case OnCall(), CallEnded():
            step.enter(Open())  # there is nothing left to hang up
            leave(step, "transferred", Line.GOODBYE)
        case Alerting(person=person), Told():
            _told(step, person, outcome)


def timed_out(step: Step) -> None:
    match step.visit.phase:
        case Ringing(person=person):
            step.effects.append(HangUp())
            _unanswered(step, person)
        case Alerting(person=person):
            step.report(TransferOutcome(to=person.name, outcome="not told"))
            step.say(Line.UNCONFIRMED, name=person.name)
            _offer_message(step, person)
        case OnCall():
            leave(step, "transferred", Line.GOODBYE)


def spoke_while_ringing(step: Step, phase: Ringing, words: Heard) -> None:
    """Only a cancellation or a goodbye stops the ringing: "right" and "thanks" do not."""
    text, language = words.text, step.visit.language
    if consent.harmless(text, step.languages, language):
        return
    if consent.cancels(text, step.languages, language):
        cancel(step)
    elif consent.judge(text, step.languages, lang=language).verdict == "goodbye":
        leave(step, "goodbye", Line.GOODBYE)
    else:
        step.say(Line.RINGING, name=phase.person.name)


def cancel(step: Step) -> None:
    hang_up(step)
    step.say(Line.CANCELLED)
    step.enter(Open(Line.ASK_MORE))
    ask(step)


def _unanswered(step: Step, person: Person) -> None:
    step.report(TransferOutcome(to=person.name, outcome="unanswered"))
    step.say(Line.UNAVAILABLE, name=person.name)
    wanted = step.visit.attempt.to if step.visit.attempt else person
    deputy = step.desk.directory.named(person.deputy) if person.deputy and wanted == person else None
    if deputy and not deputy.unlisted and deputy != person:
        step.say(Line.DEPUTY)
        offer(step, deputy)
    else:
        _offer_message(step, wanted)


def _told(step: Step, person: Person, told: Told) -> None:
    if told.who == "nobody":
        step.report(TransferOutcome(to=person.name, outcome="not told"))
        step.say(Line.TOLD_NOBODY, name=person.name)
        _offer_message(step, person)
        return
    step.report(
        TransferOutcome(to=person.name, outcome="pending" if told.who == "pending" else "told", via=told.who)
    )
    step.note(transferred=True)
    truth = Line.TOLD_ON_SCREEN if step.desk.demonstration else _TRUTH[told.who]
    step.say(truth, name=person.name, meanwhile=step.desk.while_waiting)
    leave(step, "transferred", Line.TICKET if told.ticket else None, ticket=str(told.ticket))


def _offer_message(step: Step, person: Person) -> None:
    step.enter(OfferingMessage(person))
    ask(step)
