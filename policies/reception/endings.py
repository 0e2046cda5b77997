"""How a visit ends. Whichever way it does, what the visitor has left is delivered and no phone rings on."""

from dataclasses import replace

from policies.core.events import Left
from policies.core.orders import HangUp
from policies.core.reports import Ending, TransferOutcome
from policies.core.state import Leaving
from policies.core.step import known
from policies.reception.forgetting import forget_visitor
from policies.reception.lines import Line
from policies.reception.phases import Alarm, Alerting, Offering, OnCall, Open, Pending, Ringing, Saving
from policies.reception.prompts import converse_freely
from policies.reception.saving import SAVING_SECONDS, save_unfinished
from policies.reception.visit import DeskStep

FAREWELL_SECONDS = 60  # This only guards against a line that never ends.


def leave(step: DeskStep, reason: Ending, farewell: Line | None, **facts: str) -> None:
    """End the visit once the farewell has played. Without one, the line just said serves."""
    hang_up(step)
    forget_visitor(step)
    if (saved := save_unfinished(step)) and farewell and reason in ("goodbye", "limit"):
        then_leave = reason, Line.GOODBYE if reason == "goodbye" else farewell
        step.enter(Saving(saved.to, Line.SAVED_UNFINISHED, (), then_leave, until=step.at + SAVING_SECONDS))
        return
    step.enter(Leaving(reason, until=step.at + FAREWELL_SECONDS))
    if farewell:
        step.say(farewell, **facts)


def say_goodbye(step: DeskStep) -> None:
    leave(step, "goodbye", Line.GOODBYE)


def out_of_time(step: DeskStep) -> None:
    leave(step, "limit", Line.GOODBYE_LIMIT)


def turn_away(step: DeskStep) -> None:
    leave(step, "goodbye", Line.NOT_SET_UP)


def spoke_over_farewell(step: DeskStep) -> None:
    """Someone who speaks up with more than thanks or a goodbye of their own is not sent away."""
    reading, reason = step.reading, known(step.visit.phase, Leaving).reason
    polite = reading.harmless or reading.consent.verdict == "goodbye"
    if reason in ("goodbye", "silence") and step.desk.set_up and not polite:
        step.enter(Open())
        converse_freely(step)
    else:
        finish_farewell(step)


def finish_farewell(step: DeskStep) -> None:
    """A farewell that was talked over is said once more, so that it is heard to its end."""
    visit, leaving = step.visit, known(step.visit.phase, Leaving)
    if visit.cut_short and not leaving.repeated:
        step.enter(replace(leaving, repeated=True))
        step.speak(*visit.lines)
    elif not visit.playing:
        end(step)


def end(step: DeskStep) -> None:
    phase = step.visit.phase
    _end_now(step, phase.reason if isinstance(phase, Leaving) else "silence")


def left(step: DeskStep) -> None:
    reason = known(step.event, Left).reason
    match step.visit.phase:
        case Offering() | Pending():
            step.decide("not transferred", "the visit ended first")
        case Leaving(earlier) | Saving(then_leave=(earlier, _)) if reason == "left":
            reason = earlier
        case Alarm() if reason == "left":
            reason = "emergency"
        case Alerting():
            step.visit.transferred = True
    _end_now(step, reason)


def hang_up(step: DeskStep) -> None:
    phase = step.visit.phase
    if isinstance(phase, Ringing):
        step.emit(TransferOutcome(phase.person.name, "cancelled"))
    if isinstance(phase, Ringing | OnCall):
        step.emit(HangUp())


def _end_now(step: DeskStep, reason: Ending) -> None:
    hang_up(step)
    save_unfinished(step)
    if step.visit.transferred and reason in ("goodbye", "silence", "left"):
        reason = "transferred"
    step.enter(Leaving(reason, until=step.at))
    step.end(reason)
