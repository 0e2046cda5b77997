"""An emergency. It skips every dialogue, and the number to call comes first, because that is what helps."""

from dataclasses import replace

from policies.core.orders import RaiseAlarm, Told
from policies.core.reports import EmergencyReported
from policies.core.step import known
from policies.guards.emergencies import Danger
from policies.reception import turns
from policies.reception.endings import hang_up, leave
from policies.reception.lines import Line
from policies.reception.phases import Alarm
from policies.reception.prompts import disclosure
from policies.reception.saving import save_unfinished
from policies.reception.visit import DeskStep

ALARM_SECONDS = 20  # This only guards against an outcome that never comes.


def raise_alarm(step: DeskStep) -> None:
    step.emit(EmergencyReported(known(step.reading.emergency, Danger).value))
    hang_up(step)
    _give_number(step)
    step.emit(RaiseAlarm(step.desk.last_resort, step.words.text))
    save_unfinished(step)
    # With another alert under way, the next `Told` might be about either.
    step.enter(Alarm(Told("nobody") if step.visit.alerts_due else None, until=step.at + ALARM_SECONDS))


def told(step: DeskStep) -> None:
    alarm = known(step.visit.phase, Alarm)
    step.visit.phase = replace(alarm, told=alarm.told or step.outcome(Told))
    if not step.visit.playing:
        close(step)


def spoke(step: DeskStep) -> None:
    if known(step.visit.phase, Alarm).told and not step.visit.cut_short:
        close(step)


def heard_words(step: DeskStep) -> None:
    if known(step.visit.phase, Alarm).told:
        close(step)
    else:
        _give_number(step)


def heard_noise(step: DeskStep) -> None:
    if known(step.visit.phase, Alarm).told and not step.visit.playing:
        close(step)
    else:
        turns.heard_noise(step)


def close(step: DeskStep) -> None:
    contact, number, told = (
        step.desk.fallback,
        step.desk.emergency_number,
        known(step.visit.phase, Alarm).told,
    )
    if contact and told and told.who == "person":
        leave(step, "emergency", Line.ALARM_SENT, name=contact.name, number=number)
    elif told and told.who == "channel":
        leave(step, "emergency", Line.ALARM_POSTED, number=number)
    else:
        leave(step, "emergency", Line.ALARM_UNCONFIRMED, number=number, **disclosure(step))


def _give_number(step: DeskStep) -> None:
    step.say(Line.EMERGENCY, number=step.desk.emergency_number)
