"""Taking a message. The code tracks which details are missing, and the engine only picks them out."""

from dataclasses import replace

from policies.core.proposals import TakeMessage
from policies.core.step import known
from policies.reception.finding import MOST_FAILED_LOOK_UPS, identify
from policies.reception.lines import Line
from policies.reception.phases import (
    Drafting,
    Offering,
    OfferingMessage,
    Open,
    ReadingBack,
    Taking,
)
from policies.reception.prompts import MOST_UNCLEAR, ask, ask_in, converse, hear_unclear
from policies.reception.proposals import NOT_GIVEN, Retake
from policies.reception.saving import save_draft
from policies.reception.visit import DeskStep, Draft

# The offer to take one


def accepted(step: DeskStep) -> None:
    """A yes that asks to be put through is no wish to leave a message."""
    if step.reading.wants_the_person:
        offer_unclear(step)
    else:
        take(step, TakeMessage())


def accepted_by_button(step: DeskStep) -> None:
    if step.visit.question is not None:
        take(step, TakeMessage())


def declined(step: DeskStep) -> None:
    step.enter(Open(Line.ASK_MORE))
    converse(step, Line.DECLINED)


def declined_by_button(step: DeskStep) -> None:
    ask_in(step, Open(Line.ASK_MORE))


def offer_unclear(step: DeskStep) -> None:
    offering = known(step.visit.phase, OfferingMessage)
    step.enter(replace(offering, unclear=offering.unclear + 1))
    hear_unclear(step, offering.unclear + 1, message_for=offering.person.name)


# Its details


def take(step: DeskStep, given: TakeMessage) -> str:
    """Add to the draft, then ask for the next detail or read it back. Return what is still missing."""
    visit, phase = step.visit, step.visit.phase
    before = _draft_in_hand(step, given)
    draft = replace(
        before,
        sender=given.sender.strip() or before.sender,
        reason=given.reason.strip() or before.reason,
        reply_to=given.reply_to.strip() or before.reply_to,
    )
    if before.left_behind:  # Whoever is speaking now may not have written it.
        draft = replace(draft, sender=before.sender or NOT_GIVEN)
    if given.recipient.strip():
        draft = _address(step, draft, given.recipient.strip())
    if isinstance(given, Retake):
        draft = _without(draft, given.detail)
    if {draft.sender, draft.reason, draft.reply_to} == {NOT_GIVEN}:
        withdraw(step)
        return "there is nothing to send"
    visit.draft = draft
    if draft != before:
        visit.fruitless = 0
    if draft.missing and not isinstance(phase, Drafting) and not step.effects:
        step.say(Line.WILL_TAKE)
    if isinstance(phase, Taking) and draft.missing[:1] == before.missing[:1]:
        ask_again(step)
    elif isinstance(phase, ReadingBack) and draft == before:
        ask(step)
    else:
        ask_in(step, Taking() if draft.missing else ReadingBack())
    return f"still missing: {', '.join(draft.missing)}" if draft.missing else "it must be read back first"


def ask_again(step: DeskStep) -> None:
    """A message can do without a name or a number, so neither is asked for more than twice."""
    detail, tries = step.visit.next_detail, known(step.visit.phase, Taking).tries + 1
    if detail in ("sender", "reply_to") and tries >= MOST_UNCLEAR:
        take(step, TakeMessage(**{detail: NOT_GIVEN}))
    else:
        ask_in(step, Taking(tries))


def withdraw(step: DeskStep) -> None:
    step.decide("message not sent", "the visitor withdrew it")
    step.visit.draft = None
    step.visit.drop_search()
    step.say(Line.WITHDRAWN)
    ask_in(step, Open(Line.ASK_MORE))


def _draft_in_hand(step: DeskStep, given: TakeMessage) -> Draft:
    """Find the draft for these details. One that was set aside for somebody else is sent as it is."""
    visit, phase, draft = step.visit, step.visit.phase, step.visit.draft
    if draft and draft.left_behind and given.reason and isinstance(phase, Taking | ReadingBack):
        save_draft(step, complete=False)  # New words must not replace what may be someone else's.
        return Draft(recipient=draft.recipient)
    if draft and isinstance(phase, Drafting):
        return draft
    person = phase.person if isinstance(phase, Offering | OfferingMessage) else visit.just_declined
    takes_it_up_again = not (given.recipient or given.reason)
    if draft and not draft.earlier and takes_it_up_again and person in (None, draft.recipient):
        return draft
    if draft and draft.reason:
        save_draft(step, complete=False)
    visit.drop_search()
    attempt = visit.attempt
    follows_up = attempt and attempt.to == person and not given.recipient
    return Draft(recipient=person, sender=attempt.visitor if attempt and follows_up else visit.visitor)


def _address(step: DeskStep, draft: Draft, name: str) -> Draft:
    if draft.recipient and name == draft.recipient.name:
        return draft
    if person := identify(step, name):
        return replace(draft, recipient=person, meant_for="")
    meant_for = draft.meant_for or name
    if step.visit.failed_look_ups < MOST_FAILED_LOOK_UPS:
        return replace(draft, recipient=None, meant_for=meant_for)
    step.say(Line.FOR_FALLBACK, name=step.desk.last_resort.name)
    step.visit.drop_search()
    return replace(draft, recipient=step.desk.last_resort, meant_for=meant_for)


def _without(draft: Draft, detail: str) -> Draft:
    return {
        "recipient": replace(draft, recipient=None, meant_for=""),
        "sender": replace(draft, sender=""),
        "reason": replace(draft, reason=""),
        "reply_to": replace(draft, reply_to=""),
    }[detail]
