"""How loud a voice must be to be the visitor's, in a room where others are talking."""

import math
from collections import deque
from statistics import median

import numpy as np

BLOCKS_REMEMBERED = 300  # This is six seconds.
BLOCKS_OF_WAKE_PHRASE = 60
ABOVE_BACKGROUND = 2.0
BELOW_VISITOR = 4.0


def loudness(pcm: bytes) -> float:
    samples = np.frombuffer(pcm, np.int16).astype(np.float32)
    return math.sqrt(samples @ samples / max(1, len(samples)))


class BackgroundLevel:
    """Keeps the levels from before the wake, and nothing of what was said."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        """Until most of the last seconds have been loud, the room counts as quiet."""
        self._levels = deque([0.0] * BLOCKS_REMEMBERED, BLOCKS_REMEMBERED)

    def add(self, pcm: bytes) -> None:
        self._levels.append(loudness(pcm))

    @property
    def threshold(self) -> float:
        """Ask just after the wake phrase, which shows how loudly the visitor speaks."""
        levels = list(self._levels)
        before, phrase = levels[:-BLOCKS_OF_WAKE_PHRASE], levels[-BLOCKS_OF_WAKE_PHRASE:]
        return min(median(before) * ABOVE_BACKGROUND, max(phrase) / BELOW_VISITOR)
