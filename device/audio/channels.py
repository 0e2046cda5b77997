"""Which one of a microphone's channels to listen to.

It is the first, where an array puts its processed sound; its others are raw microphones and a copy of what it
plays. But a stereo card may have a microphone on its second channel alone.
"""

import numpy as np

from device.audio.samples import Samples

SOUND = 100  # This is about -50 dBFS, which is above the hiss of an empty socket.
DEAD_RATIO = 10  # This is 20 dB.
ECHO_BLOCKS = 25
MOST_EVIDENCE = 50  # With this limit, a second of sound can overturn the choice.


class ChannelPicker:
    def __init__(self) -> None:
        self._first_is_dead = 0  # This counts the blocks that say so, less those that deny it.
        self._since_playing = ECHO_BLOCKS

    def pick(self, captured: Samples, *, playing: bool) -> Samples:
        """`captured` has a column for each channel."""
        # The kiosk's own voice proves nothing: a processed channel is meant to lack it.
        self._since_playing = 0 if playing else self._since_playing + 1
        if captured.shape[1] > 1 and self._since_playing > ECHO_BLOCKS and captured.max() > SOUND:
            self._weigh(captured)
        return captured[:, 1 if self._first_is_dead > 0 else 0].copy()

    def _weigh(self, captured: Samples) -> None:
        first, second, *third = (float(np.std(channel)) for channel in captured.T[:3])
        # An array may hold its first channel silent in noise, but its third is then as live as its second.
        others = max([first, *third])
        if second > max(SOUND, DEAD_RATIO * others):
            self._first_is_dead = min(self._first_is_dead + 1, MOST_EVIDENCE)
        elif others > SOUND:
            self._first_is_dead = max(self._first_is_dead - 1, -MOST_EVIDENCE)
