"""How late and how loud the speaker reaches the microphone, judged from their levels alone.

The canceller garbles a voice that overlaps the kiosk's, and clips one that follows it closely. So a block
that is clearly louder than any echo could be goes around it.
"""

from collections import deque
from itertools import accumulate

import numpy as np

from device.audio.samples import Samples

# These are counted in blocks of 20 ms.
REMEMBERED, LONGEST_DELAY, MEASURED_EVERY, FEWEST_LOUD, HANGOVER, JITTER = 125, 25, 10, 10, 10, 1
LOUD, FAINT = 500, 100
NO_ECHO = 0.005  # A speakerphone often removes its own echo.
LEAST_CORRELATION = 0.7
MARGIN = 2.0
FADINGS = (0.4, 0.6, 0.75, 0.87)  # These run from a dead room to one that rings for a second.


class EchoPath:
    def __init__(self) -> None:
        self._heard = deque([0.0] * REMEMBERED, REMEMBERED)  # The newest level comes first.
        self._played = deque([0.0] * REMEMBERED, REMEMBERED)
        self._blocks = self._hangover = self._delay = 0
        self._gain: float | None = None
        self._fading = FADINGS[-1]

    def is_visitor(self, microphone: Samples, speaker: Samples, *, speaking: bool, surely: bool) -> bool:
        """`speaking` is false while the last echo dies away. `surely` means that other evidence says yes."""
        self._heard.appendleft(float(microphone.std()))
        self._played.appendleft(float(speaker.std()))
        self._blocks += 1
        played = np.array(self._played)
        if speaking and self._blocks % MEASURED_EVERY == 0:
            self._measure(np.array(self._heard), played)
        if self._gain is None:
            return False
        # A hiccup can change the delay, so it is trusted only at the end of a line.
        first, last = (0, LONGEST_DELAY) if speaking else (max(0, self._delay - JITTER), self._delay + JITTER)
        loudest = max(played[first:last].max(), _ringing(played[last:], self._fading)[0])
        louder = surely or self._heard[0] > MARGIN * max(self._gain, NO_ECHO) * loudest
        self._hangover = HANGOVER if louder and self._heard[0] > FAINT else max(0, self._hangover - 1)
        return louder or self._hangover > 0

    def _measure(self, heard: np.ndarray, played: np.ndarray) -> None:
        """While the visitor talks too, the levels do not match, and the last measurement stands."""
        heard = heard[:-LONGEST_DELAY]
        delayed = np.lib.stride_tricks.sliding_window_view(played, len(heard))
        if np.count_nonzero(delayed[-1] > LOUD) < FEWEST_LOUD // 2:
            return
        if heard.max() < NO_ECHO * delayed[-1].max():
            self._gain = 0.0
            return
        with np.errstate(invalid="ignore", divide="ignore"):
            likeness = np.nan_to_num(np.corrcoef(heard, delayed)[0, 1:])
        delay = int(likeness.argmax())
        loud = delayed[delay] > LOUD
        if likeness[delay] > LEAST_CORRELATION and np.count_nonzero(loud) >= FEWEST_LOUD:
            self._delay, self._gain = delay, float(np.median(heard[loud] / delayed[delay][loud]))
            self._fading = next(
                (fading for fading in FADINGS if self._explains(heard, played, fading)), FADINGS[-1]
            )

    def _explains(self, heard: np.ndarray, played: np.ndarray, fading: float) -> bool:
        expected = _ringing(played[max(0, self._delay - 1) :], fading)[: len(heard)]
        return bool((heard < MARGIN * (self._gain or 0) * expected + FAINT).all())


def _ringing(played: np.ndarray, fading: float) -> np.ndarray:
    """The level at each moment, with what still rings of the moments before. The newest comes first."""
    oldest_first = accumulate(played[::-1].tolist(), lambda earlier, level: max(level, earlier * fading))
    return np.array(list(oldest_first))[::-1]
