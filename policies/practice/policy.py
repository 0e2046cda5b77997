"""The practice policy: it hands each event to its rule, then works out what others may read of the state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from policies.core import events
from policies.core.effects import Effect, End
from policies.core.policy import Expect
from policies.core.speech import Say
from policies.practice import choosing, direction, endings, forgetting, roleplay, turns
from policies.practice.intents import Booth
from policies.practice.visit import (
    Checking,
    Choosing,
    ConfirmingErasure,
    Kit,
    Leaving,
    OfferingRetry,
    Paused,
    Playing,
    Reviewing,
    Step,
    Visit,
)

HINT_SECONDS = 20
ANSWER_SECONDS = 12
BROWSE_SECONDS = 5
LONGEST_LINE_SECONDS = 120  # a line that takes longer has been lost
MOST_SILENT_HINTS = 2


@dataclass(frozen=True)
class Practice:
    kit: Kit

    def background(self) -> Mapping[str, str]:
        return direction.BACKGROUND

    def start(self, event: events.Arrived) -> tuple[Visit, Sequence[Effect]]:
        limit = event.at + self.kit.visit_seconds
        visit = Visit(visit=event.visit, deadline=limit, phase=Choosing(), engine=event.engine, limit=limit)
        step = Step(visit, event.at, self.kit)
        choosing.welcome(step, event.choice)
        return _finish(step)

    def step(self, state: Visit, event: events.Event) -> tuple[Visit, Sequence[Effect]]:
        if event.visit != state.visit:
            return state, ()
        step = Step(state, event.at, self.kit)
        match event:
            case events.SpeechStarted():
                turns.started(step, event.turn)
            case events.TurnEnded():
                turns.ended(step, event.turn)
            case events.Heard():
                turns.heard(step, event)
            case events.Proposed():
                roleplay.proposed(step, event)
            case events.Played():
                turns.played(step, event)
            case events.Pressed():
                turns.pressed(step, event)
            case events.Reviewed():
                endings.reviewed(step, event.review)
            case events.FellBack():
                roleplay.fell_back(step)
            case events.DeadlinePassed():
                step.at = max(event.at, state.deadline)  # a timer may fire a hair early
                _deadline_passed(step)
            case events.Left():
                endings.left(step, event.reason)
        return _finish(step)


def _finish(step: Step) -> tuple[Visit, Sequence[Effect]]:
    step.note(expects=_expects(step.visit), deadline=max(step.at, _deadline(step.visit)))
    return step.visit, step.effects


def _expects(visit: Visit) -> Expect:
    if isinstance(visit.phase, Playing):
        return Expect.STORY
    asking = isinstance(visit.phase, Checking | ConfirmingErasure | OfferingRetry)
    return Expect.ANSWER if asking else Expect.REQUEST


def _cap(visit: Visit) -> float:
    """When this phase ends, however much is being said."""
    match visit.phase:
        case Reviewing(review=None, until=until) | Paused(until) | Leaving(until=until):
            return until
        case ConfirmingErasure(until=until):
            return until
        case Choosing() | Playing():
            return visit.limit
    return visit.limit + endings.CLOSING_SECONDS


def _deadline(visit: Visit) -> float:
    if visit.due is not None:
        return min(_cap(visit), visit.due)
    match visit.phase:
        case _ if visit.playing:
            patience = LONGEST_LINE_SECONDS
        case Paused() | Reviewing() | Leaving():
            return _cap(visit)
        case Playing():
            patience = HINT_SECONDS
        case Choosing(browsing=True):
            patience = BROWSE_SECONDS
        case _:
            patience = ANSWER_SECONDS
    return min(_cap(visit), visit.quiet_since + patience)


def _deadline_passed(step: Step) -> None:
    visit = step.visit
    if step.at >= _cap(visit):
        _out_of_time(step)
    elif visit.due is not None:
        turns.lost(step)
    elif visit.playing:
        endings.left(step, "fault")
    else:
        step.note(silences=visit.silences + 1)
        _silence(step)


def _out_of_time(step: Step) -> None:
    match step.visit.phase:
        case Reviewing(review=None):
            endings.reviewed(step, None)
        case Leaving(reason):
            step.effects.append(End(reason))
        case Checking():
            endings.support(step, "the learner did not say that they were all right")
        case ConfirmingErasure(stands=stands):
            forgetting.answered(step, yes=stands)
        case Paused():
            endings.look_back(step, "silence")
        case Playing() | Choosing():
            endings.look_back(step, "limit", Say(Booth.OUT_OF_TIME))
        case _:
            endings.left(step, "limit")


def _silence(step: Step) -> None:
    visit = step.visit
    match visit.phase:
        case Playing() if visit.silences <= MOST_SILENT_HINTS:
            roleplay.hint(step)
        case Playing():
            endings.look_back(step, "silence")
        case Choosing(browsing=True):
            choosing.answered(step, yes=True)
        case Choosing() if visit.silences == 1:
            choosing.suggest_next(step)
        case Checking():
            endings.support(step, "the learner did not say that they were all right")
        case ConfirmingErasure() if visit.silences == 1:
            step.say(Booth.CONFIRM_ERASE)
        case ConfirmingErasure(stands=stands):
            forgetting.answered(step, yes=stands)
        case OfferingRetry(reason):
            endings.leave(step, reason)
        case _:
            endings.leave(step, "silence")
