"""Picks out the openings of utterances that are worth transcribing for a wake phrase, at next to no cost.

Levels are in decibels above one step of a 16-bit sample, and lengths in frames of 10 ms.
"""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np
import webrtcvad

from device.audio.samples import RATE

FRAME = 320  # Ten milliseconds take this many bytes.
LEAD_IN, GAP = 25, 40
SHORT_PAUSE, LONG_PAUSE = 7, 22
LEAST_NEW_SOUND = 4
BACKGROUND_FRAMES = 150
FAINTEST = 25
ABOVE_BACKGROUND, BELOW_PEAK = 5, 28  # A frame between these levels belongs to the utterance.
ONSET_BELOW_PEAK = 8  # What comes before and is fainter than this was someone further away.
PROMINENT, CLEAR = 8, 25  # Both are above the background. Below CLEAR, a last syllable may be drowned.
# Each transcription adds to a "tiredness", which wears off with time. Once tired, the detector transcribes
# only voices that are louder than the recent ones. So a television costs a bounded share of the processor,
# and someone at the kiosk still gets through.
FRESH, TIRED, LOUDER_PER_TIREDNESS, RECOVERY_FRAMES = 4, 6, 2, 300


@dataclass(frozen=True)
class Opening:
    pcm: bytes
    pause: int  # This many of its last bytes are quiet.
    clear: bool  # A clear opening stands well above the background.


class Utterances:
    def __init__(self, shortest: float, longest: float, *, hurry: bool) -> None:
        """An utterance is offered at each pause after `shortest` seconds, and a last time at `longest`."""
        self._shortest, self._longest = int(shortest * 100), int(longest * 100)
        self._clear_pause = SHORT_PAUSE if hurry else LONG_PAUSE
        self._vad = webrtcvad.Vad(1)
        self._frames: deque[bytes] = deque(maxlen=LEAD_IN + self._longest)
        self._powers: deque[float] = deque(maxlen=3)
        self._levels: deque[float] = deque(maxlen=max(BACKGROUND_FRAMES, self._longest + 1))
        self._tiredness = self._recent_peak = 0.0
        self._length = self._quiet = self._unheard = 0
        self._peak = self._background = 0.0

    def add(self, frame: bytes) -> Opening | None:
        self._frames.append(frame)
        self._tiredness = max(0, self._tiredness - 1 / RECOVERY_FRAMES)
        self._follow(frame)
        if not (self._is_due() and self._is_worth_hearing()):
            return None
        self._recent_peak += (self._peak - self._recent_peak) / (1 + min(self._tiredness, 2))
        self._tiredness += 1
        self._unheard = 0
        pcm = b"".join(list(self._frames)[-LEAD_IN - self._length :])
        return Opening(pcm, self._quiet * FRAME, self._is_clear())

    def _follow(self, frame: bytes) -> None:
        samples = np.frombuffer(frame, np.int16).astype(np.float32)
        self._powers.append(float(samples @ samples - samples.sum() ** 2 / len(samples)) / len(samples))
        level = 10 * math.log10(max(1, sum(self._powers) / len(self._powers)))
        self._levels.append(level)
        if level > max(FAINTEST, self._peak - BELOW_PEAK) and self._stands_out(frame, level):
            self._extend(level)
        elif self._length:
            self._length, self._quiet = self._length + 1, self._quiet + 1
            if self._quiet >= GAP:
                self._length, self._quiet, self._peak = 0, 0, 0.0

    def _extend(self, level: float) -> None:
        if self._length >= self._longest and level > self._peak + ABOVE_BACKGROUND:
            self._length = 0  # A much louder voice is someone else, with an utterance of their own.
        if not self._length:
            self._background, self._unheard = self._background_now(), 0
        self._length, self._quiet, self._unheard = self._length + 1, 0, self._unheard + 1
        if self._length <= self._longest:
            self._peak = max(self._peak, level)
            while self._levels[-self._length] < self._peak - ONSET_BELOW_PEAK:
                self._length -= 1

    def _stands_out(self, frame: bytes, level: float) -> bool:
        return level > self._background_now() + ABOVE_BACKGROUND and self._vad.is_speech(frame, RATE)

    def _background_now(self) -> float:
        return sorted(self._levels)[len(self._levels) // 3]

    def _is_clear(self) -> bool:
        return self._peak - self._background >= CLEAR

    def _is_due(self) -> bool:
        if self._is_clear():
            paused = self._quiet == self._clear_pause and self._length - self._quiet >= self._shortest
        else:
            paused = self._quiet == LONG_PAUSE
        return self._length == self._longest or (paused and self._length < self._longest)

    def _is_worth_hearing(self) -> bool:
        if self._unheard < LEAST_NEW_SOUND or self._peak - self._background < PROMINENT:
            return False
        needed = self._recent_peak + LOUDER_PER_TIREDNESS * (self._tiredness - TIRED)
        return self._tiredness < FRESH or self._peak >= needed
