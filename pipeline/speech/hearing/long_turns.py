"""Cuts a growing turn into stretches, so that the finished ones are transcribed only once."""

import hashlib
from dataclasses import dataclass, replace

import numpy as np

from device.audio.samples import RATE
from pipeline.engines.engine import Transcript
from pipeline.speech.hearing.spectrogram import HOP, Samples

SHORTEST = 4 * RATE  # A stretch with fewer samples is heard again, with the benefit of what follows.
LONGEST = 16 * RATE
PAUSE = RATE // 4
QUIET = 0.03  # A pause has at most this share of the stretch's mean power.


@dataclass(frozen=True)
class HeardSoFar:
    """The words of a turn's first samples. A hash stands for the samples, so that no sound is kept."""

    length: int = 0
    fingerprint: bytes = b""
    transcript: Transcript = Transcript("")  # noqa: RUF009

    def begins(self, samples: Samples) -> bool:
        return self.length <= len(samples) and _fingerprint(samples[: self.length]) == self.fingerprint

    def with_more(self, samples: Samples, more: Transcript) -> "HeardSoFar":
        """`samples` are all of the turn so far, and `more` holds the words of its last stretch."""
        before = self.transcript.text
        if more.text[:1].islower():  # The sentence was not over after all.
            before = before.rstrip(".")
        sure = self.transcript.sure and more.sure
        transcript = replace(more, text=f"{before} {more.text}".strip(), sure=sure)
        return HeardSoFar(len(samples), _fingerprint(samples), transcript)


def is_finished(samples: Samples, start: int, end: int) -> bool:
    """Whether a stretch is long enough to stand alone, and what came after it shows a real pause."""
    if end - start < SHORTEST:
        return False
    pause = samples[end - PAUSE // 4 :][:PAUSE]
    return bool(pause.var() <= QUIET * samples[start:end].var())


def next_cut(samples: Samples, start: int) -> int:
    """The end of the turn or, if that is too far, the quietest moment in the later half of a stretch."""
    if len(samples) - start <= LONGEST:
        return len(samples)
    earliest = start + LONGEST // 2
    powers = samples[earliest : start + LONGEST - RATE].reshape(-1, HOP).var(axis=1)
    return earliest + int(np.convolve(powers, np.ones(PAUSE // HOP), "valid").argmin()) * HOP + PAUSE // 2


def _fingerprint(samples: Samples) -> bytes:
    return hashlib.sha256(samples.data).digest()
