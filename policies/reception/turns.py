"""Keeping the conversation going when a turn brings no errand: noise, silence, repeats and small talk."""

from policies.core.events import Played
from policies.core.proposals import TakeMessage
from policies.core.questions import GRACE_SECONDS
from policies.core.speech import Converse, Say
from policies.core.state import Timed
from policies.core.step import known
from policies.reception import messages
from policies.reception.endings import leave
from policies.reception.forgetting import forget_visitor
from policies.reception.lines import Line, line
from policies.reception.phases import Delivering, Open, Taking
from policies.reception.prompts import ask, converse_freely
from policies.reception.proposals import NOT_GIVEN
from policies.reception.visit import DeskStep

TRANSCRIPT_SECONDS = 15  # Even the longest turn has been transcribed by then.
MOST_NOISES = 2  # After more noises in a row, noise counts as silence.
MOST_FRUITLESS = 5  # A television never stops, and never gets anywhere.

_END_WITH_A_QUESTION = (
    Line.HELP,
    Line.HELP_AGAIN,
    Line.HELP_MORE,
    Line.HELP_FIND,
    Line.IDENTIFY,
    Line.DECLINED,
)


def answer_early(step: DeskStep) -> None:
    """If the visit's limit could come before the words of a dictation, the desk waits for those instead."""
    if not step.visit.may_overrun or step.at + TRANSCRIPT_SECONDS < step.visit.limit:
        step.answer_without_words()
        converse_freely(step)


def spoke(step: DeskStep) -> None:
    visit, played = step.visit, known(step.event, Played)
    if isinstance(visit.phase, Open | Taking) and visit.fruitless >= MOST_FRUITLESS:
        step.decide("visit ended", f"{MOST_FRUITLESS} turns in a row led nowhere")
        leave(step, "limit", Line.GOODBYE_LOST)
    elif played.complete and isinstance(played.speech, Converse):
        _engine_replied(step, played)
    elif played.complete and isinstance(visit.phase, Delivering):
        step.enter(Delivering(instructed=True))


def _engine_replied(step: DeskStep, played: Played) -> None:
    """The engine proposed nothing, so the desk puts its own question, unless the engine has just done so."""
    if played.text:
        step.visit.lines = (line(Line.REPEAT, words=played.text),)
    asked_already = played.text and played.speech.intent in _END_WITH_A_QUESTION
    if asked_already or step.visit.due is not None:
        return
    if isinstance(step.visit.phase, Taking):
        messages.ask_again(step)
    else:
        ask(step)


def wait_for_words(step: DeskStep) -> None:
    """After a cough the answer often follows at once, so the desk gives it a moment before speaking."""
    step.visit.due = step.at + (0 if step.visit.cut_short else GRACE_SECONDS)


def heard_noise(step: DeskStep) -> None:
    visit = step.visit
    if visit.playing or visit.misses > MOST_NOISES:
        return
    if visit.cut_short:
        say_again(step)
    elif not isinstance(visit.phase, Timed):
        step.say(Line.NOT_CAUGHT)
        ask(step)


def say_again(step: DeskStep) -> None:
    """The last lines end with the present question, which thereby opens afresh."""
    if all(isinstance(said, Say) for said in step.visit.lines):
        step.speak(*step.visit.lines)
    else:
        ask(step)


def give_time(step: DeskStep) -> None:
    step.say(Line.TAKE_YOUR_TIME)


def silence(step: DeskStep) -> None:
    """The desk asks once more, but of whoever may be there now."""
    visit = step.visit
    if visit.silences > 1:
        leave(step, "silence", Line.GOODBYE_SILENCE)
        return
    forget_visitor(step)
    step.say(Line.STILL_THERE)
    left_behind = isinstance(visit.phase, Taking) and visit.draft and visit.draft.left_behind
    if left_behind and visit.next_detail == "sender":
        # Nobody is asked to put their name to a message that may be someone else's.
        messages.take(step, TakeMessage(sender=NOT_GIVEN))
    else:
        ask(step)
