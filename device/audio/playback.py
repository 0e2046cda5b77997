"""What the speaker has still to play. The sound card's thread pulls from it, and any thread may add to it."""

import threading
from collections.abc import Callable

import numpy as np
import soxr

from device.audio.samples import Samples


class Playback:
    def __init__(self, rate: int = 48000) -> None:
        self.rate = rate
        self.volume = 1.0
        self.held = False
        self._lock = threading.Lock()
        self._signal = bytearray()
        self._speech = bytearray()
        self._resampler: tuple[int, soxr.ResampleStream] | None = None
        self._on_empty: Callable[[], object] | None = None
        self._pulled = 0

    @property
    def queued(self) -> float:
        return len(self._speech) / 2 / self.rate

    @property
    def played(self) -> float:
        """Seconds of speech since the last `clear`."""
        return self._pulled / 2 / self.rate

    def write(self, pcm: bytes, rate: int) -> None:
        with self._lock:
            if self._resampler is None or self._resampler[0] != rate:
                self._resampler = rate, soxr.ResampleStream(rate, self.rate, 1, dtype="int16", quality="LQ")
            self._speech += self._resampler[1].resample_chunk(np.frombuffer(pcm, np.int16)).tobytes()

    def signal(self, samples: Samples) -> None:
        """A chime, at the card's rate. It goes ahead of any speech, and is neither held nor cleared."""
        with self._lock:
            self._signal += samples.tobytes()

    def when_played(self, callback: Callable[[], object]) -> None:
        """Call back, from the card's thread, once it has consumed the last sample written."""
        with self._lock:
            if self._resampler:
                self._speech += self._resampler[1].resample_chunk(np.zeros(0, np.int16), last=True).tobytes()
            self._resampler = None
            self._on_empty = callback

    def clear(self) -> None:
        with self._lock:
            self._speech.clear()
            self._resampler = self._on_empty = None
            self._pulled = 0

    def pull(self, frames: int) -> Samples | None:
        """The next block, or None for silence."""
        with self._lock:
            source = self._signal or (bytearray() if self.held else self._speech)
            pcm = bytes(source[: frames * 2])
            del source[: frames * 2]
            if source is self._speech:
                self._pulled += len(pcm)
            if self._on_empty and not self._speech:
                self._on_empty()
                self._on_empty = None
        if not pcm:
            return None
        block = np.frombuffer(pcm.ljust(frames * 2, b"\0"), np.int16)
        return block if self.volume == 1 else (block * self.volume).astype(np.int16)
