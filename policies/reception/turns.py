"""Whose turn it is.

An ordinary turn is answered as soon as it ends. A turn that code must judge waits for its own transcript,
however slow the device is. Every transcript, however late, is checked for an emergency and for a command.
"""

from dataclasses import replace

from pipeline.understanding import assent as consent
from pipeline.understanding.commands import Command, desk_command
from pipeline.understanding.emergencies import emergency
from policies.core.events import Heard, Played
from policies.core.speech import Converse
from policies.reception import calls, messages, replies, transfer
from policies.reception.endings import close_alarm, end, leave, raise_alarm
from policies.reception.lines import Line
from policies.reception.prompts import ask, converse_freely, question
from policies.reception.step import Step, line
from policies.reception.visit import (
    Alarm,
    Delivering,
    Leaving,
    Offering,
    Open,
    Pending,
    Ringing,
    Taking,
    Timed,
    Turn,
    YesOrNo,
)

LONGEST_TURN_SECONDS = 120  # turn-taking ends a turn well before this, which leaves time to transcribe it
GRACE_SECONDS = 2.0
MOST_NOISES = 2  # in a row; after that, noise counts as silence
MOST_FRUITLESS = 5  # a television never stops, and never gets anywhere

ORDINARY = (Open, Taking, Delivering)
DISCLOSURES = (Line.GREET, Line.GREET_CLOSED, Line.NOT_SET_UP, Line.NOTICE)
_ENDS_WITH_A_QUESTION = (
    Line.HELP,
    Line.HELP_AGAIN,
    Line.HELP_MORE,
    Line.HELP_FIND,
    Line.IDENTIFY,
    Line.DECLINED,
)


def started(step: Step, number: int) -> None:
    if number >= step.visit.turn.number:
        turn = Turn(number, due=step.at + LONGEST_TURN_SECONDS)
        step.note(turn=turn, unheard=step.visit.unheard | {number}, declined=None)


def ended(step: Step, number: int) -> None:
    turn = step.visit.turn
    if number == turn.number and turn.due is not None and isinstance(step.visit.phase, ORDINARY):
        step.note(turn=replace(turn, due=None), prompted=False)
        converse_freely(step)


def heard(step: Step, words: Heard) -> None:
    if words.turn > step.visit.turn.number:
        started(step, words.turn)
    visit = step.visit
    owed = words.turn == visit.turn.number and visit.turn.due is not None
    step.note(unheard=visit.unheard - {words.turn})
    if owed:
        step.note(turn=Turn(words.turn))
    if words.text:
        _learn(step, words, owed)
        if _is_urgent(step, words) or _is_command(step, words, owed):
            return
    match phase := step.visit.phase:
        case Pending() if words.turn >= phase.turn:
            transfer.spoke_while_pending(step, phase, words)
        case Ringing() if words.turn >= phase.turn:
            calls.spoke_while_ringing(step, phase, words)
        case _ if owed:
            _answer(step, words)
        case _ if words.turn in visit.unheard and not _leaves_a_yes_standing(step, words):
            # A later turn has overtaken these words. They may be a no, so the question must be put again.
            step.note(question=None)


def lost(step: Step) -> None:
    """A turn brought no words: it was a noise, or its transcript never came."""
    visit = step.visit
    step.note(turn=Turn(visit.turn.number), noises=visit.noises + 1)
    if isinstance(visit.phase, Pending):
        transfer.pending_is_due(step, visit.phase)
    elif isinstance(visit.phase, Leaving):
        replies.finish_farewell(step, visit.phase)
    elif isinstance(visit.phase, Alarm) and visit.phase.told and not visit.playing:
        close_alarm(step, visit.phase)
    elif visit.playing or visit.noises >= MOST_NOISES:
        return
    elif visit.cut:
        replies.say_again(step)
    elif not isinstance(visit.phase, Timed):
        step.say(Line.NOT_CAUGHT)
        ask(step)


def played(step: Step, event: Played) -> None:
    visit = step.visit
    if event.complete and event.speech.intent in DISCLOSURES:
        step.note(disclosed=True)
    if not visit.playing or event.speech != visit.lines[-1]:
        return
    step.note(playing=False, cut=not event.complete, quiet_since=step.at)
    if isinstance(visit.phase, Open | Taking) and visit.fruitless >= MOST_FRUITLESS:
        step.decide("visit ended", f"{MOST_FRUITLESS} turns in a row led nowhere")
        leave(step, "limit", Line.GOODBYE_LOST)
    elif event.complete:
        _heard_out(step, event)
    if early := step.visit.turn.early:
        step.note(turn=Turn(early.turn))
        replies.judge(step, early)


def _heard_out(step: Step, event: Played) -> None:
    visit, phase = step.visit, step.visit.phase
    if isinstance(event.speech, Converse):
        _engine_replied(step, event)
    elif isinstance(phase, Leaving) and visit.turn.due is None:
        end(step, phase.reason)
    elif isinstance(phase, Alarm) and phase.told:
        close_alarm(step, phase)
    elif isinstance(phase, Delivering):
        step.enter(Delivering(instructed=True))
    elif isinstance(phase, YesOrNo) and _is_the_question(step, event):
        speaking = visit.unheard & {visit.turn.number} if visit.turn.due else frozenset()
        step.note(
            question=visit.questions + 1, questions=visit.questions + 1, asked_at=step.at, unheard=speaking
        )
        if isinstance(phase, Offering):
            transfer.offer_played(step, phase, event.text)


def _is_the_question(step: Step, event: Played) -> bool:
    asked = question(step)
    return asked is not None and (asked.intent, asked.facts) == (event.speech.intent, event.speech.facts)


def _engine_replied(step: Step, event: Played) -> None:
    """The engine proposed nothing, so the desk puts its own question, unless the engine has just done so."""
    if event.text:
        step.note(lines=(line(Line.REPEAT, words=event.text),))
    asked_already = event.text and event.speech.intent in _ENDS_WITH_A_QUESTION
    if asked_already or step.visit.turn.due is not None:
        return
    if isinstance(phase := step.visit.phase, Taking):
        messages.ask_again(step, phase)
    else:
        ask(step)


def _learn(step: Step, words: Heard, owed: bool) -> None:
    visit = step.visit
    step.note(noises=0, prompted=False)
    if visit.engine == "realtime":
        step.note(language=step.languages.detect(words.text) or visit.language)
    dictating = isinstance(visit.phase, Taking) and (owed or visit.allowed)
    draft = visit.draft
    if dictating and draft and draft.missing[0] == "reason" and not desk_command(words.text, step.languages):
        step.note(draft=replace(draft, overheard=words.text))


def _is_urgent(step: Step, words: Heard) -> bool:
    phase = step.visit.phase
    if isinstance(phase, Alarm) or (isinstance(phase, Leaving) and phase.reason == "emergency"):
        return False
    if reason := emergency(words.text, step.languages):
        raise_alarm(step, reason, words.text)
    return reason is not None


def _is_command(step: Step, words: Heard, owed: bool) -> bool:
    given = desk_command(words.text, step.languages)
    if given in (Command.REPEAT, Command.PAUSE) and not owed and not isinstance(step.visit.phase, Pending):
        return False  # the engine has answered this turn already, in its own way
    return given is not None and replies.obey(step, given)


def _answer(step: Step, words: Heard) -> None:
    visit = step.visit
    if not words.text:
        # After a cough, the answer often follows at once, so give it a moment before speaking.
        step.note(turn=Turn(words.turn, due=step.at + (0 if visit.cut else GRACE_SECONDS)))
    elif isinstance(visit.phase, YesOrNo) and visit.playing and _could_be_yes(step, words):
        step.note(turn=Turn(words.turn, due=step.at + GRACE_SECONDS, early=words))
    elif consent.is_backchannel(words.text) and (visit.playing or visit.cut) and not words.typed:
        lost(step)
    elif isinstance(visit.phase, ORDINARY) or _changed_their_mind(step, words):
        converse_freely(step)
    else:
        replies.judge(step, words)


def _leaves_a_yes_standing(step: Step, words: Heard) -> bool:
    return consent.is_backchannel(words.text) or replies.verdict_of(step, words) == "yes"


def _could_be_yes(step: Step, words: Heard) -> bool:
    return replies.verdict_of(step, words) in ("yes", "vague")


def _changed_their_mind(step: Step, words: Heard) -> bool:
    """Someone who speaks up over a goodbye, with more than a goodbye of their own, is not sent away."""
    phase = step.visit.phase
    if not isinstance(phase, Leaving) or phase.reason not in ("goodbye", "silence") or not step.desk.set_up:
        return False
    polite = consent.harmless(words.text, step.languages, step.visit.language)
    if polite or replies.verdict_of(step, words) == "goodbye":
        return False
    step.enter(Open())
    return True
