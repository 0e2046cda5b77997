"""What the desk does with an engine's proposal. It accepts one a turn, and none rings anyone."""

from dataclasses import replace

from policies.core.effects import Ruling
from policies.core.events import Proposed
from policies.core.proposals import (
    AnswerQuestion,
    AskForHuman,
    EndVisit,
    LookUp,
    Proposal,
    ProposeTransfer,
    TakeDelivery,
    TakeMessage,
)
from policies.reception import messages
from policies.reception.answering import say_answer
from policies.reception.endings import leave, save_unfinished
from policies.reception.finding import look_up, offer_fallback
from policies.reception.lines import Line
from policies.reception.prompts import ask
from policies.reception.proposals import AnswerAndLookUp, SmallTalk
from policies.reception.step import Step
from policies.reception.visit import Correcting, Delivering, Offering, Open, Taking, YesOrNo


def proposed(step: Step, event: Proposed) -> None:
    proposal = event.proposal
    if not isinstance(proposal, step.visit.allowed):
        step.effects.append(Ruling(proposal, False, "not now: the desk's own next line comes first"))
        return
    if step.visit.draft:
        step.note(draft=replace(step.visit.draft, overheard=""))
    first = len(step.effects)
    reason = _act(step, proposal)
    accepted = not isinstance(proposal, ProposeTransfer)
    step.effects.insert(first, Ruling(proposal, accepted, reason))


def ask_for_human(step: Step) -> None:
    phase = step.visit.phase
    if isinstance(phase, Offering) and phase.person == step.desk.fallback:
        ask(step)
    else:
        change_subject(step)
        offer_fallback(step)


def change_subject(step: Step) -> None:
    """A draft is kept for later, but a declined one is dropped and a courier's note is sent."""
    if isinstance(step.visit.phase, Correcting | Delivering):
        save_unfinished(step)
        step.enter(Open())


def _act(step: Step, proposal: Proposal) -> str:
    phase, draft = step.visit.phase, step.visit.draft
    match proposal:
        case LookUp(query, "") if isinstance(phase, Delivering):
            return messages.take_delivery(step, TakeDelivery(query))
        case LookUp(query, visitor) if isinstance(phase, Taking) and draft and not draft.recipient:
            return messages.take(step, TakeMessage(recipient=query, sender=visitor))
        case LookUp():
            change_subject(step)
            if isinstance(proposal, AnswerAndLookUp):
                say_answer(step, proposal.question)
            return look_up(step, proposal)
        case ProposeTransfer(name):
            change_subject(step)
            return f"only the visitor's yes to the desk's offer transfers: {look_up(step, LookUp(name))}"
        case AskForHuman():
            ask_for_human(step)
            return "the desk will ask the visitor first, and nobody has been contacted"
        case TakeMessage():
            if isinstance(phase, Delivering):
                change_subject(step)
            return messages.take(step, proposal)
        case TakeDelivery():
            if isinstance(phase, Correcting):
                change_subject(step)
            return messages.take_delivery(step, proposal)
        case AnswerQuestion():
            return _answer(step, proposal)
    assert isinstance(proposal, EndVisit)
    leave(step, "goodbye", Line.GOODBYE)
    return "the desk will say goodbye"


def _answer(step: Step, asked: AnswerQuestion) -> str:
    phase = step.visit.phase
    if isinstance(asked, SmallTalk):
        step.say(asked.reply)
        closes = asked.reply is Line.WELCOME and phase == Open(Line.ASK_MORE)
        if isinstance(phase, YesOrNo) or not (closes or asked.reply in (Line.TAKE_YOUR_TIME, Line.GO_AHEAD)):
            ask(step)
        return "small talk"
    known = say_answer(step, asked.question)
    if known:
        step.note(fruitless=0)
    if phase == Open():
        step.enter(Open(Line.ASK_MORE))
    ask(step)
    return "the answer is in the desk's next line" if known else "the desk's list has no answer"
