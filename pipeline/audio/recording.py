"""A sound file, as the microphone would have given it."""

from pathlib import Path

import numpy as np
import soundfile
import soxr

from device.audio.samples import RATE
from policies.core.errors import OperatorError

LONGEST_SECONDS = 600


def read_recording(path: Path) -> bytes:
    """16-bit mono at 16 kHz, whatever the file's format, rate and channels."""
    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw) as file:
            if file.frames > LONGEST_SECONDS * file.samplerate:
                minutes = LONGEST_SECONDS // 60
                raise OperatorError(f"{path} is longer than {minutes} minutes. Cut it into parts.")
            channels, rate = file.read(file.frames, "float32", always_2d=True), file.samplerate
    except OSError as error:
        raise OperatorError(f"Cannot read {path}: {error.strerror}.") from error
    except soundfile.SoundFileError as error:
        raise OperatorError(f"Cannot read {path} as sound. Save it as WAV, FLAC, Ogg or MP3.") from error
    samples = soxr.resample(np.nan_to_num(channels).mean(axis=1), rate, RATE)
    return bytes(np.clip(np.rint(samples * 32768), -32768, 32767).astype("<i2").tobytes())
