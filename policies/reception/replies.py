"""What the visitor's words and buttons mean, in the phases in which code must judge them."""

from dataclasses import replace

from pipeline.understanding import assent as consent
from pipeline.understanding.commands import Command
from policies.core.events import Heard, Pressed
from policies.core.proposals import TakeMessage
from policies.core.speech import Say
from policies.reception import calls, messages, transfer
from policies.reception.endings import close_alarm, end, hang_up, leave
from policies.reception.forgetting import forget_visitor
from policies.reception.lines import Line
from policies.reception.prompts import ask, converse, hear_unclear
from policies.reception.requests import ask_for_human, change_subject
from policies.reception.step import Step
from policies.reception.visit import (
    Alarm,
    Alerting,
    Correcting,
    Leaving,
    Offering,
    OfferingMessage,
    OnCall,
    Open,
    Pending,
    ReadingBack,
    Ringing,
    Saving,
    Unready,
)


def judge(step: Step, words: Heard) -> None:
    match phase := step.visit.phase:
        case Offering():
            transfer.replied(step, phase, words)
        case OfferingMessage() | ReadingBack() | Correcting():
            _about_a_message(step, phase, words)
        case Alarm(told=None):
            step.say(Line.EMERGENCY, number=step.desk.emergency_number)
        case Alarm():
            close_alarm(step, phase)
        case Leaving():
            finish_farewell(step, phase)
        case Unready():
            leave(step, "goodbye", Line.NOT_SET_UP)


def verdict_of(step: Step, words: Heard) -> str:
    return consent.judge(words.text, step.languages, lang=step.visit.language, sure=words.sure).verdict


def finish_farewell(step: Step, phase: Leaving) -> None:
    """A farewell that was talked over is said once more, so that it is heard to its end."""
    if step.visit.playing:
        return
    if phase.repeated or not step.visit.cut:
        end(step, phase.reason)
    else:
        step.enter(replace(phase, repeated=True))
        step.speak(*step.visit.lines)


def say_again(step: Step) -> None:
    """Say the last lines again. They end with the present question, which thereby opens afresh."""
    lines = step.visit.lines
    if lines and all(isinstance(said, Say) for said in lines):
        step.speak(*lines)
    else:
        ask(step)


def obey(step: Step, command: Command) -> bool:
    """Carry out a command, if it means anything in this phase."""
    phase = step.visit.phase
    if isinstance(phase, Leaving) and command is Command.REPEAT:
        say_again(step)
        return True
    if isinstance(phase, Alarm | Alerting | Saving | OnCall | Unready | Leaving):
        return False
    match command:
        case Command.REPEAT if isinstance(phase, Pending):
            step.enter(phase.offer)
            ask(step)
        case Command.REPEAT if isinstance(phase, ReadingBack):
            step.enter(ReadingBack())
            ask(step)
        case Command.REPEAT:
            say_again(step)
        case Command.HUMAN:
            hang_up(step)
            if isinstance(phase, Ringing):
                step.enter(Open())
            ask_for_human(step)
        case Command.START_OVER:
            _start_over(step)
            step.say(Line.STARTING_OVER)
            ask(step)
        case Command.STOP | Command.WITHDRAW | Command.FORGET if isinstance(phase, messages.DRAFTING):
            messages.withdraw(step)
        case Command.PAUSE if not isinstance(phase, Offering | Pending | Ringing):
            step.say(Line.TAKE_YOUR_TIME)
        case _:
            return False
    return True


def pressed(step: Step, press: Pressed) -> None:
    if press.button == "talk":
        _pressed_talk(step)
    elif press.question not in (None, step.visit.question):
        return  # a touch on a question that has since closed
    elif press.button == "no":
        _pressed_no(step)
    elif step.visit.question is not None:
        _pressed_yes(step)


def _pressed_talk(step: Step) -> None:
    """It never consents. It hangs up, and it may be the next visitor who pressed it."""
    match step.visit.phase:
        case Pending() | Ringing():
            forget_visitor(step)
            _pressed_no(step)
        case OnCall():
            leave(step, "transferred", Line.GOODBYE)


def _pressed_yes(step: Step) -> None:
    match phase := step.visit.phase:
        case Offering():
            transfer.pressed_yes(step, phase)
        case OfferingMessage():
            messages.take(step, TakeMessage())
        case ReadingBack():
            messages.send(step, complete=True)


def _pressed_no(step: Step) -> None:
    match step.visit.phase:
        case Offering(person) | Pending(Offering(person)):
            transfer.refused(step, person, "a button was pressed")
            ask(step)
        case Ringing():
            calls.cancel(step)
        case OfferingMessage():
            step.enter(Open(Line.ASK_MORE))
            ask(step)
        case ReadingBack():
            step.enter(Correcting())
            ask(step)


def _about_a_message(step: Step, phase: OfferingMessage | ReadingBack | Correcting, words: Heard) -> None:
    verdict = verdict_of(step, words)
    said = (words.text, step.languages, step.visit.language)
    approved = isinstance(phase, ReadingBack) and words.sure and consent.approves(*said)
    if approved and transfer.answers_question(step, words):
        messages.send(step, complete=True, leaving=verdict == "goodbye")
    elif verdict == "goodbye":
        if isinstance(phase, ReadingBack) and consent.cancels(*said):
            step.enter(Correcting())  # "no, leave it, bye" declines the read-back
        leave(step, "goodbye", Line.GOODBYE)
    elif isinstance(phase, OfferingMessage):
        wants_the_person = any(language.occurs("asks_transfer", words.text) for language in step.languages)
        _answered_message_offer(step, phase, "vague" if verdict == "yes" and wants_the_person else verdict)
    elif isinstance(phase, Correcting) and verdict != "yes":
        messages.hear_correction(step)
    elif isinstance(phase, Correcting):
        step.enter(ReadingBack())
        ask(step)
    elif verdict == "yes" and not transfer.answers_question(step, words):
        ask(step)
    else:
        messages.answered_read_back(step, phase, verdict)


def _answered_message_offer(step: Step, phase: OfferingMessage, verdict: str) -> None:
    if verdict == "yes":
        messages.take(step, TakeMessage())
    elif verdict == "no":
        step.enter(Open(Line.ASK_MORE))
        converse(step, Line.DECLINED)
    else:
        step.enter(replace(phase, unclear=phase.unclear + 1))
        hear_unclear(step, phase.unclear + 1, verdict, message_for=phase.person.name)


def _start_over(step: Step) -> None:
    hang_up(step)
    change_subject(step)
    if step.visit.draft:
        step.decide("message not sent", "the visitor started over")
    step.note(among=(), misses=0, discussed=None, attempt=None, draft=None, fruitless=0)
    forget_visitor(step)
    step.enter(Open())
