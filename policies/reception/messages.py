"""Taking a message or a delivery.

The code tracks what is missing, reads the whole back, and says that it is saved only once it is.
"""

from dataclasses import replace

from policies.core.people import FRONT_DESK, Message, Person
from policies.core.proposals import TakeDelivery, TakeMessage
from policies.core.reports import Ending
from policies.reception.endings import DELIVERY_NOTE, SAVING_SECONDS, leave, save, save_draft
from policies.reception.finding import MOST_MISSES, identify
from policies.reception.forgetting import forget_visitor
from policies.reception.lines import Line
from policies.reception.prompts import MOST_UNCLEAR, ask, converse, details
from policies.reception.proposals import NOT_GIVEN, Retake
from policies.reception.step import Step, line
from policies.reception.visit import (
    Correcting,
    Delivering,
    Draft,
    Offering,
    OfferingMessage,
    Open,
    ReadingBack,
    Saving,
    Taking,
)

DRAFTING = (Taking, ReadingBack, Correcting)


def take(step: Step, given: TakeMessage) -> str:
    """Add to the draft, then ask for the next detail or read it back. Returns what is still missing."""
    phase = step.visit.phase
    before = _draft_in_hand(step, given)
    draft = replace(
        before,
        sender=given.sender.strip() or before.sender,
        reason=given.reason.strip() or before.reason,
        reply_to=given.reply_to.strip() or before.reply_to,
    )
    if before.left_behind:  # whoever is speaking now may not have written it
        draft = replace(draft, sender=before.sender or NOT_GIVEN)
    if given.recipient.strip():
        draft = _address(step, draft, given.recipient.strip())
    if isinstance(given, Retake):
        draft = _without(draft, given.detail)
    if {draft.sender, draft.reason, draft.reply_to} == {NOT_GIVEN}:
        withdraw(step)
        return "there is nothing to send"
    changed = draft != before
    step.note(draft=draft, fruitless=0 if changed else step.visit.fruitless)
    if draft.missing and not isinstance(phase, DRAFTING) and not step.effects:
        step.say(Line.WILL_TAKE)
    if isinstance(phase, Taking) and draft.missing[:1] == before.missing[:1]:
        ask_again(step, phase)
    else:
        if changed or not isinstance(phase, ReadingBack):
            step.enter(Taking() if draft.missing else ReadingBack())
        ask(step)
    return f"still missing: {', '.join(draft.missing)}" if draft.missing else "it must be read back first"


def answered_read_back(step: Step, phase: ReadingBack, verdict: str) -> None:
    if verdict == "yes":
        send(step, complete=True)
    elif verdict == "no":
        step.enter(Correcting())
        hear_correction(step)
    elif phase.unclear >= MOST_UNCLEAR:
        send(step, complete=False)
    else:
        step.enter(ReadingBack(phase.unclear + 1))
        hear_correction(step)


def hear_correction(step: Step) -> None:
    converse(step, Line.NOTE_CORRECTION, **details(step.visit.draft or Draft()))


def ask_again(step: Step, phase: Taking) -> None:
    """A message can do without a name or a number, so neither is asked for more than twice."""
    draft = step.visit.draft
    if draft and draft.missing[0] in ("sender", "reply_to") and phase.tries + 1 >= MOST_UNCLEAR:
        take(step, TakeMessage(**{draft.missing[0]: NOT_GIVEN}))
    else:
        step.enter(Taking(phase.tries + 1))
        ask(step)


def ask_whoever_is_there(step: Step) -> None:
    """After a silence. Nobody is asked to put their name to a message that may be someone else's."""
    draft = step.visit.draft
    if isinstance(step.visit.phase, Taking) and draft and draft.left_behind and draft.missing[0] == "sender":
        take(step, TakeMessage(sender=NOT_GIVEN))
    else:
        ask(step)


def send(step: Step, *, complete: bool, leaving: bool = False) -> None:
    if message := save_draft(step, complete=complete):
        success = Line.SAVED if complete else Line.SAVED_UNFINISHED
        farewell: tuple[Ending, Line] | None = ("goodbye", Line.GOODBYE) if leaving else None
        step.enter(Saving(step.at + SAVING_SECONDS, message.to, success, (), farewell))
    else:
        withdraw(step)


def withdraw(step: Step) -> None:
    step.decide("message not sent", "the visitor withdrew it")
    step.note(draft=None, among=(), misses=0)
    step.enter(Open(Line.ASK_MORE))
    step.say(Line.WITHDRAWN)
    ask(step)


def take_delivery(step: Step, delivery: TakeDelivery) -> str:
    """A courier is asked one question at most: a name that is not found goes in a note to the desk."""
    name = delivery.recipient.strip()
    step.note(fruitless=0)
    if not name and not isinstance(step.visit.phase, Delivering):
        step.enter(Delivering())
        ask(step)
        return "the recipient is still missing"
    found = step.desk.directory.find(name) if name else ()
    to = found[0] if len(found) == 1 else step.desk.fallback or FRONT_DESK
    addressed = f" for {name}" if name and len(found) != 1 else ""
    save(step, Message(to=to, sender="a courier", reason=DELIVERY_NOTE + addressed))
    instructed = step.visit.phase == Delivering(instructed=True)
    thanks = line(Line.DROP_OFF, instructions="" if instructed else step.desk.deliveries)
    step.enter(Saving(step.at + SAVING_SECONDS, to, Line.DELIVERY_NOTED, (thanks,)))
    return "a note is being saved"


def saved(step: Step, phase: Saving, *, on_disk: bool) -> None:
    success = Line.SAVED_ON_SCREEN if step.desk.demonstration else phase.success
    forget_visitor(step)
    step.speak(*phase.before)
    step.say(success if on_disk else Line.NOT_SAVED, name=phase.person.name)
    step.enter(Open(Line.ASK_MORE))
    step.note(fruitless=0)
    if phase.then_leave:
        leave(step, *phase.then_leave)
    else:
        ask(step)


def _draft_in_hand(step: Step, given: TakeMessage) -> Draft:
    """The draft that these details belong to. One that was set aside for somebody else is sent as it is."""
    phase, draft = step.visit.phase, step.visit.draft
    if draft and draft.left_behind and given.reason and isinstance(phase, Taking | ReadingBack):
        save_draft(step, complete=False)  # new words must not replace what may be someone else's
        return Draft(recipient=draft.recipient)
    if draft and isinstance(phase, DRAFTING):
        return draft
    person: Person | None = step.visit.declined
    if isinstance(phase, Offering | OfferingMessage):
        person = phase.person
    if (
        draft
        and not draft.earlier
        and not (given.recipient or given.reason)
        and person in (None, draft.recipient)
    ):
        return draft
    if draft and draft.reason:
        save_draft(step, complete=False)
    step.note(among=(), misses=0)
    attempt = step.visit.attempt
    follows_up = attempt and attempt.to == person and not given.recipient
    return Draft(recipient=person, sender=attempt.visitor if attempt and follows_up else step.visit.visitor)


def _address(step: Step, draft: Draft, name: str) -> Draft:
    if draft.recipient and name == draft.recipient.name:
        return draft
    if person := identify(step, name):
        return replace(draft, recipient=person, meant_for="")
    meant_for = draft.meant_for or name
    if step.visit.misses < MOST_MISSES:
        return replace(draft, recipient=None, meant_for=meant_for)
    contact = step.desk.fallback or FRONT_DESK
    step.say(Line.FOR_FALLBACK, name=contact.name)
    step.note(among=(), misses=0)
    return replace(draft, recipient=contact, meant_for=meant_for)


def _without(draft: Draft, detail: str) -> Draft:
    return {
        "recipient": replace(draft, recipient=None, meant_for=""),
        "sender": replace(draft, sender=""),
        "reason": replace(draft, reason=""),
        "reply_to": replace(draft, reply_to=""),
    }[detail]
