"""A request to erase the practice, in whatever phase it comes, and the question that settles a doubtful one.

If the request is the learner's last word, it stands: someone who has asked and walked off must not be stored
for want of an answer.
"""

from dataclasses import replace

from policies.core.readings import Command
from policies.core.speech import Say
from policies.core.state import Leaving
from policies.core.step import known
from policies.practice import choosing, direction, endings, roleplay
from policies.practice.intents import Booth
from policies.practice.phases import (
    Checking,
    Choosing,
    ConfirmingErasure,
    OfferingRetry,
    Paused,
    Playing,
    Reviewing,
)
from policies.practice.visit import BoothStep

CONFIRM_SECONDS = 60


def erase(step: BoothStep) -> None:
    """Distress may come in the same breath as the request, and neither may hide the other."""
    endings.forget(step, distressed=step.reading.distress is not None)


def maybe_erase(step: BoothStep) -> None:
    step.strike_turn()
    confirm(step)


def confirm(step: BoothStep) -> None:
    visit = step.visit
    step.enter(ConfirmingErasure(visit.phase, visit.unplayed, visit.turn, until=step.at + CONFIRM_SECONDS))
    step.say(Booth.CONFIRM_ERASE)


def heard(step: BoothStep) -> None:
    """Judge the reply. "No, don't keep it" and "carry on" could mean either, so the booth asks again."""
    phase, reading = known(step.visit.phase, ConfirmingErasure), step.reading
    requests, resumes, verdict = (
        reading.erasure is not None,
        reading.command is Command.RESUME,
        reading.consent.verdict,
    )
    # A yes that cut the question short may have been meant for the character.
    knows_the_question = step.words.typed or step.visit.question is not None or phase.asked_twice
    assents = verdict in ("yes", "goodbye")
    for_it = requests or (assents and knows_the_question)
    doubtful = requests and (verdict == "question" or reading.negates)
    against = resumes or verdict == "no" or doubtful
    if for_it != against:
        _settle(step, erases=for_it)
    elif phase.asked_twice:
        _settle(step, erases=requests)
    else:
        step.visit.phase = replace(phase, asked_twice=True, stands=requests or (assents and not resumes))
        step.say(Booth.CONFIRM_ERASE)


def silence(step: BoothStep) -> None:
    if step.visit.silences == 1:
        step.say(Booth.CONFIRM_ERASE)
    else:
        unanswered(step)


def unanswered(step: BoothStep) -> None:
    _settle(step, erases=known(step.visit.phase, ConfirmingErasure).stands)


def _settle(step: BoothStep, *, erases: bool) -> None:
    if erases:
        endings.forget(step)
    else:
        keep(step)


def keep(step: BoothStep) -> None:
    """Take up whatever the request interrupted."""
    phase = known(step.visit.phase, ConfirmingErasure)
    step.enter(phase.back_to)
    match phase.back_to:
        case Choosing():
            choosing.offer_menu(step)
        case Playing() if step.attempt.opened:
            roleplay.resume(step)
        case Playing():
            step.speak(*phase.unplayed or (direction.opening(step.attempt.scenario),))
        case Paused():
            step.say(Booth.PAUSED)
        case Checking(back_to):
            step.enter(Checking(back_to))  # This drops any waiting question about erasure.
            step.say(Booth.CHECK)
        case Reviewing():
            endings.give_review(step)
        case OfferingRetry():
            step.speak(*phase.unplayed or (Say(Booth.OFFER_RETRY),))
        case Leaving():
            step.speak(*phase.unplayed or (Say(Booth.FAREWELL),))
