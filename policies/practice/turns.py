"""Whose turn it is, and whom the learner is talking to: the character, or the booth.

A model answers an in-role turn as soon as it ends. Every other turn waits for its transcript. Every
transcript, however late, is checked for a request to erase, for distress and for a command.
"""

from pipeline.understanding import assent as consent
from pipeline.understanding.commands import Command, command
from policies.core.effects import End
from policies.core.events import Heard, Played, Pressed
from policies.practice import choosing, endings, forgetting, roleplay
from policies.practice.erasure import Level
from policies.practice.intents import QUESTIONS, Booth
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

LONGEST_TURN_SECONDS = 120
PAUSE_SECONDS = 180
MOST_MISSES = 3
DOUBTFUL_WORDS = 2  # a recogniser turns a cough into "Thank you"


def started(step: Step, number: int) -> None:
    if number >= step.visit.turn:
        step.note(turn=number, due=step.at + LONGEST_TURN_SECONDS)


def ended(step: Step, number: int) -> None:
    visit = step.visit
    if number != visit.turn or visit.due is None:
        return
    if isinstance(visit.phase, Playing) and step.attempt.opened:
        step.note(due=None, silences=0)
        roleplay.answer(step, number)


def heard(step: Step, words: Heard) -> None:
    if words.turn > step.visit.turn:
        started(step, words.turn)
    owed = words.turn == step.visit.turn and step.visit.due is not None
    if owed:
        step.note(due=None)
    if _is_noise(step, words):
        if owed:
            lost(step)
        return
    step.note(silences=0)
    if _is_erasure(step, words) or _is_command(step, words) or _is_distress(step, words):
        return
    if isinstance(step.visit.phase, Playing):
        roleplay.heard(step, words, owed=owed)
    elif owed:
        _answer_for_the_booth(step, words)


def lost(step: Step) -> None:
    """A turn brought nothing to act on, so whatever it cut short is taken up again."""
    visit = step.visit
    step.note(due=None, misses=visit.misses + 1)
    if visit.playing:
        return
    if visit.unplayed and visit.misses < MOST_MISSES and not isinstance(visit.phase, Reviewing):
        step.speak(*visit.unplayed)
    else:
        _fell_quiet(step)


def played(step: Step, event: Played) -> None:
    visit = step.visit
    if event.speech not in visit.unplayed:
        return
    if event.complete:
        step.note(unplayed=tuple(line for line in visit.unplayed if line != event.speech))
    if event.complete and event.speech.intent is Booth.NOTICE:
        step.note(told_what_is_stored=True)
    if event.speech == visit.lines[-1]:
        step.note(playing=False, quiet_since=step.at)
    if event.complete and event.speech.intent in QUESTIONS:
        step.note(question=visit.questions + 1, questions=visit.questions + 1)
    if event.speech.in_role:
        roleplay.played(step, event)
    if event.complete and not step.visit.playing and step.visit.due is None:
        _fell_quiet(step)


def pressed(step: Step, event: Pressed) -> None:
    visit = step.visit
    if event.question not in (None, visit.question):
        return
    step.note(silences=0)
    match visit.phase:
        case Choosing() if event.button == "talk":
            choosing.suggest_next(step, browsing=True)
        case Paused() if event.button != "no":
            roleplay.resume(step)
        case Playing() if event.button == "talk" and not visit.playing and visit.due is None:
            roleplay.hint(step)
        case _ if event.button != "talk":
            _answered(step, yes=event.button == "yes")


def _fell_quiet(step: Step) -> None:
    match step.visit.phase:
        case Leaving(reason):
            step.effects.append(End(reason))
        case Reviewing():
            endings.give_review(step)


def _is_noise(step: Step, words: Heard) -> bool:
    """A recogniser doubts many a lone word, so a doubted command or choice still stands."""
    if not words.text or (not words.typed and consent.is_backchannel(words.text)):
        return True
    if words.sure or len(words.text.split()) > DOUBTFUL_WORDS or command(words.text, step.kit.languages):
        return False
    if step.kit.erasure.level(words.text):
        return False
    return isinstance(step.visit.phase, Playing) or consent.harmless(words.text, step.kit.languages, "en")


def _is_erasure(step: Step, words: Heard) -> bool:
    """Distress may come in the same breath as the request, and neither may hide the other."""
    phase = step.visit.phase
    level = step.kit.erasure.level(words.text, sure=words.sure)
    if level is None or step.visit.forgotten:
        return False
    distress = _distress(step, words)
    confirming = isinstance(phase, ConfirmingErasure)
    echoes = confirming and words.text.endswith("?")  # "Erase this practice?"
    if (level == "clear" and not echoes) or distress == "clear":
        endings.forget(step, distressed=distress is not None)
    elif confirming:
        return False  # it is the answer
    elif distress:
        roleplay.strike(step, words.turn)
        _check(step, Checking(back_to=phase, may_want_erasure=True))
    else:
        roleplay.strike(step, words.turn)
        forgetting.ask(step)
    return True


def _distress(step: Step, words: Heard) -> Level:
    """In some phases there is no stopping to ask."""
    level = step.kit.watch.level(words.text)
    cannot_ask = isinstance(step.visit.phase, Checking | ConfirmingErasure | Reviewing | Leaving)
    return "clear" if level and cannot_ask else level


def _is_distress(step: Step, words: Heard) -> bool:
    phase = step.visit.phase
    level = _distress(step, words)
    if level is None or (isinstance(phase, Leaving) and phase.reason == "support"):
        return False
    roleplay.strike(step, words.turn)
    if level == "clear":
        endings.support(step, "the learner spoke of real distress")
    else:
        _check(step, Checking(back_to=phase))
    return True


def _check(step: Step, checking: Checking) -> None:
    step.decide("stepped out of the role", "it may have been real distress")
    step.enter(checking)
    step.say(Booth.CHECK)


def _is_command(step: Step, words: Heard) -> bool:
    """In role, "go on" and "never mind" are the learner's lines, so they are no commands there."""
    visit = step.visit
    asks_if_real = step.kit.listener.has("is_it_real", words.text)
    match Command.HUMAN if asks_if_real else command(words.text, step.kit.languages), visit.phase:
        case Command.STOP, Leaving(reason) if reason != "support":
            step.effects.append(End(reason))
        case Command.REPEAT, _ if not isinstance(visit.phase, Reviewing):
            roleplay.strike(step, words.turn)
            roleplay.repeat(step)
        case Command.STOP, Choosing() | Playing() | Paused() | Checking():
            roleplay.strike(step, words.turn)
            endings.look_back(step, "goodbye")
        case Command.STOP, OfferingRetry(reason):
            endings.leave(step, reason)
        case Command.START_OVER, Playing() | Paused() | OfferingRetry():
            roleplay.begin(step, step.attempt.scenario)
        case Command.HINT, Playing() | Paused():
            roleplay.strike(step, words.turn)
            step.enter(Playing())
            roleplay.hint(step)
        case Command.PAUSE, Playing() | Paused():
            roleplay.strike(step, words.turn)
            step.enter(Paused(min(step.at + PAUSE_SECONDS, max(visit.limit, step.at))))
            step.say(Booth.PAUSED)
        case Command.RESUME, Paused():
            roleplay.resume(step)
        case Command.RESUME, Checking():
            _answered(step, yes=True)
        case Command.HUMAN, Choosing() | Playing() | Paused():
            roleplay.strike(step, words.turn)
            step.say(Booth.NO_HUMAN, contact=step.kit.support_contact)
        case _:
            return False
    return True


def _answer_for_the_booth(step: Step, words: Heard) -> None:
    visit, languages = step.visit, step.kit.languages
    language = languages.detect(words.text) or "en"
    verdict = consent.judge(words.text, languages, lang=language if languages.get(language) else "en").verdict
    asked = all(line.intent in QUESTIONS for line in visit.unplayed) or words.typed
    match visit.phase:
        case Choosing():
            choosing.heard(step, words.text, verdict)
        case ConfirmingErasure(turn=turn) if words.turn > turn:
            forgetting.heard(step, words, verdict)
        case Checking() if step.kit.watch.reassures(words.text):
            _answered(step, yes=True)
        case Checking() | OfferingRetry() if verdict in ("no", "goodbye"):
            _answered(step, yes=False)
        case Checking() | OfferingRetry() if asked and verdict == "yes":
            _answered(step, yes=True)
        case OfferingRetry() if step.kit.listener.has("retry", words.text):
            _answered(step, yes=True)
        case Checking() | OfferingRetry() if asked and visit.misses:
            _answered(step, yes=False)
        case Checking() | OfferingRetry() if asked:
            step.note(misses=1)
            step.speak(visit.lines[-1])
        case Leaving(reason) if verdict == "goodbye" and reason != "support":
            step.effects.append(End(reason))
        case Paused() if words.typed:
            step.say(Booth.PAUSED)
        case _:
            lost(step)


def _answered(step: Step, *, yes: bool) -> None:
    match step.visit.phase:
        case Choosing():
            choosing.answered(step, yes=yes)
        case ConfirmingErasure():
            forgetting.answered(step, yes=yes)
        case Checking() if not yes:
            endings.support(step, "the learner did not say that they were all right")
        case Checking(back_to, may_want_erasure=True):
            step.note(phase=back_to, unplayed=())
            forgetting.ask(step)
        case Checking(back_to=Choosing()):
            choosing.offer_menu(step)
        case Checking(back_to=OfferingRetry() as offer):
            step.enter(offer)
            step.say(Booth.OFFER_RETRY)
        case Checking():
            roleplay.resume(step)
        case OfferingRetry(count=count) if yes:
            roleplay.retry(step, count)
        case OfferingRetry(reason):
            endings.leave(step, reason)
