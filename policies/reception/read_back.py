"""Reading a message back, correcting it, and saying that it is saved only once it is on the disk."""

from policies.core.orders import Saved
from policies.core.questions import answers_the_question
from policies.core.reports import Ending
from policies.core.step import known
from policies.reception.endings import leave, say_goodbye
from policies.reception.forgetting import forget_visitor
from policies.reception.lines import Line, line
from policies.reception.messages import withdraw
from policies.reception.phases import Correcting, Open, ReadingBack, Saving
from policies.reception.prompts import MOST_UNCLEAR, ask, ask_in, converse, details
from policies.reception.saving import SAVING_SECONDS, save_draft
from policies.reception.visit import DeskStep, Draft


def answered(step: DeskStep) -> None:
    """Sending rings nobody, so "perfect, thanks, bye" is enough here."""
    reading, verdict = step.reading, step.reading.consent.verdict
    unclear = known(step.visit.phase, ReadingBack).unclear
    approved = verdict == "yes" or (reading.approves and step.words.sure)
    if approved and answers_the_question(step):
        _send(step, complete=True, leaving=verdict == "goodbye")
    elif verdict == "goodbye":
        if reading.cancels:
            step.enter(Correcting())  # "No, leave it, bye" declines the read-back.
        say_goodbye(step)
    elif verdict == "yes":
        ask(step)
    elif verdict != "no" and unclear >= MOST_UNCLEAR:
        _send(step, complete=False)
    else:
        step.enter(Correcting() if verdict == "no" else ReadingBack(unclear + 1))
        hear_correction(step)


def pressed_yes(step: DeskStep) -> None:
    if step.visit.question is not None:
        _send(step, complete=True)


def pressed_no(step: DeskStep) -> None:
    ask_in(step, Correcting())


def read_again(step: DeskStep) -> None:
    ask_in(step, ReadingBack())


def hear_correction(step: DeskStep) -> None:
    converse(step, Line.NOTE_CORRECTION, **details(step.visit.draft or Draft()))


def save_answered(step: DeskStep) -> None:
    step.visit.saves_due = max(0, step.visit.saves_due - 1)


def saved(step: DeskStep) -> None:
    """With several messages on their way, the desk speaks when the last is saved or when any fails."""
    save_answered(step)
    on_disk = step.outcome(Saved).on_disk
    if not (on_disk and step.visit.saves_due):
        _tell_result(step, on_disk=on_disk)


def not_saved(step: DeskStep) -> None:
    _tell_result(step, on_disk=False)


def _send(step: DeskStep, *, complete: bool, leaving: bool = False) -> None:
    if message := save_draft(step, complete=complete):
        success = Line.SAVED if complete else Line.SAVED_UNFINISHED
        farewell: tuple[Ending, Line] | None = ("goodbye", Line.GOODBYE) if leaving else None
        step.enter(Saving(message.to, success, (), farewell, until=step.at + SAVING_SECONDS))
    else:
        withdraw(step)


def _tell_result(step: DeskStep, *, on_disk: bool) -> None:
    saving = known(step.visit.phase, Saving)
    success = Line.SAVED_ON_SCREEN if step.desk.demonstration else saving.success
    forget_visitor(step)
    step.speak(*saving.before, line(success if on_disk else Line.NOT_SAVED, name=saving.person.name))
    step.enter(Open(Line.ASK_MORE))
    step.visit.fruitless = 0
    if saving.then_leave:
        leave(step, *saving.then_leave)
    else:
        ask(step)
