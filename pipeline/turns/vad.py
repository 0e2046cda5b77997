"""Is someone speaking? webrtcvad is the cheap first stage and marks a pause at once; Silero confirms."""

from collections import deque
from collections.abc import Callable

import numpy as np
import webrtcvad
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams, VADState

from device.audio.samples import RATE
from pipeline.audio.background_level import loudness

FRAME_SECONDS, FRAME_BYTES = 512 / RATE, 512 * 2
TEN_MS = RATE // 100 * 2
STARTS_AT, GOES_ON_AT = 0.5, 0.3  # These are Silero's probabilities of a voice.
SILERO_LAG_FRAMES = 3  # Silero goes on hearing speech for this long after its end.
WARM_FRAMES = 30  # Silero has a memory, so it stays on across short gaps.


class TwoStageVAD(SileroVADAnalyzer):
    def __init__(self, deaf: Callable[[], bool]) -> None:
        """While `deaf()`, it reports silence: that is the only way to end a turn that never pauses."""
        # One frame of any volume is enough to start, since Pipecat's usual 200 ms loses short answers.
        params = VADParams(start_secs=FRAME_SECONDS, stop_secs=FRAME_SECONDS)
        super().__init__(sample_rate=RATE, params=params)
        self._deaf = deaf
        self.background_level = 0.0  # A voice no louder than this is someone else's.
        self._lenient, self._strict = webrtcvad.Vad(0), webrtcvad.Vad(3)
        self._since_sound = self._since_voice = WARM_FRAMES
        self._levels: deque[float] = deque(maxlen=3)  # These bridge the quiet sounds within a word.
        self._speaking = False
        self._unheard = b""

    async def analyze_audio(self, buffer: bytes) -> VADState:
        """Pipecat's own version makes a slow trip to another thread, and measures a volume that we ignore."""
        self._unheard += buffer
        while len(self._unheard) >= FRAME_BYTES:
            frame, self._unheard = self._unheard[:FRAME_BYTES], self._unheard[FRAME_BYTES:]
            self._speaking = self._is_voice(frame)
        return VADState.SPEAKING if self._speaking else VADState.QUIET

    def _is_voice(self, buffer: bytes) -> bool:
        tens = [buffer[-n * TEN_MS :][:TEN_MS] for n in (3, 2, 1)]
        sound = [self._lenient.is_speech(ten, RATE) for ten in tens]
        voice = [self._strict.is_speech(ten, RATE) for ten in tens]
        self._since_sound = 0 if any(sound) else self._since_sound + 1
        self._since_voice = 0 if voice[-1] else self._since_voice + 1
        silero = np.max(self.voice_confidence(buffer)) if self._since_sound < WARM_FRAMES else 0
        # Only a fresh silence counts as a pause, since the strict stage misses quiet words altogether.
        paused = 0 < self._since_voice <= SILERO_LAG_FRAMES
        heard = silero >= (GOES_ON_AT if self._speaking else STARTS_AT)
        return not self._deaf() and bool(heard) and not paused and self._stands_out(buffer)

    def _stands_out(self, buffer: bytes) -> bool:
        if not self.background_level:
            return True
        self._levels.append(loudness(buffer))
        return max(self._levels) > self.background_level
