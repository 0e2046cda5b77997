"""Wake detectors that run a small model on every frame: Porcupine and microWakeWord."""

from array import array
from typing import Any, Protocol

BYTES_PER_SECOND = 32000
MICRO_PHRASES = {
    "alexa": "alexa",
    "hey jarvis": "hey_jarvis",
    "hey mycroft": "hey_mycroft",
    "okay nabu": "okay_nabu",
    "ok nabu": "okay_nabu",
}


class WakeDetector(Protocol):
    def feed(self, pcm16k: bytes) -> bytes | None:
        """None, or on waking whatever was fed after the phrase. It may block."""

    def reset(self) -> None:
        """Forget all that has been heard."""

    def close(self) -> None: ...


class Deaf:
    """For a kiosk that cannot hold a spoken visit."""

    def feed(self, pcm16k: bytes) -> None: ...

    def reset(self) -> None: ...

    def close(self) -> None: ...


class FirstOf:
    """Wakes when any of its detectors does."""

    def __init__(self, *detectors: WakeDetector) -> None:
        self._detectors = detectors

    def feed(self, pcm16k: bytes) -> bytes | None:
        for detector in self._detectors:
            if (after := detector.feed(pcm16k)) is not None:
                self.reset()
                return after
        return None

    def reset(self) -> None:
        for detector in self._detectors:
            detector.reset()

    def close(self) -> None:
        for detector in self._detectors:
            detector.close()


class FrameDetector:
    """Cuts the sound into frames for a model, and keeps what follows the frame that woke it."""

    def __init__(self, frame_size: int, lag: float) -> None:
        """`lag` is how many seconds after the end of its phrase the model wakes, at the least."""
        self._frame_size = frame_size
        self._lag = 2 * int(lag * BYTES_PER_SECOND / 2)
        self._sound = b""
        self._judged = 0

    def feed(self, pcm16k: bytes) -> bytes | None:
        self._sound += pcm16k
        while (end := self._judged + self._frame_size) <= len(self._sound):
            if self._hears(self._sound[self._judged : end]):
                after = self._sound[max(0, end - self._lag) :]
                self.reset()
                return after
            self._judged = end
        forgotten = max(0, self._judged - self._lag)
        self._sound, self._judged = self._sound[forgotten:], self._judged - forgotten
        return None

    def reset(self) -> None:
        self._sound, self._judged = b"", 0

    def _hears(self, frame: bytes) -> bool:
        raise NotImplementedError


class Porcupine(FrameDetector):
    def __init__(self, engine: Any) -> None:
        """`engine` is what `pvporcupine.create` returns."""
        super().__init__(2 * engine.frame_length, lag=0.05)
        self._engine = engine

    def close(self) -> None:
        self._engine.delete()

    def _hears(self, frame: bytes) -> bool:
        return bool(self._engine.process(array("h", frame)) >= 0)


class MicroWakeWord(FrameDetector):
    def __init__(self, phrase: str, sensitivity: float) -> None:
        """`phrase` is one of MICRO_PHRASES."""
        import pymicro_wakeword as micro

        super().__init__(BYTES_PER_SECOND // 100, lag=0.05)
        self._model = micro.MicroWakeWord.from_builtin(micro.Model(MICRO_PHRASES[phrase]))
        self._features = micro.MicroWakeWordFeatures()
        # At 0.5 this is its makers' cut-off.
        self._model.probability_cutoff = min(
            self._model.probability_cutoff ** (4 ** (4 * sensitivity - 2)), 0.99
        )

    def reset(self) -> None:
        super().reset()
        self._model.reset()
        self._features.reset()

    def close(self) -> None:
        self._model.close()

    def _hears(self, frame: bytes) -> bool:
        return any(
            self._model.process_streaming(row) for row in list(self._features.process_streaming(frame))
        )
