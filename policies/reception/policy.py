"""The reception policy: it hands each event to its rule, then works out what others may read of the state."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace

from policies.core import events
from policies.core.effects import Effect
from policies.core.orders import Outcome, Saved, Told
from policies.core.policy import Expect
from policies.core.reports import Ending
from policies.core.speech import Speech
from policies.reception import calls, messages, replies, transfer, turns
from policies.reception.desk import Desk
from policies.reception.endings import alarm_answered, close_alarm, end, leave
from policies.reception.forgetting import forget_visitor, gives_way
from policies.reception.lines import Line
from policies.reception.prompts import disclosure, greet
from policies.reception.requests import proposed
from policies.reception.step import Step, line
from policies.reception.visit import (
    Alarm,
    Alerting,
    Correcting,
    Leaving,
    Offering,
    OnCall,
    Open,
    Pending,
    Ringing,
    Saving,
    Taking,
    Timed,
    Unready,
    Visit,
    YesOrNo,
)
from scenarios.languages.patterns import Languages

LONGEST_LINE_SECONDS = 120  # a line that takes longer has been lost
DICTATION_PATIENCE = 2  # people take longer over a message or a spelling

_AROUND_A_TRANSFER = (Offering, Pending, Ringing, Alerting, Alarm)
_ON_THE_HOSTS_TIME = (Ringing, OnCall, Alerting)


@dataclass(frozen=True)
class Reception:
    desk: Desk
    languages: Languages
    _: KW_ONLY
    visit_seconds: float
    silence_seconds: float
    yes_button: bool = False  # the visitor has a Yes to press, wired or on a screen
    half_duplex: bool = False  # nothing is heard while the kiosk speaks

    def background(self) -> Mapping[str, str]:
        return {"company": self.desk.company, "opening hours": self.desk.hours.spoken()}

    def start(self, event: events.Arrived) -> tuple[Visit, Sequence[Effect]]:
        limit = event.at + self.visit_seconds
        visit = Visit(
            visit=event.visit, deadline=limit, phase=Open(), now=event.now, limit=limit, engine=event.engine
        )
        step = Step(visit, event.at, self.desk, self.languages, self.yes_button, self.half_duplex)
        greet(step)
        return self._finish(step, visit)

    def step(self, state: Visit, event: events.Event) -> tuple[Visit, Sequence[Effect]]:
        if event.visit != state.visit:
            return state, ()
        step = Step(state, event.at, self.desk, self.languages, self.yes_button, self.half_duplex)
        match event:
            case events.SpeechStarted():
                turns.started(step, event.turn)
            case events.TurnEnded():
                turns.ended(step, event.turn)
                _disclose(step)
            case events.Heard():
                turns.heard(step, event)
                _disclose(step)
            case events.Proposed():
                proposed(step, event)
            case events.Played():
                turns.played(step, event)
            case events.Pressed():
                replies.pressed(step, event)
            case events.Resulted():
                _resulted(step, event.outcome)
            case events.FellBack():
                step.note(engine="local")
            case events.DeadlinePassed():
                step.at = max(event.at, state.deadline)  # a timer may fire a hair early
                _deadline_passed(step)
            case events.Left():
                _left(step, event.reason)
        return self._finish(step, state)

    def _finish(self, step: Step, before: Visit) -> tuple[Visit, Sequence[Effect]]:
        phases = (before.phase, step.visit.phase)
        hold = any(isinstance(phase, _AROUND_A_TRANSFER) for phase in phases)
        effects = [replace(e, hold=True) if hold and isinstance(e, Speech) else e for e in step.effects]
        if lines := tuple(effect for effect in effects if isinstance(effect, Speech)):
            step.note(lines=lines, playing=True, cut=False, quiet_since=step.at)
        was_waiting, is_waiting = (isinstance(phase, _ON_THE_HOSTS_TIME) for phase in phases)
        if was_waiting and not is_waiting:  # however long that took, there is time left for a message
            step.note(limit=max(step.visit.limit, step.at + self.visit_seconds / 2))
        phase = step.visit.phase
        step.note(expects=_expects(step.visit), may_retract=isinstance(phase, Pending | Ringing))
        finished = isinstance(phase, Leaving) and phase.reason != "emergency"
        step.note(finished=finished, deserted=finished or gives_way(step.visit))
        step.note(
            deadline=max(step.at, self._deadline(step.visit)),
            call="ringing"
            if isinstance(phase, Ringing)
            else "connected"
            if isinstance(phase, OnCall)
            else None,
        )
        return step.visit, effects

    def _deadline(self, visit: Visit) -> float:
        phase = visit.phase
        cap = phase.until if isinstance(phase, Timed) else visit.limit
        if isinstance(phase, OnCall):
            return cap
        if visit.turn.due is not None:
            # The visit's limit does not cut off a message that is being dictated.
            dictating = isinstance(phase, Taking) and visit.quiet_since < cap
            return visit.turn.due if dictating else min(cap, visit.turn.due)
        if visit.playing:
            return min(cap, visit.quiet_since + LONGEST_LINE_SECONDS)
        if isinstance(phase, Pending):
            return min(cap, phase.not_before)
        if isinstance(phase, Timed):
            return cap
        patience = DICTATION_PATIENCE if visit.expects is Expect.DICTATION else 1
        return min(cap, visit.quiet_since + patience * self.silence_seconds)


def _expects(visit: Visit) -> Expect:
    match visit.phase:
        case Taking() if visit.draft and visit.draft.missing[0] in ("reason", "reply_to"):
            return Expect.DICTATION
        case Taking() if visit.misses:
            return Expect.DICTATION
        case Open(Line.ASK_SPELLING) | Correcting():
            return Expect.DICTATION
    return Expect.ANSWER if isinstance(visit.phase, YesOrNo | Pending | Ringing) else Expect.REQUEST


def _disclose(step: Step) -> None:
    """Whoever talked over the greeting still hears that this is a machine, ahead of its first reply."""
    first = next((effect for effect in step.effects if isinstance(effect, Speech)), None)
    if step.visit.disclosed or first is None or first.intent in turns.DISCLOSURES:
        return
    if not isinstance(step.visit.phase, Alarm | Leaving):
        step.effects.insert(0, line(Line.NOTICE, **disclosure(step)))


def _resulted(step: Step, outcome: Outcome) -> None:
    visit, phase = step.visit, step.visit.phase
    if isinstance(outcome, Saved):
        step.note(saves_due=max(0, visit.saves_due - 1))
        if isinstance(phase, Saving) and not (outcome.on_disk and step.visit.saves_due):
            messages.saved(step, phase, on_disk=outcome.on_disk)
    elif isinstance(outcome, Told) and isinstance(phase, Alarm):
        alarm_answered(step, phase, outcome)
    else:
        if isinstance(outcome, Told):
            step.note(alerts_due=max(0, visit.alerts_due - 1))
        calls.resulted(step, outcome)


def _deadline_passed(step: Step) -> None:
    visit, phase = step.visit, step.visit.phase
    if isinstance(phase, Timed) and step.at >= phase.until:
        _phase_timed_out(step, phase)
    elif not isinstance(phase, Timed) and step.at >= visit.limit:
        leave(step, "limit", Line.GOODBYE_LIMIT)
    elif visit.turn.due is not None:
        turns.lost(step)
    elif visit.playing:
        end(step, "fault")
    elif isinstance(phase, Pending):
        transfer.pending_is_due(step, phase)
    elif isinstance(phase, Unready):
        end(step, "silence")
    elif visit.prompted:
        leave(step, "silence", Line.GOODBYE_SILENCE)
    else:
        forget_visitor(step)
        step.note(prompted=True)
        step.say(Line.STILL_THERE)
        messages.ask_whoever_is_there(step)


def _phase_timed_out(step: Step, phase: Timed) -> None:
    match phase:
        case Leaving():
            end(step, phase.reason)
        case Saving():
            messages.saved(step, phase, on_disk=False)
        case Alarm():
            close_alarm(step, phase)
        case _:
            calls.timed_out(step)


def _left(step: Step, reason: Ending) -> None:
    match step.visit.phase:
        case Offering() | Pending():
            step.decide("not transferred", "the visit ended first")
        case Leaving(reason=earlier) | Saving(then_leave=(earlier, _)) if reason == "left":
            reason = earlier
        case Alarm() if reason == "left":
            reason = "emergency"
        case Alerting():
            step.note(transferred=True)
    end(step, reason)
