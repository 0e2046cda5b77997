"""The visitor's side of a visit, where their speech or typing becomes events for the policy.

Turn-taking calls `stir` at the first hint of a voice, and then either `carry_on` or `begin`. A turn that
has begun is heard, `pause`s and `resume`s any number of times, and `end`s after a pause.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pipeline.audio.output import Output
from pipeline.engines.engine import Transcript, Turn
from pipeline.engines.failover import Failover
from pipeline.visit.early_reply import guess_reply
from pipeline.visit.inbox import Inbox, TurnBegan, TurnContinued, TurnFinished, TurnPaused
from pipeline.visit.narrator import Narrator
from policies.core import events
from policies.core.effects import Effect, Ruling
from policies.core.policy import Policy
from policies.core.reports import AnswerMissing, Decision
from policies.core.speech import Speech
from policies.core.state import Expect, State

RESUME_SECONDS = 0.9  # Speech this soon after the reply's first sound is the same turn, continued.
MAX_TYPED_CHARACTERS = 4000
TOO_LONG = f"That is over {MAX_TYPED_CHARACTERS:,} characters, so none of it was taken. Please shorten it."


@dataclass
class _Undo:
    """The state before the last turn was answered, for as long as that answer has changed nothing else."""

    state: State
    until: float = float("inf")


class VisitorTurns:
    def __init__(
        self,
        inbox: Inbox,
        engine: Failover,
        narrator: Narrator,
        output: Output,
        calm: asyncio.Event,
        state: Callable[[], State],
    ) -> None:
        self._inbox = inbox
        self._engine = engine
        self._narrator = narrator
        self._output = output
        self._calm = calm
        self._state = state
        self._started_at = 0.0
        self._silent_since: float | None = None
        self._hearing: asyncio.Task[Transcript] | None = None
        self._guessing: asyncio.Task[None] | None = None
        self._delivering: asyncio.Task[None] | None = None
        self._undo: _Undo | None = None

    @property
    def awaits_transcript(self) -> bool:
        return self._silent_since is not None and self._delivering is not None and not self._delivering.done()

    @property
    def just_answered(self) -> bool:
        """Return whether a voice now may be the last turn, resumed."""
        return self._undo is not None and time.monotonic() < self._undo.until + RESUME_SECONDS

    # What turn-taking calls.

    def stir(self) -> None:
        self._calm.clear()
        self._output.hold(self._narrator.in_mid_line or not self._narrator.line)

    def carry_on(self) -> None:
        """The doubt about a voice is over, so the kiosk may speak and its deadline may pass."""
        self._output.hold(False)
        self._calm.set()

    def begin(self, at: float, *, may_continue: bool) -> bool:
        """Begin a turn, and return whether it continues the last one."""
        undo, self._undo = self._undo, None
        self._silent_since = None
        if undo and may_continue and at < undo.until:
            if self._delivering:
                self._delivering.cancel()
            self._inbox.put(TurnContinued(undo.state))
            return True
        self._inbox.turn += 1
        self._started_at = at
        self._inbox.put(TurnBegan(self._inbox.turn))
        return False

    def hear(self, pcm: bytes) -> None:
        self._engine.hear(self._inbox.turn, pcm)

    def pause(self, on_device: Awaitable[Transcript]) -> None:
        turn = Turn(self._inbox.turn, on_device, decisive=self._state().expects is Expect.ANSWER)
        self._engine.take(turn)
        self._hearing = self._inbox.spawn(self._engine.transcribe(turn))
        self._inbox.put(TurnPaused(self._hearing))

    def resume(self) -> None:
        if self._hearing:
            self._hearing.cancel()
            self._hearing = None
        self._stop_guessing()
        self._narrator.drop_guesses()

    def end(self, silent_since: float) -> None:
        hearing, self._hearing = self._hearing, None
        if hearing:
            self._silent_since = silent_since
            self._inbox.put(TurnFinished(self._inbox.turn, self._started_at, hearing))

    # What the conductor calls, in the order of its queue.

    def begin_typed(self) -> int:
        """Typing outranks whatever the microphone was picking up. Return the turn's number."""
        self.resume()
        self._inbox.turn += 1
        return self._inbox.turn

    def hand_in_typed(self, text: str) -> None:
        typed = asyncio.get_running_loop().create_future()
        typed.set_result(Transcript(text))
        self._engine.take(Turn(self._inbox.turn, typed, typed=text))
        self._inbox.put(
            events.Heard(**self._inbox.stamp(), text=text, started_at=time.monotonic(), typed=True)
        )

    def start_on_reply(self, paused: TurnPaused, policy: Policy[Any]) -> None:
        if paused.hearing is self._hearing and not self._narrator.line:
            ended = events.TurnEnded(**self._inbox.stamp()) if self._engine.current.answers_early else None
            heard = partial(self._heard, TurnFinished(self._inbox.turn, self._started_at, paused.hearing))
            self._guessing = self._inbox.spawn(
                guess_reply(policy, self._state(), self._narrator, ended, heard)
            )

    def hand_in(self, finished: TurnFinished) -> None:
        self._stop_guessing()
        state = self._state()
        # What follows an answer to a question is judged by itself: a retraction must never be blended away.
        self._undo = _Undo(state) if state.question is None and finished.turn == self._inbox.turn else None
        self._delivering = self._inbox.spawn(self._deliver(finished))

    def reply_sounded(self) -> float | None:
        """Return how long the visitor has waited, if this is the first sound since their turn."""
        silent_since, self._silent_since = self._silent_since, None
        if silent_since is None:
            return None
        if self._undo:
            self._undo.until = time.monotonic() + RESUME_SECONDS
        return time.monotonic() - silent_since

    def note(self, event: events.Event, effects: Sequence[Effect]) -> None:
        """A turn cannot be taken back once anything but words has come of it."""
        of_this_turn = event.turn == self._inbox.turn and (
            isinstance(event, events.TurnEnded | events.Heard | events.Proposed)
            or (isinstance(event, events.Played) and not event.text)
        )
        only_words = all(isinstance(each, Speech | Ruling | Decision | AnswerMissing) for each in effects)
        if not (of_this_turn and only_words):
            self._undo = None

    def _stop_guessing(self) -> None:
        if self._guessing:
            self._guessing.cancel()

    async def _deliver(self, finished: TurnFinished) -> None:
        self._inbox.put(await self._heard(finished))

    async def _heard(self, finished: TurnFinished) -> events.Heard:
        words = await asyncio.shield(finished.hearing)
        stamp = self._inbox.stamp(finished.turn)
        return events.Heard(**stamp, text=words.text, sure=words.sure, started_at=finished.started_at)
