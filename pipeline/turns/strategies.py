"""When a visitor's turn starts, and when it stops."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from pipecat.frames.frames import (
    Frame,
    InputAudioRawFrame,
    VADUserStartedSpeakingFrame,
    VADUserStoppedSpeakingFrame,
)
from pipecat.turns.user_start import BaseUserTurnStartStrategy
from pipecat.turns.user_stop import BaseUserTurnStopStrategy
from rapidfuzz.fuzz import partial_ratio

from pipeline.engines.engine import Transcript
from pipeline.turns.ear import Ear
from pipeline.turns.pauses import FINISHED, pause_needed
from pipeline.understanding.assent import is_backchannel
from policies.core.state import Expect
from scenarios.languages.tokens import split_word_parts

SURELY_SPEECH_SECONDS = 1.0  # This is longer than a cough or an "mm-hm".
SLOW_READING_SECONDS = 0.5  # A model that hears for itself waits no longer for the device's recogniser.
ECHO_LIKENESS = 80
MUMBLE_WORDS = 4
_OBJECTS = re.compile(r"\b(no|nope|not|stop|wait|hold|hang|sorry|what|help|fire|yes|repeat)\b", re.IGNORECASE)
BREATH_SECONDS = {Expect.STORY: 0.2, Expect.DICTATION: 0.35}  # Most pauses in a long turn are shorter.


def repeats(text: str, line: str) -> bool:
    """Whether `text` is a run of words from `line`, or a long near miss, as an echo of it would be."""
    heard, said = (" ".join(split_word_parts(words.lower())) for words in (text, line))
    if f" {heard} " in f" {said} ":
        return True
    return 2 < len(heard.split()) <= len(said.split()) and partial_ratio(heard, said) >= ECHO_LIKENESS


def is_mumble(heard: Transcript) -> bool:
    """A recogniser makes a few doubtful words out of a murmur, or out of a scrap of echo."""
    return not heard.sure and len(heard.text.split()) <= MUMBLE_WORDS and not _OBJECTS.search(heard.text)


class StartOnWords(BaseUserTurnStartStrategy):
    """Any voice starts a turn, except over the kiosk's own.

    Then the kiosk falls silent at once, but keeps its place: if that was only a cough, an "mm-hm" or its own
    echo, it carries on.
    """

    def __init__(self, ear: Ear) -> None:
        # The narrator interrupts, since only it knows whether a line's last words may play out.
        super().__init__(enable_interruptions=False)
        self._ear = ear
        self._in_turn = self._in_doubt = False
        self._checking: asyncio.Task[None] | None = None

    async def process_frame(self, frame: Frame) -> None:
        ear = self._ear
        if isinstance(frame, InputAudioRawFrame):
            ear.add(frame.audio)
            if self._in_doubt and ear.speaking and ear.seconds > SURELY_SPEECH_SECONDS:
                await self.report_user_turn_started()
        elif isinstance(frame, VADUserStartedSpeakingFrame):
            ear.voice_started()
            if self._checking:
                self._checking.cancel()
            if self._in_turn or not ear.conductor:
                return
            if self._in_doubt or ear.conductor.narrator.line:
                self._in_doubt = True
                ear.conductor.turns.stir()
            else:
                await self.report_user_turn_started()
        elif isinstance(frame, VADUserStoppedSpeakingFrame):
            ear.voice_stopped()
            if self._in_doubt and ear.in_wake_phrase:
                self._dismiss()
            elif self._in_doubt:
                self._checking = self.create_task(self._check())

    async def handle_user_turn_started(self) -> None:
        self._in_turn, self._in_doubt = True, False
        self._ear.begin_turn()

    async def handle_user_turn_stopped(self) -> None:
        self._in_turn = False
        self._ear.end_turn()

    async def _check(self) -> None:
        try:
            is_turn = self._is_turn(await self._ear.read())
        except Exception:
            is_turn = True  # It may have been a no. As a turn, the failure is reported and ends the visit.
        self._checking = None
        if is_turn:
            await self.report_user_turn_started()
        else:
            self._dismiss()

    def _is_turn(self, heard: Transcript) -> bool:
        conductor = self._ear.conductor
        if not conductor or not heard.text:
            return False
        line, in_mid_line = conductor.narrator.line, conductor.narrator.in_mid_line
        if in_mid_line and is_backchannel(heard.text):
            return False
        if conductor.state.may_retract or not line or not line.sounded:
            return True
        mumbles = in_mid_line and is_mumble(heard) and not conductor.turns.just_answered
        return not mumbles and not repeats(heard.text, line.text)

    def _dismiss(self) -> None:
        self._in_doubt = False
        self._ear.false_alarm()


class StopWhenFinished(BaseUserTurnStopStrategy):
    """Starts on the words at the first quiet frame, and lets them decide how long the pause must be."""

    def __init__(self, ear: Ear, chance_finished: Callable[[bytes], Awaitable[float]]) -> None:
        super().__init__()
        self._ear = ear
        self._chance_finished = chance_finished
        self._in_turn = False
        self._waiting: asyncio.Task[None] | None = None

    @property
    def decision_scheduled(self) -> bool:
        return self._waiting is not None

    async def process_frame(self, frame: Frame) -> None:
        if isinstance(frame, VADUserStartedSpeakingFrame) and self._waiting:
            self._waiting.cancel()
            self._waiting = None
            if self._ear.conductor and self._ear.in_turn:
                self._ear.conductor.turns.resume()
        elif isinstance(frame, VADUserStoppedSpeakingFrame) and self._in_turn:
            self._waiting = self.create_task(self._wait())

    async def handle_user_turn_started(self) -> None:
        self._in_turn = True
        if not self._ear.speaking:
            self._waiting = self.create_task(self._wait())

    async def handle_user_turn_stopped(self) -> None:
        self._in_turn = False

    async def _wait(self) -> None:
        ear = self._ear
        await self._until(BREATH_SECONDS.get(ear.expects, 0))
        if ear.conductor and ear.in_turn:
            ear.conductor.turns.pause(ear.read())
            if not ear.overlong():
                patient = not ear.conductor.engine.current.answers_early or ear.expects is Expect.STORY
                await self._until(await self._pause_needed(None if patient else SLOW_READING_SECONDS))
        self._waiting = None
        await self.report_user_turn_stopped()

    async def _pause_needed(self, timeout: float | None) -> float:
        ear = self._ear
        reading = ear.read()
        intonation = await self._chance_finished(ear.audio_so_far) if ear.expects is Expect.STORY else 1.0
        await asyncio.wait([reading], timeout=timeout)
        if reading.done() and not reading.cancelled():
            with suppress(Exception):  # The conductor also waits for the reading, and reports a failure.
                return pause_needed(reading.result().text, ear.expects, intonation=intonation)
        return FINISHED[ear.expects]

    async def _until(self, silence: float) -> None:
        await asyncio.sleep(self._ear.silent_since + silence - time.monotonic())
