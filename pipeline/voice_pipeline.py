"""The running Pipecat pipeline, which gives each visitor a conductor."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Literal

from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.audio.vad_processor import VADProcessor
from pipecat.turns.user_turn_processor import UserTurnProcessor
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

from device.audio.samples import RATE
from device.audio.soundcard import Duplex
from pipeline.audio.transport import SPEECH_RATE, CardInput, CardOutput, EngineProcessor
from pipeline.stream import Stream
from pipeline.turns.ear import Ear, Recognise
from pipeline.turns.intonation import Intonation
from pipeline.turns.strategies import StartOnWords, StopWhenFinished
from pipeline.turns.vad import TwoStageVAD
from pipeline.visit.conductor import Conductor
from pipeline.visit.parts import VisitParts
from pipeline.wake.detectors import WakeDetector
from pipeline.wake.gate import WakeGate
from policies.core.events import Button
from policies.core.reports import Activity, Ending, Report, Source, StateChanged, VisitEnded

TYPING_SECONDS = 30

Ability = Literal["voice", "touch", "none"]  # It names the best kind of visit that the loaded models allow.


class VoicePipeline:
    def __init__(
        self,
        *,
        card: Duplex,
        detector: WakeDetector,
        recognise: Recognise,
        parts: Callable[[Source], VisitParts],
        stream: Stream,
    ) -> None:
        """`parts` is called at each wake, with the source of that wake."""
        self.state: Activity | None = None
        self.conductor: Conductor | None = None
        self._card = card
        self._parts = parts
        self._stream = stream
        self._fault: str | None = None  # It is None until the card has been tried, and empty while it works.
        self.ability: Ability = "voice"
        self._next_visitor: list[Callable[[], object]] = []  # Their moves wait for the last visit to end.
        self._visits: set[asyncio.Task[None]] = set()
        self._pipeline: asyncio.Task[None] | None = None
        self._ear = Ear(recognise)
        self._vad = TwoStageVAD(self._ear.deaf)
        self._intonation = Intonation()
        self._input = CardInput()
        self._output = EngineProcessor(card.playback)
        self.gate = WakeGate(detector, card.playback, self._input.feed, lambda: self.wake("voice"))
        stream.subscribe(self._follow)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        turns = UserTurnStrategies(
            start=[StartOnWords(self._ear)],
            stop=[StopWhenFinished(self._ear, self._intonation.chance_finished)],
        )
        pipeline = Pipeline(
            [
                self._input,
                VADProcessor(vad_analyzer=self._vad, audio_idle_timeout=0),
                UserTurnProcessor(user_turn_strategies=turns),
                self._output,
                CardOutput(self._card.playback),
            ]
        )
        worker = PipelineWorker(
            pipeline,
            params=PipelineParams(audio_in_sample_rate=RATE, audio_out_sample_rate=SPEECH_RATE),
            idle_timeout_secs=None,
            enable_rtvi=False,
            enable_turn_tracking=False,
        )
        runner = WorkerRunner(handle_sigint=False)
        await runner.add_workers(worker)
        task = self._pipeline = asyncio.create_task(runner.run())
        await self._input.ready.wait()
        loop = asyncio.get_running_loop()

        def on_status(fault: str) -> None:
            loop.call_soon_threadsafe(self._card_changed, fault)

        self._card.start(self.gate.feed, on_status)
        self._show_rest()
        try:
            yield
        finally:
            self._next_visitor.clear()
            self.leave("shutdown")
            await self.vacant()
            await asyncio.to_thread(self._card.close)
            await runner.cancel()
            await task
            self._ear.close()

    def alive(self) -> bool:
        """Return whether sound that comes in can still be heard. If not, only a restart helps."""
        return self._pipeline is not None and not self._pipeline.done() and self._ear.alive()

    def wake(self, source: Source, choice: str = "") -> Conductor:
        if self.conductor is None:
            try:
                self.conductor = Conductor(
                    self._parts(source), self._output, self._stream, source=source, choice=choice
                )
            except Exception:
                self.gate.close()
                raise
            self._ear.attend(self.conductor, after_wake=source == "voice")
            self._vad.background_level = self.gate.background.threshold if source == "voice" else 0.0
            self._output.hold(False)
            if self.audible:
                self.gate.open()
            visit = asyncio.create_task(self.conductor.run())
            self._visits.add(visit)
            visit.add_done_callback(self._visits.discard)
        return self.conductor

    async def vacant(self) -> None:
        """Wait until there is no visit, and all that the last one ordered has been done."""
        while self._visits:
            await asyncio.wait(self._visits)

    async def expect_stories(self) -> None:
        """Load what a learner's long turns need, ahead of the first."""
        await self._intonation.chance_finished(bytes(RATE))

    def start(self, choice: str) -> None:
        if self.conductor and self.conductor.state.deserted:
            self._make_way(partial(self.start, choice))
        elif self.ability != "none":
            self.wake("touch", choice)

    def type(self, text: str) -> None:
        if self.conductor and (self.conductor.state.finished or self._next_visitor):
            self._make_way(partial(self.type, text))
        elif text.strip() and self.ability != "none":
            self.wake("typed").type_in(text)

    def typing(self) -> None:
        if self.conductor and not self.conductor.state.call:
            self.conductor.wait_longer(TYPING_SECONDS)

    def press(self, button: Button, question: int | None = None) -> None:
        if self.conductor and self.conductor.state.deserted and button == "talk":
            self._make_way(partial(self.press, button))
        elif self.conductor:
            self.conductor.press(button, question)
        elif button == "talk" and self.audible:
            self.wake("button")

    def leave(self, reason: Ending) -> None:
        if self.conductor:
            self.conductor.leave(reason)

    def mute(self, muted: bool) -> None:
        was_audible, self._card.muted = self.audible, muted
        self._sound_changed(was_audible, "muted")

    def set_ability(self, ability: Ability) -> None:
        """Without its recogniser or its voice, the kiosk is as it would be without a sound card."""
        was_audible, self.ability = self.audible, ability
        self._sound_changed(was_audible, "fault")

    def call_out(self, pcm16k: bytes) -> bool:
        """Play this between visits, if there is sound. A visit that begins cuts it short."""
        if self.conductor or not (self.audible and pcm16k):
            return False
        self._output.hold(False)
        self._card.playback.write(pcm16k, RATE)
        self._card.playback.when_played(lambda: None)  # This flushes the last samples.
        return True

    @property
    def audible(self) -> bool:
        return self._fault == "" and self.ability == "voice" and not self._card.muted

    def _make_way(self, move: Callable[[], object]) -> None:
        """End the visit that somebody has left behind, so that the next visitor starts with nothing."""
        self._next_visitor.append(move)
        self.leave("left")

    def _after_visit(self) -> None:
        self._show_rest()
        moves, self._next_visitor = self._next_visitor, []
        for move in moves:
            move()

    def _card_changed(self, fault: str) -> None:
        was_audible, self._fault = self.audible, fault
        if fault:
            self._stream.problem("sound", fault)
        else:
            self._stream.recovered("sound")
        self._sound_changed(was_audible, "fault")

    def _sound_changed(self, was_audible: bool, reason: Ending) -> None:
        """A visit that loses its sound ends. One that began without any, by touch, gains it."""
        self._output.set_audible(self.audible)
        if was_audible and not self.audible:
            self.gate.close()
            self.leave(reason)
        elif self.audible and self.conductor:
            self.gate.open()
        self._show_rest()

    def _follow(self, report: Report) -> None:
        if isinstance(report, StateChanged):
            self.state = report.state
        elif isinstance(report, VisitEnded):
            self.conductor = None
            self._ear.attend(None)
            self.gate.close()
            asyncio.get_running_loop().call_soon(self._after_visit)  # Every subscriber sees the end first.

    def _show_rest(self) -> None:
        if self.conductor is None and (self._fault is not None or self._card.muted):
            state: Activity = "muted" if self._card.muted else "idle" if self.audible else "fault"
            if state != self.state:
                self._stream.publish(StateChanged(state))
