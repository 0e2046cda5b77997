"""Pipecat's two ends, over one sound card, and the processor through which an engine speaks."""

import asyncio
from dataclasses import dataclass

import numpy as np
import soxr
from pipecat.frames.frames import (
    DataFrame,
    Frame,
    InputAudioRawFrame,
    InterruptionFrame,
    OutputAudioRawFrame,
    StartFrame,
    TTSAudioRawFrame,
    TTSStoppedFrame,
)
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import TransportParams

from device.audio.playback import Playback
from device.audio.samples import RATE
from pipeline.engines.engine import Sound

SPEECH_RATE = 24000


@dataclass
class LineStartFrame(DataFrame):
    """The audio that follows belongs to a new line."""


@dataclass
class LineEndFrame(DataFrame):
    """Marks a line's true end. Pipecat's stopped-speaking frame also fires on an interruption or a stall."""

    queued: asyncio.Event
    played: asyncio.Event


class CardInput(BaseInputTransport):
    def __init__(self) -> None:
        super().__init__(TransportParams(audio_in_enabled=True))
        self.ready = asyncio.Event()

    async def start(self, frame: StartFrame) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)
        self.ready.set()

    def feed(self, pcm: bytes) -> None:
        # The task never waits, so it ends at its first step, and the frames keep their order.
        asyncio.create_task(self.push_audio_frame(InputAudioRawFrame(pcm, RATE, 1)))  # noqa: RUF006


class CardOutput(BaseOutputTransport):
    """Hands audio to the card's buffer as fast as it comes, so that a busy event loop never causes a gap."""

    def __init__(self, playback: Playback) -> None:
        super().__init__(TransportParams(audio_out_enabled=True, audio_out_end_silence_secs=0))
        self._playback = playback
        self._in_line = False

    async def start(self, frame: StartFrame) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        if isinstance(frame, InterruptionFrame):
            self._in_line = False  # A chunk may already be past the queue that Pipecat empties.
            self._playback.clear()
        await super().process_frame(frame, direction)

    async def write_audio_frame(self, frame: OutputAudioRawFrame) -> bool:
        if self._in_line:
            self._playback.write(frame.audio, frame.sample_rate)
        return False  # Nothing downstream wants the audio.

    async def write_transport_frame(self, frame: Frame) -> None:
        if isinstance(frame, LineStartFrame):
            self._in_line = True
        elif isinstance(frame, LineEndFrame) and self._in_line:
            loop, played = self.get_event_loop(), frame.played
            self._playback.when_played(lambda: loop.call_soon_threadsafe(played.set))
            frame.queued.set()


class EngineProcessor(FrameProcessor):
    """The conductor's `Output`, through which any engine speaks. With no card, it plays nothing."""

    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self._audible = False
        self._end: LineEndFrame | None = None
        self._has_sound = False

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if not isinstance(frame, InputAudioRawFrame):
            await self.push_frame(frame, direction)

    def set_audible(self, audible: bool) -> None:
        self._audible = audible
        if not audible:
            self._playback.clear()

    async def begin(self) -> None:
        self._end, self._has_sound = None, False
        self._playback.clear()
        await self.push_frame(LineStartFrame())

    async def play(self, sound: Sound) -> None:
        if self._audible:
            self._has_sound = True
            pcm = sound.pcm
            if sound.rate != SPEECH_RATE:
                pcm = soxr.resample(np.frombuffer(pcm, np.int16), sound.rate, SPEECH_RATE).tobytes()
            await self.push_frame(TTSAudioRawFrame(pcm, SPEECH_RATE, 1))

    async def finish(self) -> None:
        if self._has_sound and not self._end:
            self._end = LineEndFrame(asyncio.Event(), asyncio.Event())
            await self.push_frame(TTSStoppedFrame())
            await self.push_frame(self._end)

    async def played(self) -> None:
        if self._end:
            await self._end.played.wait()

    async def stop(self) -> float:
        seconds = self._playback.played
        self._end, self._has_sound = None, False
        self._playback.clear()
        await self.push_frame(InterruptionFrame())
        return seconds

    def hold(self, held: bool) -> None:
        self._playback.held = held

    @property
    def remaining(self) -> float | None:
        if self._end and self._end.queued.is_set() and self._playback.played:
            return self._playback.queued
        return None
