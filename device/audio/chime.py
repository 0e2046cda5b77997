"""The sound that says: I heard you."""

from functools import cache

import numpy as np

from device.audio.samples import Samples

NOTES_HERTZ = (1319, 1760)  # No voice detector takes pure tones above a voice's pitch for speech.
NOTE_SECONDS = 0.07
PEAK = 4000


@cache
def chime(rate: int) -> Samples:
    seconds = np.arange(round(rate * NOTE_SECONDS)) / rate
    envelope = PEAK * np.sqrt(np.hanning(len(seconds)))
    notes = [envelope * np.sin(2 * np.pi * hertz * seconds) for hertz in NOTES_HERTZ]
    return np.concatenate(notes).astype(np.int16)
