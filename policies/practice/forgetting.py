"""A request to erase the practice, in whatever phase it comes, and the question that settles a doubtful one.

If the request is the learner's last word, it stands: someone who has asked and walked off must not be stored
for want of an answer.
"""

from dataclasses import replace

from pipeline.understanding.commands import Command, command
from policies.core.events import Heard
from policies.core.speech import Say
from policies.guards.consent import Verdict
from policies.practice import choosing, direction, endings, roleplay
from policies.practice.intents import Booth
from policies.practice.visit import (
    Checking,
    Choosing,
    ConfirmingErasure,
    Leaving,
    OfferingRetry,
    Paused,
    Playing,
    Reviewing,
    Step,
)

CONFIRM_SECONDS = 60


def ask(step: Step) -> None:
    visit = step.visit
    step.enter(ConfirmingErasure(visit.phase, visit.unplayed, visit.turn, until=step.at + CONFIRM_SECONDS))
    step.say(Booth.CONFIRM_ERASE)


def heard(step: Step, words: Heard, verdict: Verdict) -> None:
    """A reply to the question. "No, don't keep it" and "carry on" could mean either, so it is asked again."""
    phase = step.visit.phase
    assert isinstance(phase, ConfirmingErasure)
    requests = step.kit.erasure.level(words.text) is not None
    resumes = command(words.text, step.kit.languages) is Command.RESUME
    # A yes that cut the question short may have been meant for the character.
    knows_the_question = words.typed or step.visit.question is not None or phase.asked_twice
    assents = verdict in ("yes", "goodbye")
    for_it = requests or (assents and knows_the_question)
    doubtful = requests and (verdict == "question" or step.kit.erasure.negates(words.text))
    against = resumes or verdict == "no" or doubtful
    if for_it != against:
        answered(step, yes=for_it)
    elif phase.asked_twice:
        answered(step, yes=requests)
    else:
        step.note(phase=replace(phase, asked_twice=True, stands=requests or (assents and not resumes)))
        step.say(Booth.CONFIRM_ERASE)


def answered(step: Step, *, yes: bool) -> None:
    phase = step.visit.phase
    assert isinstance(phase, ConfirmingErasure)
    if yes:
        endings.forget(step)
        return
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
            step.enter(Checking(back_to))  # with no question of erasing left to wait for it
            step.say(Booth.CHECK)
        case Reviewing():
            endings.give_review(step)
        case OfferingRetry():
            step.speak(*phase.unplayed or (Say(Booth.OFFER_RETRY),))
        case Leaving():
            step.speak(*phase.unplayed or (Say(Booth.FAREWELL),))
