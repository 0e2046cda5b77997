"""The transfer rule. Nobody is rung or alerted on a visitor's behalf unless all of this holds:

1. An offer that names one person was played to its end, and nothing has been said since.
2. The visitor said a clear yes, begun no earlier than that offer's last second, or pressed Yes.
   A spoken yes also needs the offer's own words to have been verified, in a language that we can judge.
3. The acknowledgement has played, and the visitor has had time to take the yes back.
4. Everything that they said meanwhile has been transcribed, and none of it was more than thanks.

An unclear reply gets the offer once more, and after that a message is offered. `_put_through` is the only
place that orders a `Transfer`.
"""

from dataclasses import replace

from pipeline.understanding import assent as consent
from pipeline.understanding.kiosk_lines import offer_language
from policies.core.events import Heard
from policies.core.orders import Transfer
from policies.core.people import Person
from policies.core.reports import OfferMade, ReplyJudged, TransferBegan
from policies.guards.consent import Consent
from policies.reception.endings import leave
from policies.reception.forgetting import forget_visitor
from policies.reception.lines import Line
from policies.reception.prompts import ask, converse, hear_unclear
from policies.reception.step import Step
from policies.reception.visit import Alerting, Offering, OfferingMessage, Open, Pending, Ringing

OVERLAP_SECONDS = 1.0  # people answer over a question's last word
RETRACTION_SECONDS = 1.2  # "yes ... actually, no", with time for the second part to be noticed
RINGING_SECONDS = 120  # these two only guard against an outcome that never comes
ALERTING_SECONDS = 45


def offer(step: Step, person: Person, department: str = "") -> None:
    step.note(discussed=person)
    if step.closed:
        step.decide("not transferred", "the office is closed")
        step.say(Line.CLOSED, opens=step.desk.hours.next_opening(step.visit.now))
    step.enter(OfferingMessage(person) if step.closed else Offering(person, department))
    ask(step)


def offer_played(step: Step, phase: Offering, said: str) -> None:
    """Rule 1. The caller has checked that this was the last line, and that it was not cut short."""
    language = None if phase.by_button else offer_language(said, phase.person.name, step.languages)
    step.note(phase=replace(phase, language=language))
    if language:
        step.report(OfferMade(to=phase.person.name))


def replied(step: Step, phase: Offering, reply: Heard) -> None:
    """Rule 2, for speech."""
    verdict = _judge(step, phase, reply)
    if (
        verdict.verdict in ("yes", "vague")
        and step.visit.question is not None
        and not _voice_counts(step, phase)
    ):
        _do_without_voice(step, phase)
    elif verdict.verdict != "yes":
        _not_yes(step, phase, verdict, reply.text)
    elif not answers_question(step, reply):
        step.decide("not transferred", "the yes did not follow a whole offer", reply.text)
        ask(step)
    else:
        _agreed(step, phase, verdict.reason)


def pressed_yes(step: Step, phase: Offering) -> None:
    """Rule 2, for a button. The caller has checked that the offer is the open question."""
    if not phase.language:
        step.report(OfferMade(to=phase.person.name))
    _agreed(step, phase, "the Yes button was pressed")


def spoke_while_pending(step: Step, phase: Pending, words: Heard) -> None:
    """Rule 4. A recogniser can turn "no" into "okay", so words that it doubts are never harmless."""
    verdict = _judge(step, phase.offer, words)
    harmless = not words.text or consent.harmless(words.text, step.languages, _language(step, phase.offer))
    if words.sure and (harmless or verdict.verdict == "yes"):
        step.note(phase=replace(phase, not_before=step.at + RETRACTION_SECONDS))
    elif harmless or verdict.verdict == "yes":
        _ask_again(step, phase)
    else:
        step.enter(phase.offer)
        _not_yes(step, phase.offer, verdict, words.text)


def pending_is_due(step: Step, phase: Pending) -> None:
    """Rules 3 and 4."""
    if step.visit.unheard:
        _ask_again(step, phase)
    elif not step.visit.playing and step.at >= phase.not_before:
        _put_through(step, phase)


def _put_through(step: Step, phase: Pending) -> None:
    person, visit = phase.offer.person, step.visit
    by_phone = step.desk.can_ring(person)
    step.decide("transferred", "a clear yes to the offer, not taken back")
    step.report(TransferBegan(to=person.name, by="phone" if by_phone else "alert"))
    introduced = visit.attempt or visit  # a deputy is told what the person who did not answer was told
    order = Transfer(person, by_phone, introduced.visitor, introduced.about)
    step.effects.append(order)
    forget_visitor(step)
    step.note(attempt=visit.attempt or order)
    if by_phone:
        step.enter(Ringing(step.at + RINGING_SECONDS, person, phase.turn))
        step.say(Line.RINGING, name=person.name)
    else:
        step.enter(Alerting(step.at + ALERTING_SECONDS, person))
        step.note(alerts_due=visit.alerts_due + 1)


def answers_question(step: Step, reply: Heard) -> bool:
    """The question was heard out, and no other reply to it is still waiting for its transcript."""
    visit = step.visit
    in_time = reply.started_at >= visit.asked_at - OVERLAP_SECONDS
    return visit.question is not None and in_time and not visit.unheard


def refused(step: Step, person: Person, reason: str) -> None:
    step.report(ReplyJudged(verdict="no", reason=reason))
    step.decide("not transferred", "the visitor said no")
    step.enter(Open(Line.ASK_MORE))
    step.note(declined=person)


def _agreed(step: Step, phase: Offering, reason: str) -> None:
    step.report(ReplyJudged(verdict="yes", reason=reason))
    step.enter(Pending(phase, step.visit.turn.number, step.at + RETRACTION_SECONDS))
    if not step.half_duplex:  # or the kiosk would talk over the only time in which it can hear a retraction
        step.say(Line.ACKNOWLEDGE)


def _not_yes(step: Step, phase: Offering, verdict: Consent, text: str) -> None:
    name = phase.person.name
    if verdict.verdict == "no":
        refused(step, phase.person, verdict.reason)
        converse(step, Line.DECLINED, declined=name)
        return
    step.report(ReplyJudged(verdict=verdict.verdict, reason=verdict.reason))
    kind = {"question": "a question", "goodbye": "a goodbye"}.get(verdict.verdict, "not a clear yes")
    step.decide("not transferred", f"the reply was {kind}", text)
    if verdict.verdict == "goodbye":
        leave(step, "goodbye", Line.GOODBYE_NOT_CONTACTED, name=name)
    else:
        step.enter(replace(phase, unclear=phase.unclear + 1))
        hear_unclear(step, phase.unclear + 1, verdict.verdict, offered=name)


def _ask_again(step: Step, phase: Pending) -> None:
    step.decide("not transferred", "something was said after the yes, and could not be made out")
    step.note(unheard=frozenset())
    step.enter(phase.offer)
    step.say(Line.NOT_CAUGHT)
    ask(step)


def _do_without_voice(step: Step, phase: Offering) -> None:
    step.decide(
        "not transferred", "the offer or its language could not be verified, so speech cannot consent"
    )
    if step.yes_button and not phase.by_button:
        step.enter(replace(phase, by_button=True))
    else:
        step.say(Line.NO_SPOKEN_YES)
        step.enter(OfferingMessage(phase.person))
    ask(step)


def _voice_counts(step: Step, phase: Offering) -> bool:
    visit = step.visit
    understood = visit.language != "other" if visit.engine == "realtime" else visit.language == "en"
    return understood and phase.language is not None


def _language(step: Step, phase: Offering) -> str:
    return phase.language or step.visit.language


def _judge(step: Step, phase: Offering, reply: Heard) -> Consent:
    return consent.judge(
        reply.text, step.languages, lang=_language(step, phase), sure=reply.sure, offered=phase.person.name
    )
