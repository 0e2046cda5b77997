"""A sound card made of memory, for a machine that has none. What it hears and plays goes on one tape."""

import threading
import time
from collections.abc import Callable

import numpy as np

from device.audio.playback import Playback
from device.audio.samples import BLOCK_SECONDS, RATE

BLOCK = round(RATE * BLOCK_SECONDS)
HASTE = 10  # Nothing waits on the clock while someone is speaking, so time can then pass faster.


class SimulatedCard:
    level = None

    def __init__(self, *, taping: bool = True) -> None:
        """With no tape, the kiosk's lines are skipped through."""
        self.playback = Playback(RATE)
        self.visitor = Playback(RATE)  # This holds what the microphone has still to hear.
        self.muted = False
        self.tape = bytearray()
        self._taping = taping
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, on_audio: Callable[[bytes], None], on_status: Callable[[str], None]) -> None:
        self._thread = threading.Thread(target=self._loop, args=(on_audio,), name="audio", daemon=True)
        self._thread.start()
        on_status("")

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join()

    def _loop(self, on_audio: Callable[[bytes], None]) -> None:
        silence = np.zeros(BLOCK, np.int16)
        while not self._closing.is_set():
            heard = self.visitor.pull(BLOCK)
            played = self.playback.pull(BLOCK if self._taping else RATE)
            microphone = silence if heard is None else heard
            on_audio(microphone.tobytes())
            if self._taping:
                self.tape += (microphone // 2 + (silence if played is None else played // 2)).tobytes()
            time.sleep(BLOCK_SECONDS if heard is None and played is None else BLOCK_SECONDS / HASTE)
