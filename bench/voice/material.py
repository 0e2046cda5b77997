"""The voices of the benchmark: real people from a data folder, and synthetic ones for a desk's sentences."""

import json
import random

import numpy as np
import soundfile

from bench.voice.speaker import spoken
from tests.rigs.room import RATE, trimmed

VOICES = ("en_US-john-medium", "en_US-kristin-medium", "en_US-norman-medium")
DESK_SENTENCES = (
    "Good afternoon, I have a two o'clock with Elizabeth Turner.",
    "Would it be possible to speak with somebody in finance?",
    "I've got a parcel here that needs a signature.",
    "Where can visitors park around here?",
    "My name is Leo Grant and Omar Haddad is expecting me.",
    "I was hoping to leave a note for Kenji.",
    "I have a query about an invoice that you sent us.",
    "Is there a bathroom on this floor?",
    "Could you tell James Whitfield that his guest has arrived?",
    "I'm the candidate for the interview at half past ten.",
    "Do you have wireless internet for guests?",
    "Grace Okafor asked me to drop by this morning.",
)
STORIES = (
    "I can hear how worried you are. I would be too, in your place.",
    "Let me make sure that I have this right. You came in twice, and nobody rang you afterwards.",
    "I wasn't at those meetings. Could you take me through what was agreed at the first one?",
)


class Material:
    def __init__(self, folder, seed):
        """With no folder, synthetic voices stand in for the real ones."""
        self._folder = folder
        self._rows = [json.loads(row) for row in (folder / "audio.jsonl").open()] if folder else []
        random.Random(seed).shuffle(self._rows)

    def sentences(self, count):
        """Half are what visitors say at a desk, and half are real people's spoken orders."""
        real = self._real(count // 2, "request")
        return real + _synthetic(DESK_SENTENCES, count - len(real))

    def answers(self, count):
        return self._real(count, "word", "yes", "no") or _synthetic(("Yes.", "No."), count)

    def stories(self, count):
        return self._real(count, "reading") or _synthetic(STORIES, count)

    def interruptions(self, count):
        return _synthetic(DESK_SENTENCES[1:], count)

    def wake_phrases(self, count):
        """The phrase, and recordings of it."""
        real = self._real(count, "wake", "alexa")
        return ("alexa", real) if real else ("hey jarvis", _synthetic(("Hey Jarvis.",), count))

    def babble(self, seconds):
        """Six people talking at once, at -35 dB."""
        voices = self.stories(24)
        mixed = sum(
            np.resize(np.concatenate([clip / clip.std() for clip in voices[first::6]]), round(seconds * RATE))
            for first in range(6)
        )
        return (mixed / mixed.std() * 580).astype(np.int16)

    def _real(self, count, kind, *texts):
        rows = [row for row in self._rows if row["kind"] == kind and (not texts or row["text"] in texts)]
        clips = (soundfile.read(self._folder / row["audio"], dtype="int16")[0] for row in rows[:count])
        return [trimmed(clip, margin=0.15) for clip in clips]


def _synthetic(lines, count):
    turns = range(count)
    return [spoken(lines[n % len(lines)], VOICES[(n + n // len(lines)) % len(VOICES)]) for n in turns]
