"""The log-mel spectrogram that Whisper listens to."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from device.audio.samples import RATE

Samples = NDArray[np.float32]

WINDOW, HOP = 400, 160
HANN = np.hanning(WINDOW + 1)[:-1].astype(np.float32)
# Slaney's mel scale is linear up to 1 kHz, which is 15 mel, and logarithmic above.
KNEE_HERTZ, KNEE_MEL, LOG_STEP = 1000, 15, np.log(6.4) / 27


def log_mel(samples: Samples, bands: int, frames: int) -> Samples:
    """The result has a row for each band. Frames past the end of the sound are filled in as silence."""
    padded = np.pad(samples, (WINDOW // 2, WINDOW))
    spectrum = np.fft.rfft(sliding_window_view(padded, WINDOW)[::HOP][:frames] * HANN)
    levels = np.log10(np.maximum(_filters(bands) @ (np.abs(spectrum) ** 2).T, 1e-10))
    floor = max(levels.max() - 8, -10)
    features = np.full((bands, frames), floor, np.float32)
    features[:, : levels.shape[1]] = np.maximum(levels, floor)
    return (features + np.float32(4)) / np.float32(4)


@cache
def _filters(bands: int) -> Samples:
    mels = np.linspace(0, KNEE_MEL + np.log(RATE / 2 / KNEE_HERTZ) / LOG_STEP, bands + 2)
    edges = KNEE_HERTZ * np.where(mels < KNEE_MEL, mels / KNEE_MEL, np.exp(LOG_STEP * (mels - KNEE_MEL)))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    triangles = [np.interp(hertz, edges[band : band + 3], (0, 1, 0)) for band in range(bands)]
    return np.array(triangles * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)
