"""What a visitor may have come for. An engine proposes one errand a turn, and none of them rings anyone.

To add one:

1. Give it a class in `policies/core/proposals.py`, and add that to `Errand` there.
2. Write its function here, and give that a row under `Listening` in `transitions.py`.
3. List what the desk says about it in `lines.py`, and word that in `scenarios/phrasebooks/reception.yaml`.
4. Teach the engines to propose it, in `pipeline/understanding/desk` and `pipeline/engines/realtime/tools.py`.
"""

from policies.core.people import Message
from policies.core.proposals import LookUp, ProposeTransfer, TakeDelivery, TakeMessage
from policies.core.reports import AnswerMissing
from policies.core.step import known
from policies.reception import finding, messages
from policies.reception.endings import hang_up, say_goodbye
from policies.reception.forgetting import forget_visitor
from policies.reception.lines import Line, line
from policies.reception.phases import Correcting, Delivering, Offering, OfferingMessage, Open, Saving, YesOrNo
from policies.reception.prompts import ask, ask_in
from policies.reception.proposals import SmallTalk
from policies.reception.readings import Enquiry
from policies.reception.saving import DELIVERY_NOTE, SAVING_SECONDS, save, save_draft, save_unfinished
from policies.reception.visit import DeskStep


def look_up(step: DeskStep) -> None:
    _change_subject(step)
    if step.errand.enquiry:
        _say_answer(step, step.errand.enquiry)
    step.rule(finding.look_up(step, step.proposal(LookUp)))


def name_recipient(step: DeskStep) -> None:
    """While a message has no recipient, a name is the answer to "Who is it for?"."""
    request, draft = step.proposal(LookUp), step.visit.draft
    if draft and not draft.recipient:
        step.rule(messages.take(step, TakeMessage(recipient=request.query, sender=request.visitor)))
    else:
        look_up(step)


def name_addressee(step: DeskStep) -> None:
    """A name from a courier is the addressee's, unless it comes with an introduction."""
    request = step.proposal(LookUp)
    if request.visitor:
        look_up(step)
    else:
        _deliver(step, request.query)


def propose_transfer(step: DeskStep) -> None:
    _change_subject(step)
    result = finding.look_up(step, LookUp(step.proposal(ProposeTransfer).name))
    step.rule(f"only the visitor's yes to the desk's offer transfers: {result}", accepted=False)


def propose_human(step: DeskStep) -> None:
    ask_for_human(step)
    step.rule("the desk will ask the visitor first, and nobody has been contacted")


def ask_for_human(step: DeskStep) -> None:
    phase = step.visit.phase
    hang_up(step)
    if isinstance(phase, Offering) and phase.person == step.desk.fallback:
        ask(step)
    else:
        _change_subject(step)
        finding.offer_fallback(step)


def take_message(step: DeskStep) -> None:
    if isinstance(step.visit.phase, Delivering):
        _change_subject(step)
    step.rule(messages.take(step, step.proposal(TakeMessage)))


def take_delivery(step: DeskStep) -> None:
    if isinstance(step.visit.phase, Correcting):
        _change_subject(step)
    _deliver(step, step.proposal(TakeDelivery).recipient)


def answer_question(step: DeskStep) -> None:
    answered = _say_answer(step, known(step.errand.enquiry, Enquiry))
    if answered:
        step.visit.fruitless = 0
    if step.visit.phase == Open():
        step.enter(Open(Line.ASK_MORE))
    ask(step)
    step.rule("the answer is in the desk's next line" if answered else "the desk's list has no answer")


def small_talk(step: DeskStep) -> None:
    phase, reply = step.visit.phase, step.proposal(SmallTalk).reply
    step.say(reply)
    closes = reply is Line.WELCOME and phase == Open(Line.ASK_MORE)
    if isinstance(phase, YesOrNo) or not (closes or reply in (Line.TAKE_YOUR_TIME, Line.GO_AHEAD)):
        ask(step)
    step.rule("small talk")


def end_visit(step: DeskStep) -> None:
    say_goodbye(step)
    step.rule("the desk will say goodbye")


def refuse(step: DeskStep) -> None:
    step.rule("not now: the desk's own next line comes first", accepted=False)


def start_over(step: DeskStep) -> None:
    visit = step.visit
    hang_up(step)
    _change_subject(step)
    if visit.draft and visit.draft.left_behind:
        save_draft(step, complete=False)  # It may be someone else's, and so not theirs to drop.
    elif visit.draft:
        step.decide("message not sent", "the visitor started over")
    visit.drop_search()
    visit.discussed, visit.attempt, visit.draft, visit.fruitless = None, None, None, 0
    forget_visitor(step)
    step.say(Line.STARTING_OVER)
    ask_in(step, Open())


def _change_subject(step: DeskStep) -> None:
    """A draft is kept for later, but a declined one is dropped and a courier's note is sent."""
    if isinstance(step.visit.phase, Correcting | Delivering):
        save_unfinished(step)
        step.enter(Open())


def _deliver(step: DeskStep, recipient: str) -> None:
    """A courier is asked one question at most: a name that is not found goes in a note to the desk."""
    name, found, phase = recipient.strip(), step.errand.matches, step.visit.phase
    step.visit.fruitless = 0
    if not name and not isinstance(phase, Delivering):
        ask_in(step, Delivering())
        step.rule("the recipient is still missing")
        return
    to = found[0] if len(found) == 1 else step.desk.last_resort
    addressed = f" for {name}" if name and len(found) != 1 else ""
    save(step, Message(to=to, sender="a courier", reason=DELIVERY_NOTE + addressed))
    instructions = "" if phase == Delivering(instructed=True) else step.desk.deliveries
    thanks = line(Line.DROP_OFF, instructions=instructions)
    step.enter(Saving(to, Line.DELIVERY_NOTED, (thanks,), until=step.at + SAVING_SECONDS))
    step.rule("a note is being saved")


def _say_answer(step: DeskStep, enquiry: Enquiry) -> bool:
    """An answer comes from what the operator has written, and from nothing else. Returns whether one did."""
    desk, phase, subjects = step.desk, step.visit.phase, enquiry.subjects
    person = phase.person if isinstance(phase, Offering | OfferingMessage) else None
    if desk.company and "place" in subjects:
        step.say(Line.WHERE_THIS_IS, company=desk.company)
    elif person and (person.title or person.department) and "who" in subjects:
        step.say(Line.WHO_THAT_IS, name=person.name, title=person.title, department=person.department)
    elif enquiry.listed_answer:
        step.say(Line.ANSWER, answer=enquiry.listed_answer)
    elif "hours" in subjects:
        step.say(Line.HOURS, hours=desk.hours.spoken())
    elif "drop_off" in subjects:
        step.say(Line.ANSWER, answer=desk.deliveries)
    elif "where_to_wait" in subjects:
        step.say(Line.ANSWER, answer=desk.while_waiting)
    else:
        step.emit(AnswerMissing(enquiry.text))
        step.say(Line.DONT_KNOW)
        return False
    return True
