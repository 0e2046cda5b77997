"""Is someone speaking? webrtcvad is the cheap first stage and marks a pause at once; Silero confirms."""

from collections import deque
from collections.abc import Callable

import numpy as np
import webrtcvad
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams, VADState

from device.audio.echo import RATE
from pipeline.audio.background_level import loudness

FRAME_SECONDS = 512 / RATE
TEN_MS = RATE // 100 * 2
STARTS_AT, GOES_ON_AT = 0.5, 0.3  # Silero's probability
SILERO_LAG_FRAMES = 3  # how long Silero goes on hearing speech after its end
WARM_FRAMES = 30  # Silero has a memory, so it stays on across short gaps


class TwoStageVAD(SileroVADAnalyzer):
    def __init__(self, deaf: Callable[[], bool]) -> None:
        """While `deaf()`, it reports silence: that is the only way to end a turn that never pauses."""
        # One frame is enough to start: the stock 200 ms loses short answers.
        params = VADParams(confidence=0.5, start_secs=FRAME_SECONDS, stop_secs=FRAME_SECONDS, min_volume=0)
        super().__init__(sample_rate=RATE, params=params)
        self._deaf = deaf
        self.background_level = 0.0  # a voice no louder than this is someone else's
        self._lenient, self._strict = webrtcvad.Vad(0), webrtcvad.Vad(3)
        self._since_sound = self._since_voice = WARM_FRAMES
        self._levels: deque[float] = deque(maxlen=3)  # bridges the quiet sounds within a word
        self._speaking = False

    async def analyze_audio(self, buffer: bytes) -> VADState:
        return self._run_analyzer(buffer)  # far quicker than the stock trip to another thread

    def voice_confidence(self, buffer: bytes) -> float:
        tens = [buffer[-n * TEN_MS :][:TEN_MS] for n in (3, 2, 1)]
        sound = [self._lenient.is_speech(ten, RATE) for ten in tens]
        voice = [self._strict.is_speech(ten, RATE) for ten in tens]
        self._since_sound = 0 if any(sound) else self._since_sound + 1
        self._since_voice = 0 if voice[-1] else self._since_voice + 1
        silero = np.max(super().voice_confidence(buffer)) if self._since_sound < WARM_FRAMES else 0
        # Only a fresh silence counts as a pause, since the strict stage misses quiet words altogether.
        paused = 0 < self._since_voice <= SILERO_LAG_FRAMES
        heard = silero >= (GOES_ON_AT if self._speaking else STARTS_AT)
        self._speaking = not self._deaf() and bool(heard) and not paused and self._stands_out(buffer)
        return float(self._speaking)

    def _stands_out(self, buffer: bytes) -> bool:
        if not self.background_level:
            return True
        self._levels.append(loudness(buffer))
        return max(self._levels) > self.background_level

    def _get_smoothed_volume(self, audio: bytes) -> float:
        return 1.0  # a quiet "no" is still a no
