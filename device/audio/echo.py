"""Turns the card's blocks into the visitor's voice alone, at 16 kHz."""

from typing import Literal

import numpy as np
import soxr
from numpy.typing import NDArray
from pywebrtc_audio import EchoCanceller

from device.audio.direct_echo import DirectEcho
from device.audio.echo_path import FAINT, EchoPath
from device.audio.samples import RATE, Samples

FRAME = RATE // 100  # The canceller works in steps of 10 ms.
ECHO_SECONDS = 0.5  # The speaker's sound may go on reaching the microphone for this long.
DEAF_SECONDS = 0.25  # In half duplex, any longer would swallow the start of a quick answer.

EchoControl = Literal["cancel", "half duplex", "none"]


class EchoFilter:
    def __init__(self, card_rate: int, control: EchoControl) -> None:
        self._control = control
        self._card_rate = card_rate
        # One resampler takes both sounds, so that they stay in step. soxr's own filters
        # hold back 15 ms or more of every reply, so a short one of ours goes before its unfiltered mode.
        self._resampler = soxr.ResampleStream(card_rate, RATE, 2, dtype="int16", quality="QQ")
        self._low_pass = _low_pass(card_rate)
        self._history = np.zeros((len(self._low_pass) - 1, 2), np.float32)
        self._canceller = EchoCanceller(RATE)
        self._path = EchoPath()
        self._direct = DirectEcho()
        self._rest = np.zeros((0, 2), np.int16)
        self._echo_left = 0.0

    def clean(self, microphone: Samples, speaker: Samples | None) -> bytes:
        """`speaker` is what was played during this block, or None for silence."""
        pair = np.zeros((len(microphone), 2), np.int16)
        pair[:, 0] = microphone
        if speaker is None:
            self._echo_left -= len(microphone) / self._card_rate
        else:
            pair[:, 1] = speaker
            self._echo_left = DEAF_SECONDS if self._control == "half duplex" else ECHO_SECONDS
        pairs = np.concatenate([self._rest, self._resampler.resample_chunk(self._filtered(pair))])
        whole = len(pairs) - len(pairs) % FRAME
        self._rest = pairs[whole:]
        near, far = np.ascontiguousarray(pairs[:whole].T)
        # With no echo to remove, the canceller would only cost time and colour the voice.
        if self._echo_left <= 0 or self._control == "none" or not whole:
            return bytes(near)
        if self._control == "half duplex":
            return bytes(near.nbytes)
        cancelled = self._canceller.process(near, far)  # Each stage gets every block, so that it keeps up.
        subtracted = self._direct.subtract(near, far)
        # Where subtraction is exact, a sound that both of them leave can only be the visitor's.
        surely = self._direct.exact and cancelled.std() > FAINT and subtracted.std() <= near.std()
        is_visitor = self._path.is_visitor(near, far, speaking=speaker is not None, surely=surely)
        # A sound that goes around the canceller must not take the kiosk's own words with it.
        return bytes(min(near if is_visitor else cancelled, subtracted, key=np.std))

    def _filtered(self, pair: Samples) -> Samples:
        padded = np.concatenate([self._history, pair])
        self._history = padded[len(pair) :]
        channels = [np.convolve(channel, self._low_pass, "valid") for channel in padded.T]
        filtered: Samples = np.stack(channels, axis=1).clip(-32768, 32767).astype(np.int16)
        return filtered


def _low_pass(card_rate: int) -> NDArray[np.float32]:
    """Two milliseconds of windowed sinc, which keeps what 16 kHz can hold."""
    side = card_rate // 1000 if card_rate > RATE else 0
    taps = np.sinc(np.arange(-side, side + 1) * 0.94 * RATE / card_rate) * np.hamming(2 * side + 1)
    return np.asarray(taps / taps.sum(), np.float32)
