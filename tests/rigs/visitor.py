"""A synthetic visitor's voice.

Piper varies its delivery at random, and each sentence would depend on those rendered before it. With that
turned off, a test hears the same sound in any order and on every run.
"""

from functools import cache

import numpy as np
import soxr
from piper import SynthesisConfig

from parlour.settings.load import load_settings
from pipeline.speech.models import Model, Models
from pipeline.speech.speaking import piper_worker
from pipeline.speech.speaking.phrasing import pause_after, phrases
from pipeline.speech.speaking.voice import piper_name
from tests.rigs.room import RATE, silence, trimmed

VOICE = "en_US-ljspeech-medium"
STEADY = SynthesisConfig(noise_scale=0, noise_w_scale=0)


@cache
def _piper(name):
    return piper_worker.load(Models(load_settings().cache_dir).path(Model("voice", name)))


@cache
def spoken(text, voice=VOICE):
    piper, parts = _piper(piper_name(voice, VOICE)), []
    for phrase in phrases(text):
        for chunk in piper.synthesize(phrase, STEADY):
            samples = piper_worker.trimmed(chunk.audio_float_array, chunk.sample_rate) * piper_worker.PEAK
            parts.append(soxr.resample(samples, chunk.sample_rate, RATE).astype(np.int16))
        parts.append(silence(pause_after(phrase)))
    return trimmed(np.concatenate(parts))


def cough(seed=0):
    """Two bursts of breathy noise."""
    noise = np.convolve(np.random.default_rng(seed).normal(size=RATE * 2 // 5), np.hanning(9), "same")
    burst = np.exp(-np.arange(RATE // 5) / (0.05 * RATE))
    return (noise * np.tile(burst, 2) * 4000).clip(-32767, 32767).astype(np.int16)
