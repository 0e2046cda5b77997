"""The transfer rule. Nobody is rung or alerted on a visitor's behalf unless all four of these hold:

1. An offer that names that one person was played to its end, and the desk has said nothing since.
2. The visitor pressed Yes, or said a clear yes that began no sooner than the offer's last second. A spoken
   yes also needs the offer's own words to have been verified, in a language that we can judge.
3. The desk has fallen silent since the yes, and the visitor has had time to take it back.
4. Everything that they said meanwhile has been transcribed, and none of it was more than thanks.

Conditions 1 and 2 guard the only way into `Pending`, which is `_agree`. Conditions 3 and 4 guard the only way
on from it, which is `_put_through`, the one place that orders a `Transfer`. A test keeps both that way.

They are checked against plain facts that the core keeps. `lines` is what the desk said last, `unplayed` is
any of it that was not heard out, `question` stays open until the desk speaks again, and `unheard` holds the
visitor's turns whose words have not come yet.

The only other call that the kiosk makes is for an emergency, which needs no consent. See `alarm.py`.
"""

from dataclasses import replace

from policies.core.orders import Transfer
from policies.core.questions import OVERLAP_SECONDS, answer_of
from policies.core.reports import OfferMade, ReplyJudged, TransferBegan
from policies.core.step import known
from policies.reception import offers
from policies.reception.forgetting import forget_visitor
from policies.reception.lines import Line
from policies.reception.phases import Alerting, Offering, Pending, Ringing
from policies.reception.prompts import ask
from policies.reception.visit import DeskStep, DeskVisit

RETRACTION_SECONDS = 1.2  # It leaves time to notice the second half of "yes ... actually, no".
RINGING_SECONDS = 120  # This limit and the next only guard against an outcome that never comes.
ALERTING_SECONDS = 45

_OFFERS = (Line.OFFER_CALL, Line.OFFER_ALERT, Line.PRESS_YES)


def _offer_stands(visit: DeskVisit, offer: Offering) -> bool:
    """Check condition 1."""
    last = visit.lines[-1]
    names_them = last.intent in _OFFERS and last.facts["name"] == offer.person.name
    return names_them and last not in visit.unplayed and visit.question is not None


def _speech_can_consent(visit: DeskVisit, offer: Offering) -> bool:
    """Check the second half of condition 2."""
    can_judge = visit.language != "other" if visit.engine.multilingual else visit.language == "en"
    return can_judge and offer.language is not None


def pressed_yes(step: DeskStep) -> None:
    """Apply conditions 1 and 2 to the button."""
    offer = known(step.visit.phase, Offering)
    if _offer_stands(step.visit, offer):
        if not offer.language:
            step.emit(OfferMade(offer.person.name))  # A verified offer has been reported already.
        _agree(step, offer, "the Yes button was pressed")


def said_yes(step: DeskStep) -> None:
    """Apply conditions 1 and 2 to speech. Words that are still on their way may be a no."""
    visit, offer, consent = step.visit, known(step.visit.phase, Offering), step.reading.consent
    stands = _offer_stands(visit, offer)
    in_time = step.words.started_at >= visit.asked_at - OVERLAP_SECONDS
    if stands and not _speech_can_consent(visit, offer):
        offers.do_without_speech(step)
    elif stands and consent.verdict == "yes" and in_time and not visit.unheard:
        _agree(step, offer, consent.reason)
    else:
        step.decide("not transferred", "the yes did not follow a whole offer", step.words.text)
        ask(step)


def said_neither(step: DeskStep) -> None:
    """In a language that we cannot judge, a yes only seems vague. Asking again would not help."""
    visit, offer = step.visit, known(step.visit.phase, Offering)
    vague = step.reading.consent.verdict == "vague"
    if vague and _offer_stands(visit, offer) and not _speech_can_consent(visit, offer):
        offers.do_without_speech(step)
    else:
        offers.heard_unclear(step)


def _agree(step: DeskStep, offer: Offering, reason: str) -> None:
    step.emit(ReplyJudged("yes", reason))
    step.enter(Pending(offer, step.visit.turn, not_before=step.at + RETRACTION_SECONDS))
    if not step.half_duplex:  # In half duplex, speaking would use up the only time to hear a retraction.
        step.say(Line.ACKNOWLEDGE)


def spoke_after_yes(step: DeskStep) -> None:
    """Apply condition 4. A recogniser can turn "no" into "okay", so doubted words are never harmless."""
    pending, reading = known(step.visit.phase, Pending), step.reading
    if not (reading.harmless or reading.consent.verdict == "yes"):
        step.enter(pending.offer)
        step.follow(answer_of(step))
    elif step.words.sure:
        step.enter(replace(pending, not_before=step.at + RETRACTION_SECONDS))
    else:
        offers.ask_again_after_yes(step)


def go_ahead(step: DeskStep) -> None:
    """Apply conditions 3 and 4."""
    visit, pending = step.visit, known(step.visit.phase, Pending)
    if visit.unheard:
        offers.ask_again_after_yes(step)
    elif not visit.playing and step.at >= pending.not_before:
        _put_through(step, pending)


def _put_through(step: DeskStep, pending: Pending) -> None:
    person, visit = pending.offer.person, step.visit
    by_phone = step.desk.can_ring(person)
    step.decide("transferred", "a clear yes to the offer, not taken back")
    step.emit(TransferBegan(person.name, "phone" if by_phone else "alert"))
    introduced = visit.attempt or visit  # A deputy is told what the person who did not answer was told.
    order = Transfer(person, by_phone, introduced.visitor, introduced.about)
    step.emit(order)
    first_attempt = visit.attempt or order
    forget_visitor(step)
    visit.attempt = first_attempt
    if by_phone:
        step.enter(Ringing(person, pending.turn, until=step.at + RINGING_SECONDS))
        step.say(Line.RINGING, name=person.name)
    else:
        step.enter(Alerting(person, until=step.at + ALERTING_SECONDS))
        visit.alerts_due += 1
