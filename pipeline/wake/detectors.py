"""What every wake detector does, and the two that run a small model: Porcupine and microWakeWord."""

from array import array
from typing import Any

BYTES_PER_SECOND = 32000
LAG = BYTES_PER_SECOND // 20  # A small model wakes at least this long after the end of its phrase.
MICRO_PHRASES = {
    "alexa": "alexa",
    "hey jarvis": "hey_jarvis",
    "hey mycroft": "hey_mycroft",
    "okay nabu": "okay_nabu",
    "ok nabu": "okay_nabu",
}


class WakeDetector:
    def feed(self, pcm16k: bytes) -> bytes | None:
        """On waking, this returns whatever was fed after the phrase. It may block."""
        return None

    def reset(self) -> None:
        """Forget all that has been heard."""

    def close(self) -> None:
        self.reset()


class Deaf(WakeDetector):
    """It never wakes, for a kiosk that cannot hold a spoken visit."""


class FirstOf(WakeDetector):
    """It wakes when any of its detectors does."""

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


class FrameDetector(WakeDetector):
    """It cuts the sound into frames of equal size, and judges them one by one."""

    def __init__(self, frame_size: int) -> None:
        self._frame_size = frame_size
        self._rest = self._latest = b""

    def feed(self, pcm16k: bytes) -> bytes | None:
        sound, size = self._rest + pcm16k, self._frame_size
        self._rest = sound[len(sound) - len(sound) % size :]
        for end in range(size, len(sound) + 1, size):
            frame = sound[end - size : end]
            self._latest = (self._latest + frame)[-LAG:]
            if (after := self._judge(frame)) is not None:
                self.reset()
                return after + sound[end:]
        return None

    def reset(self) -> None:
        self._rest = self._latest = b""

    def _judge(self, frame: bytes) -> bytes | None:
        """On waking, this returns the sound from the end of the phrase to the end of this frame."""
        raise NotImplementedError


class Porcupine(FrameDetector):
    def __init__(self, engine: Any) -> None:
        """`engine` is what `pvporcupine.create` returns."""
        super().__init__(2 * engine.frame_length)
        self._engine = engine

    def close(self) -> None:
        self._engine.delete()

    def _judge(self, frame: bytes) -> bytes | None:
        return self._latest if self._engine.process(array("h", frame)) >= 0 else None


class MicroWakeWord(FrameDetector):
    def __init__(self, phrase: str, sensitivity: float) -> None:
        """`phrase` is one of MICRO_PHRASES."""
        import pymicro_wakeword as micro

        super().__init__(BYTES_PER_SECOND // 100)
        self._model = micro.MicroWakeWord.from_builtin(micro.Model(MICRO_PHRASES[phrase]))
        self._features = micro.MicroWakeWordFeatures()
        # A sensitivity of 0.5 leaves the cut-off that the model's makers chose.
        cutoff = self._model.probability_cutoff ** (4 ** (4 * sensitivity - 2))
        self._model.probability_cutoff = min(cutoff, 0.99)

    def reset(self) -> None:
        super().reset()
        self._model.reset()
        self._features.reset()

    def close(self) -> None:
        self._model.close()

    def _judge(self, frame: bytes) -> bytes | None:
        rows = list(self._features.process_streaming(frame))
        return self._latest if any(map(self._model.process_streaming, rows)) else None
