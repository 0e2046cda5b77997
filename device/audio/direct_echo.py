"""Subtracts the sound that goes straight from the speaker to the microphone.

Subtraction leaves a visitor's voice as it was, and it learns the path from an eighth of a second of sound. It
cannot remove the ringing of a room, so it only assists the canceller.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from device.audio.samples import RATE, Samples

# These lengths are counted in samples.
WINDOW, LONGEST_DELAY, LONGEST_SLIP, FFT_SIZE = RATE // 8, RATE // 2, RATE // 16, 10240
TAPS, MAIN_TAP = 64, 48

LEARNS_EVERY = 3  # Learning is the costly part, and in a room that rings it would run on every block.
HISS, FAINT = 10, 50
# These are shares of the microphone's level that a path leaves unexplained.
MOST_LEFT = 0.3  # A path that leaves more was learned while the visitor spoke.
EXACT = 0.05

Wave = NDArray[np.float64]


class DirectEcho:
    def __init__(self) -> None:
        self.exact = False  # This is true in a room that hardly rings, where subtraction alone is enough.
        self._heard = np.zeros(WINDOW)
        self._played = np.zeros(LONGEST_DELAY + WINDOW)
        self._start = 0  # The sound whose echo is in `_heard` begins here in `_played`.
        self._taps = np.zeros(TAPS)
        self._blocks = 0

    def subtract(self, microphone: Samples, speaker: Samples) -> Samples:
        """Take one block from each, which must be shorter than the window."""
        length = len(microphone)
        self._heard = np.concatenate([self._heard[length:], microphone])
        self._played = np.concatenate([self._played[length:], speaker])
        left = self._left_by(self._start, self._taps)
        self._blocks += 1
        if left.std() > FAINT and self._blocks % LEARNS_EVERY == 0:
            start, taps = self._best_path()
            trial = self._left_by(start, taps)
            if trial.std() < min(MOST_LEFT * self._heard.std(), left.std() / 2):
                self._start, self._taps, self.exact, left = start, taps, False, trial
        self.exact |= bool(left.std() < EXACT * self._heard.std())
        block = left[-length:]
        if self.exact and block.std() > FAINT:
            slipped = self._left_after_slip(length)
            if slipped.std() < block.std() / 2:
                block = slipped if slipped.std() > MOST_LEFT * microphone.std() else np.zeros(length)
        return block.clip(-32768, 32767).astype(np.int16)

    def _left_by(self, start: int, taps: Wave) -> Wave:
        return self._heard - np.correlate(self._played[start : start + WINDOW + TAPS - 1], taps)

    def _best_path(self) -> tuple[int, Wave]:
        """Cross-correlation finds the delay and the gain. Least squares then finds the change of tone."""
        spectrum = np.fft.rfft(self._played, FFT_SIZE) * np.fft.rfft(self._heard, FFT_SIZE).conj()
        match = np.fft.irfft(spectrum)[:LONGEST_DELAY]
        total = np.cumsum(self._played**2)
        energy = total[WINDOW:] - total[:-WINDOW] + WINDOW * FAINT**2
        best = int(np.argmax(match**2 / energy))
        start = min(max(0, best - MAIN_TAP), LONGEST_DELAY - TAPS + 1)
        taps = np.zeros(TAPS)
        taps[best - start] = match[best] / energy[best]
        delayed = sliding_window_view(self._played[start:], TAPS)[:WINDOW].copy()
        # The added hiss keeps the plain gain for any pitch that the speaker has not played in this window.
        covariance = delayed.T @ delayed + WINDOW * HISS**2 * np.eye(TAPS)
        return start, taps + np.linalg.solve(covariance, delayed.T @ self._left_by(start, taps))

    def _left_after_slip(self, length: int) -> Wave:
        """Try the newest block at the delays near by, since a changed delay takes a whole window to learn.

        A stall changes the delay. Behind a sound server, it also slips by a block soon after a stream opens.
        """
        heard, start = self._heard[-length:], self._start + WINDOW - length
        near_by = self._played[max(0, start - LONGEST_SLIP) : start + length + LONGEST_SLIP]
        echo = np.correlate(near_by, self._taps)
        fit = 2 * np.correlate(echo, heard) - np.correlate(echo**2, np.ones(length))
        return heard - echo[int(fit.argmax()) :][:length]
