"""Notices that the microphone has fallen behind, and waits for a moment when reopening it will not be heard.

A duplex stream reads only as fast as it writes. So behind a sound server each hiccup of this machine delays
the microphone for good, and so does the drift between two cards.
"""

from collections import deque

import numpy as np

from device.audio.samples import Samples

BEHIND_SECONDS = 0.045  # The delay may grow by this much over the stream's best.
USUAL_SECONDS = 0.1  # The best counts as no more than this, in case the stream began with a hiccup.
BLOCKS_COMPARED = 25
PAUSE_BLOCKS, PAUSE_PEAK = 4, 100  # Such a pause comes between the kiosk's own sentences.
LULL_BLOCKS, LULL_PEAK = 100, 1000


class Backlog:
    def __init__(self) -> None:
        self._delays: deque[float] = deque(maxlen=BLOCKS_COMPARED)
        self._best = USUAL_SECONDS
        self._pause = self._lull = 0

    def should_reopen(self, delay: float, microphone: Samples, speaker: Samples | None) -> bool:
        """`delay` is how long ago this block was captured."""
        self._delays.append(delay)
        least = min(self._delays)
        if len(self._delays) == BLOCKS_COMPARED:
            self._best = min(self._best, least)
        if least < self._best + BEHIND_SECONDS:
            self._pause = self._lull = 0
            return False
        self._pause = self._pause + 1 if speaker is not None and np.ptp(speaker // 2) < PAUSE_PEAK else 0
        self._lull = self._lull + 1 if speaker is None and np.ptp(microphone // 2) < LULL_PEAK else 0
        return self._pause >= PAUSE_BLOCKS or self._lull >= LULL_BLOCKS
