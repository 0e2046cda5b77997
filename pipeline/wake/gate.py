"""The wake gate: the microphone goes to exactly one of the wake detector, the pipeline and the phone.

It runs on the audio thread, so that an idle kiosk's event loop sleeps and nothing heard before the wake goes
any further.
"""

import asyncio
import time
from collections.abc import Callable

from device.audio.chime import chime
from device.audio.playback import Playback
from device.audio.samples import RATE
from pipeline.audio.background_level import BackgroundLevel
from pipeline.wake.detectors import WakeDetector

FLUSH = bytes(RATE // 2)  # Silence keeps the voice detector from being left in mid-word.
MAX_PHONE_DELAY_SECONDS = 0.4


class WakeGate:
    def __init__(
        self,
        detector: WakeDetector,
        playback: Playback,
        to_pipeline: Callable[[bytes], None],
        on_wake: Callable[[], object],
    ) -> None:
        """Both callbacks run on the event loop."""
        self.detector = detector
        self._next_detector: WakeDetector | None = None
        self.background = BackgroundLevel()
        self._playback = playback
        self._to_pipeline = to_pipeline
        self._on_wake = on_wake
        self._loop = asyncio.get_running_loop()
        self._open = self._stale = False
        self._opened_at = self._from_before_wake = 0.0
        self._to_phone: Callable[[bytes], None] | None = None

    def feed(self, pcm: bytes) -> None:
        if to_phone := self._to_phone:
            to_phone(pcm)
        elif self._open and self._from_before_wake > 0:
            self._from_before_wake -= len(pcm) / 2 / RATE
        elif self._open:
            self._loop.call_soon_threadsafe(self._to_pipeline, pcm)
        else:
            if self._next_detector:
                self.detector.close()
                self.detector, self._next_detector = self._next_detector, None
            if self._stale:
                self._stale = False
                self.detector.reset()
                self.background.clear()
            self.background.add(pcm)
            began = time.monotonic()
            after = self.detector.feed(pcm)
            # A button may have opened the gate while the detector was busy, and sound was queuing up.
            self._from_before_wake = self._opened_at - began
            if after is not None:
                self.open()
                self._loop.call_soon_threadsafe(self._on_wake)
                self._loop.call_soon_threadsafe(self._to_pipeline, after)

    def replace_detector(self, detector: WakeDetector) -> None:
        self._next_detector = detector  # The audio thread may be inside the old one.

    def open(self) -> None:
        if not self._open:
            self._opened_at = time.monotonic()
            self._open = self._stale = True
            self._playback.signal(chime(self._playback.rate))

    def close(self) -> None:
        self._open, self._to_phone = False, None
        self._loop.call_soon_threadsafe(self._to_pipeline, FLUSH)

    # These three make the gate the phone's `Intercom`.

    def connect(self, to_phone: Callable[[bytes], None]) -> None:
        self._to_phone = to_phone
        self._loop.call_soon_threadsafe(self._to_pipeline, FLUSH)

    def play(self, pcm: bytes) -> None:
        if self._to_phone and self._playback.queued < MAX_PHONE_DELAY_SECONDS:
            self._playback.held = False
            self._playback.write(pcm, RATE)

    def disconnect(self) -> None:
        self._to_phone = None
