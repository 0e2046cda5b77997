"""What every conversation does with its events, whatever the mode.

It keeps track of the visitor's turns, the kiosk's lines and the deadline, and turns each event into cues for
the mode's table of transitions:

- A turn is answered once: as soon as it ends if the mode allows that, and otherwise when its words come.
- Words are looked at however late they come, since they may be a command, a no or a call for help.
- Every state has a deadline: for a turn's words, for a line's end, for a silence, or for the whole phase.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, Generic, TypeVar

from policies.core import events
from policies.core.effects import Effect
from policies.core.questions import judge_early_answer, open_question
from policies.core.speech import Speech
from policies.core.state import State
from policies.core.step import Step, VisitT
from policies.core.table import AnyCue, Cue

StepT = TypeVar("StepT", bound=Step[Any])

LONGEST_TURN_SECONDS = 120  # Turn-taking ends a turn well before this, leaving time to transcribe it.
LONGEST_LINE_SECONDS = 120  # A line that takes longer has been lost.

_BUTTONS = {"talk": Cue.TALK_BUTTON, "yes": Cue.YES_BUTTON, "no": Cue.NO_BUTTON}


class Dialogue(ABC, Generic[VisitT, StepT]):
    """A mode subclasses this, and fills in what is its own."""

    @abstractmethod
    def new_visit(self, event: events.Arrived) -> VisitT: ...

    @abstractmethod
    def new_step(self, visit: VisitT, event: events.Event) -> StepT: ...

    @abstractmethod
    def hear(self, step: StepT) -> Iterable[AnyCue]:
        """Take note of a turn's words, and list all that they could be, with the most pressing first."""

    @abstractmethod
    def is_question(self, step: StepT, line: Speech) -> bool:
        """Return whether this line, heard to its end, opens a yes-or-no question."""

    @abstractmethod
    def silence_ends(self, visit: VisitT) -> float:
        """Return the time at which the kiosk stops waiting if nobody speaks."""

    def consider(self, step: StepT, event: events.Proposed) -> Iterable[AnyCue]:
        """List a proposal's cues: its own class first, then the classes that it is a kind of."""
        return (*type(event.proposal).__mro__, events.Proposed)

    def finish(self, step: StepT, before: VisitT) -> None:
        """Apply any rule that holds for every step."""

    def start(self, event: events.Arrived) -> tuple[VisitT, Sequence[Effect]]:
        return self.step(self.new_visit(event), event)

    def step(self, state: VisitT, event: events.Event) -> tuple[VisitT, Sequence[Effect]]:
        if event.visit != state.id:
            return state, ()
        visit = copy(state)
        step = self.new_step(visit, event)
        match event:
            case events.SpeechStarted():
                _begin_turn(visit, event)
            case events.TurnEnded():
                if _is_unanswered(visit, event.turn):
                    step.follow(Cue.TURN_ENDED)
            case events.Heard():
                self._heard(step, event)
            case events.Played():
                self._played(step, event)
            case events.Pressed():
                _pressed(step, event)
            case events.Proposed():
                step.follow(*self.consider(step, event))
            case events.Resulted():
                step.follow(type(event.outcome))
            case events.FellBack():
                visit.engine = event.engine
                step.follow(events.FellBack)
            case events.DeadlinePassed():
                step.event = replace(event, at=max(event.at, state.deadline))  # A timer may fire early.
                _deadline_passed(step)
            case _:
                step.follow(type(event))
        self.finish(step, state)
        visit.deadline = max(step.at, self._deadline(visit))
        return visit, step.effects

    def _heard(self, step: StepT, words: events.Heard) -> None:
        visit = step.visit
        if words.turn > visit.turn:
            _begin_turn(visit, words)
        step.reply_owed, step.words_awaited = _is_unanswered(visit, words.turn), words.turn in visit.unheard
        visit.unheard -= {words.turn}
        if step.reply_owed:
            visit.due = visit.early_answer = None
        step.follow(*self.hear(step))

    def _played(self, step: StepT, played: events.Played) -> None:
        visit = step.visit
        if played.complete:
            visit.told |= {played.speech.intent}
            visit.unplayed = tuple(line for line in visit.unplayed if line != played.speech)
        if not visit.playing or played.speech != visit.lines[-1]:
            return
        visit.playing, visit.quiet_since = False, step.at
        if played.complete and self.is_question(step, played.speech):
            open_question(visit, step.at)
            step.follow(Cue.ASKED, Cue.SPOKE)
        else:
            step.follow(Cue.SPOKE)
        judge_early_answer(step)
        if played.complete and not visit.playing and visit.due is None:
            step.follow(Cue.QUIET)

    def _deadline(self, visit: VisitT) -> float:
        if visit.call == "connected":
            return visit.phase_ends  # The kiosk neither listens nor speaks during a call.
        if visit.due is not None:
            return visit.due if visit.may_overrun else min(visit.phase_ends, visit.due)
        if visit.playing:
            return min(visit.phase_ends, visit.quiet_since + LONGEST_LINE_SECONDS)
        return min(visit.phase_ends, self.silence_ends(visit))


def _begin_turn(visit: State, event: events.Event) -> None:
    if event.turn >= visit.turn:
        visit.turn, visit.due, visit.early_answer = event.turn, event.at + LONGEST_TURN_SECONDS, None
        visit.unheard |= {event.turn}


def _is_unanswered(visit: State, turn: int) -> bool:
    return turn == visit.turn and visit.due is not None


def _pressed(step: Step[Any], press: events.Pressed) -> None:
    if press.question in (None, step.visit.question):  # A touch on a closed question means nothing.
        step.follow(_BUTTONS[press.button])


def _deadline_passed(step: Step[Any]) -> None:
    visit = step.visit
    if step.at >= visit.phase_ends:
        step.follow(Cue.TIME_UP)
    elif visit.due is not None:
        visit.due = visit.early_answer = None
        step.follow(Cue.NOISE)
    elif visit.playing:
        step.event = events.Left(at=step.at, visit=visit.id, turn=visit.turn, reason="fault")
        step.follow(events.Left)
    else:
        if not visit.may_retract:  # Keeping quiet after a yes lets it stand, and is no sign of having gone.
            visit.silences += 1
        step.follow(Cue.SILENCE)
