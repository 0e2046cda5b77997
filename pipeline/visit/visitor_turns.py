"""The visitor's side of a visit: turns their speech or typing into events for the policy.

Turn-taking calls `stir` at the first hint of a voice, and then either `false_alarm` or `begin`. A turn that
has begun is heard, `pause`s and `resume`s any number of times, and `end`s after a pause.
"""

import asyncio
import time
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pipeline.audio.output import Output
from pipeline.engines.engine import Transcript, Turn
from pipeline.visit.early_reply import foresee
from policies.core import events
from policies.core.effects import Effect, Ruling
from policies.core.policy import Expect, State
from policies.core.reports import AnswerMissing, Decision, ReplyTimed, TurnHeard, TurnRefused
from policies.core.speech import Speech

if TYPE_CHECKING:
    from pipeline.visit.conductor import Conductor

RESUME_SECONDS = 0.9  # speech this soon after the reply's first sound is the same turn, continued
MAX_TYPED_CHARACTERS = 4000
TOO_LONG = f"That is over {MAX_TYPED_CHARACTERS:,} characters, so none of it was taken. Please shorten it."


@dataclass
class _Undo:
    """The state before the last turn was answered, for as long as that answer has changed nothing else."""

    state: State
    until: float = float("inf")


class VisitorTurns:
    def __init__(self, conductor: "Conductor", output: Output) -> None:
        self.turn = 0
        self._conductor = conductor
        self._output = output
        self._started_at = 0.0
        self._silent_since: float | None = None
        self._hearing: asyncio.Task[Transcript] | None = None
        self._guessing: asyncio.Task[None] | None = None
        self._delivering: asyncio.Task[None] | None = None
        self._undo: _Undo | None = None

    @property
    def awaits_transcript(self) -> bool:
        """Whether the policy has yet to answer a turn that has ended."""
        return self._silent_since is not None and self._delivering is not None and not self._delivering.done()

    @property
    def just_answered(self) -> bool:
        """Whether a voice now may be the last turn, resumed."""
        return self._undo is not None and time.monotonic() < self._undo.until + RESUME_SECONDS

    def type(self, text: str) -> None:
        if len(text) > MAX_TYPED_CHARACTERS:
            self._conductor.later(self._refuse)
        else:
            self._conductor.later(partial(self._read, " ".join(text.split())))

    def stir(self) -> None:
        self._conductor.calm.clear()
        self._output.hold(self._conductor.narrator.in_mid_line or not self._conductor.narrator.line)

    def false_alarm(self) -> None:
        self._output.hold(False)
        self._conductor.calm.set()

    def begin(self, at: float, *, may_continue: bool) -> bool:
        """Returns whether this continues the last turn."""
        undo, self._undo = self._undo, None
        self._silent_since = None
        if undo and may_continue and at < undo.until:
            if self._delivering:
                self._delivering.cancel()
            self._conductor.later(partial(self._rewind, undo.state))
            return True
        self.turn += 1
        self._started_at = at
        self._conductor.later(partial(self._take_over, self.turn, spare_last_words=True))
        return False

    def hear(self, pcm: bytes) -> None:
        self._conductor.engine.hear(self.turn, pcm)

    def pause(self, on_device: Awaitable[Transcript]) -> None:
        conductor = self._conductor
        turn = Turn(self.turn, on_device, decisive=conductor.state.expects is Expect.ANSWER)
        conductor.engine.take(turn)
        self._hearing = conductor.spawn(conductor.engine.transcribe(turn))
        conductor.later(partial(self._guess, self._hearing))

    def resume(self) -> None:
        if self._hearing:
            self._hearing.cancel()
            self._hearing = None
        self._stop_guessing()
        self._conductor.narrator.drop_guesses()

    def end(self, silent_since: float) -> None:
        hearing, self._hearing = self._hearing, None
        if hearing:
            self._silent_since = silent_since
            self._conductor.later(partial(self._hand_in, self.turn, self._started_at, hearing))

    def reply_sounded(self) -> None:
        if self._silent_since is not None:
            self._conductor.publish(ReplyTimed(round(time.monotonic() - self._silent_since, 3)))
            self._silent_since = None
            if self._undo:
                self._undo.until = time.monotonic() + RESUME_SECONDS

    def note(self, event: events.Event, effects: Sequence[Effect]) -> None:
        """A turn cannot be taken back once anything but words has come of it."""
        of_this_turn = event.turn == self.turn and (
            isinstance(event, events.TurnEnded | events.Heard | events.Proposed)
            or (isinstance(event, events.Played) and not event.text)
        )
        only_words = all(isinstance(effect, Speech | Ruling | Decision | AnswerMissing) for effect in effects)
        if not (of_this_turn and only_words):
            self._undo = None

    async def _take_over(self, turn: int, *, spare_last_words: bool) -> None:
        await self._conductor.narrator.interrupt(spare_last_words=spare_last_words)
        self._conductor.narrator.drop_guesses()
        await self._conductor.step(events.SpeechStarted(**self._conductor.stamp(turn)))
        self.false_alarm()

    async def _rewind(self, state: State) -> None:
        await self._conductor.narrator.hush()
        self._conductor.narrator.drop_guesses()
        self._conductor.state = state
        self.false_alarm()

    async def _refuse(self) -> None:
        self._conductor.publish(TurnRefused(TOO_LONG))

    async def _read(self, text: str) -> None:
        conductor = self._conductor
        self.resume()  # typing outranks whatever the microphone was picking up
        self.turn += 1
        await self._take_over(self.turn, spare_last_words=False)
        typed = asyncio.get_running_loop().create_future()
        typed.set_result(Transcript(text))
        conductor.engine.take(Turn(self.turn, typed, typed=text))
        heard = events.Heard(**conductor.stamp(), text=text, started_at=time.monotonic(), typed=True)
        conductor.later(partial(self._deliver, heard))

    async def _guess(self, hearing: asyncio.Task[Transcript]) -> None:
        conductor = self._conductor
        if hearing is self._hearing and not conductor.narrator.line:
            ended = events.TurnEnded(**conductor.stamp()) if conductor.engine.current.answers_early else None
            heard = partial(self._heard, self.turn, self._started_at, hearing)
            self._guessing = conductor.spawn(
                foresee(conductor.policy, conductor.state, conductor.narrator, ended, heard)
            )

    def _stop_guessing(self) -> None:
        if self._guessing:
            self._guessing.cancel()

    async def _hand_in(self, turn: int, started_at: float, hearing: asyncio.Task[Transcript]) -> None:
        conductor = self._conductor
        self._stop_guessing()
        # What follows an answer to a question is judged by itself: a retraction must never be blended away.
        self._undo = (
            _Undo(conductor.state) if conductor.state.question is None and turn == self.turn else None
        )
        if conductor.engine.current.answers_early:
            await conductor.step(events.TurnEnded(**conductor.stamp(turn)))

        async def deliver_when_heard() -> None:
            conductor.later(partial(self._deliver, await self._heard(turn, started_at, hearing)))

        self._delivering = conductor.spawn(deliver_when_heard())

    async def _heard(self, turn: int, started_at: float, hearing: asyncio.Task[Transcript]) -> events.Heard:
        transcript = await asyncio.shield(hearing)
        stamp = self._conductor.stamp(turn)
        return events.Heard(**stamp, text=transcript.text, sure=transcript.sure, started_at=started_at)

    async def _deliver(self, heard: events.Heard) -> None:
        if heard.text:
            self._conductor.publish(TurnHeard(heard.text))
        await self._conductor.step(heard)
