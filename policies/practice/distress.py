"""A learner who may be in real distress. When the booth is unsure it steps out of the role and asks."""

from policies.core.step import known
from policies.practice import choosing, endings, erasure, roleplay
from policies.practice.intents import Booth
from policies.practice.phases import Checking, Choosing, OfferingRetry
from policies.practice.visit import BoothStep


def stop(step: BoothStep) -> None:
    step.strike_turn()
    endings.support(step, "the learner spoke of real distress")


def check(step: BoothStep) -> None:
    """If the same turn may also ask for erasure, that question waits for this one."""
    step.strike_turn()
    step.decide("stepped out of the role", "it may have been real distress")
    step.enter(Checking(step.visit.phase, may_want_erasure=step.reading.erasure is not None))
    step.say(Booth.CHECK)


def all_right(step: BoothStep) -> None:
    match known(step.visit.phase, Checking):
        case Checking(back_to, may_want_erasure=True):
            step.visit.phase, step.visit.unplayed = back_to, ()
            erasure.confirm(step)
        case Checking(Choosing()):
            choosing.offer_menu(step)
        case Checking(OfferingRetry() as offer):
            step.enter(offer)
            step.say(Booth.OFFER_RETRY)
        case _:
            roleplay.resume(step)


def not_all_right(step: BoothStep) -> None:
    endings.support(step, "the learner did not say that they were all right")
