"""Made-up speakers and noises at 16 kHz, for testing and measuring the recogniser and the wake detectors."""

import asyncio
import io
import subprocess

import numpy as np
import soundfile
import soxr

from device.audio.samples import RATE
from pipeline.speech.speaking.voice import Voice

PIPER_VOICES = [f"en_US-{name}-medium" for name in ("ljspeech", "john", "kristin", "norman")]
NOISES = ("cough", "grunt", "knock", "hiss", "beep")


def pcm(samples):
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def silence(seconds):
    return np.zeros(int(seconds * RATE))


def piper(models, texts, name=PIPER_VOICES[0]):
    async def render():
        voice = Voice(models, name)
        try:
            return [np.frombuffer(await voice.render(text, RATE), "<i2") / 65536 for text in texts]
        finally:
            await voice.close()

    return asyncio.run(render())


def espeak(text, voice="en-us"):
    command = ["espeak-ng", "-v", voice, "-s", "150", "--stdout", "--stdin"]
    wav = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(wav))
    return soxr.resample(np.trim_zeros(samples), rate, RATE) / 2


def as_turn(samples):
    """With the lead-in and the tail that the kiosk gives a turn."""
    return np.concatenate([silence(0.3), samples, silence(0.1)])


def mixed(speech, background, decibels):
    """The speech stands this far above the background, judged by its 20 ms frames that are not pauses."""
    powers = (speech[: len(speech) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)
    power = powers[powers > powers.max() / 100].mean()
    background = np.resize(background, len(speech))
    return speech + background * np.sqrt(power / np.mean(background**2) / 10 ** (decibels / 10))


def hiss(seconds, seed=0):
    """Like a ventilated room."""
    return _coloured(np.random.default_rng(seed).normal(size=int(seconds * RATE)), lambda f: (f + 50) ** -0.5)


def noise(kind, seed):
    random = np.random.default_rng(seed)
    time = np.arange(int(random.uniform(0.25, 0.6) * RATE)) / RATE
    air = random.normal(size=len(time))
    pitch = random.uniform(90, 260) * (1 - time / 2) * (1 + 0.05 * air)
    folds = np.diff(np.floor(np.cumsum(pitch) / RATE), prepend=0) * 12
    formants = random.uniform((400, 1100, 2300), (800, 1700, 3000))

    def throat(hertz):
        return sum(1 / (1 + ((hertz - formant) / 130) ** 2) / (n + 1) for n, formant in enumerate(formants))

    sound = {
        "cough": _coloured(air + folds * (time > 0.12), throat) * np.exp(-time * 9),
        "grunt": _coloured(air / 2 + folds, throat) * np.hanning(len(time)),
        "knock": _coloured(air, lambda hertz: 1 / (1 + (hertz / 300) ** 2)) * np.exp(-(time % 0.18) * 60),
        "hiss": air * np.hanning(len(time)),
        "beep": np.sin(2 * np.pi * formants[1] * time),
    }[kind]
    if kind == "cough":
        sound = np.concatenate([sound * 0.7**count for count in range(random.integers(1, 4))])
    return sound / np.abs(sound).max() * random.uniform(0.1, 0.8)


def _coloured(samples, gain):
    return np.fft.irfft(np.fft.rfft(samples) * gain(np.fft.rfftfreq(len(samples), 1 / RATE)), len(samples))
