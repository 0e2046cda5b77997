"""Speech to text on the device."""

import threading

import numpy as np

from device.audio.samples import RATE
from pipeline.engines.engine import Transcript
from pipeline.speech.hearing import confidence
from pipeline.speech.hearing.long_turns import HeardSoFar, is_finished, next_cut
from pipeline.speech.hearing.spectrogram import Samples
from pipeline.speech.hearing.staff_names import with_staff_name
from pipeline.speech.hearing.whisper import EncodedSound, Whisper
from pipeline.speech.models import Model, Models, UnknownModel
from pipeline.understanding.directory.search import Directory
from policies.core.state import Expect

SILENT = 0.001  # Full scale is 1.
SCRAP = RATE // 4
WAKE_WINDOW, CAREFUL_WINDOW = 2.5, 10  # A window of more seconds is slower, and hears a little better.
UNINTELLIGIBLE = "(unintelligible)"


def recogniser_model(models: Models, name: str) -> Model:
    """Some mirrors of the hub lack Whisper's English-only models. The multilingual twin then stands in."""
    wanted, twin = Model("recogniser", name), Model("recogniser", name.removesuffix(".en"))
    if models.has(wanted):
        return wanted
    if models.has(twin) and not models.place(wanted).exists():
        return twin
    try:
        models.path(wanted)
    except UnknownModel:
        return twin
    return wanted


class Recogniser:
    """It loads its model when it is made. Everything here blocks, and any thread may call it."""

    def __init__(self, models: Models, name: str) -> None:
        self._whisper = Whisper(models.path(recogniser_model(models, name)))
        self._lock = threading.Lock()
        self._finished = self._latest = HeardSoFar()
        self.overhear(b"").guess(most_tokens=1)  # The first run is slow, and no visitor should get it.

    def transcribe(self, pcm16k: bytes, expects: Expect, directory: Directory | None = None) -> Transcript:
        """The words of a turn so far. Stretches that an earlier call finished are not heard again."""
        samples = _samples(pcm16k)
        with self._lock:
            heard = self._finished = self._reusable(samples)
            # A scrap after a finished stretch is only its last consonant, which Whisper would make a word of.
            while len(samples) - heard.length > (SCRAP if heard.length else 0):
                self._finished, end = heard, next_cut(samples, heard.length)
                more = self._stretch(samples[heard.length : end], heard.transcript.text, expects, directory)
                heard = heard.with_more(samples[:end], more)
            self._latest = heard
        return heard.transcript

    def overhear(self, pcm16k: bytes) -> EncodedSound:
        """Encode a short sound as cheaply as possible, to ask whether it is a wake phrase."""
        return self._whisper.listen(_samples(pcm16k), WAKE_WINDOW)

    def count_tokens(self, text: str) -> int:
        return len(self._whisper.tokens(text))

    def _reusable(self, samples: Samples) -> HeardSoFar:
        finished, latest = self._finished, self._latest
        if not finished.begins(samples):
            finished = HeardSoFar()
        if latest.begins(samples) and is_finished(samples, finished.length, latest.length):
            return latest
        return finished

    def _stretch(
        self, samples: Samples, before: str, expects: Expect, directory: Directory | None
    ) -> Transcript:
        if np.ptp(samples) < SILENT:
            return Transcript("")
        hearing = self._whisper.listen(samples)
        context = " ".join(before.split()[-12:]).rstrip(".")
        guess = hearing.guess(context, sceptical=True)
        is_answer = expects is Expect.ANSWER and not before
        if is_answer and confidence.is_doubtful_yes(guess):
            guess = self._whisper.listen(samples, CAREFUL_WINDOW).guess(sceptical=True)
        if confidence.is_noise(guess):
            return Transcript("")
        heard = confidence.as_answer(guess) if is_answer else confidence.as_heard(guess)
        if not heard.text:  # Whisper would make up words for another language or a mumble.
            return Transcript(UNINTELLIGIBLE, sure=False)
        if directory and expects in (Expect.REQUEST, Expect.ANSWER):  # A message stays as it was said.
            return with_staff_name(heard, hearing, directory)
        return heard


def _samples(pcm16k: bytes) -> Samples:
    return np.frombuffer(pcm16k, "<i2", len(pcm16k) // 2).astype(np.float32) / np.float32(32768)
