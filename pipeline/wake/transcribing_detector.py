"""Waking on any typed phrase, by letting Whisper overhear the openings of utterances."""

import re

from pipeline.speech.hearing.doubt import words_of
from pipeline.speech.hearing.recogniser import Recogniser
from pipeline.speech.hearing.whisper import EncodedSound
from pipeline.wake.keyword_models import BYTES_PER_SECOND
from pipeline.wake.utterances import FRAME, Opening, Utterances
from scenarios.languages.sounds import fold, likeness, sounds

WORD = re.compile(r"[\w'’]+")
WORDS_BEFORE = 2  # "um, hey, computer"
EXTRA_TOKENS = 5
MORE_BEHIND_IN_NOISE = 3
SHORT_PHRASE = 8  # letters
FASTEST, SLOWEST, TO_SPARE = 0.03, 0.1, 0.7  # seconds to say a letter, twice, and for a pause


class TranscribingDetector:
    """Nothing that it transcribes leaves it."""

    _utterances: Utterances
    _rest: bytes  # less than a frame

    def __init__(
        self, phrase: str, sensitivity: float, recogniser: Recogniser, *, hurry: bool = True
    ) -> None:
        """Unless it is to `hurry`, it leaves a quicker detector the time to wake first."""
        self._phrase = phrase
        self._recogniser = recogniser
        self._hurry = hurry
        # The longer a phrase is, the less else resembles it, and the more of it can be misheard.
        length = min(max(1, len(fold(phrase)) / SHORT_PHRASE), 2)
        self._least_likeness = 1 - 0.16 * sensitivity * length
        # Log probabilities: the least for the phrase, and how far it may trail Whisper's own words.
        # A rare word takes more tokens, and is less likely however well it is said.
        self._tokens = recogniser.count_tokens(phrase.title())
        self._least_likelihood = -2.8 - 8 * sensitivity - 1.15 * min(self._tokens, 3)
        self._most_behind = 6 * sensitivity + 2 * length
        self.reset()

    def feed(self, pcm16k: bytes) -> bytes | None:
        sound = self._rest + pcm16k
        whole = len(sound) - len(sound) % FRAME
        self._rest = sound[whole:]
        for end in range(FRAME, whole + 1, FRAME):
            opening = self._utterances.add(sound[end - FRAME : end])
            if opening and (after := self._after_phrase(opening)) is not None:
                self.reset()
                return after + sound[end:]
        return None

    def reset(self) -> None:
        letters = len(fold(self._phrase))
        self._utterances = Utterances(FASTEST * letters, SLOWEST * letters + TO_SPARE, hurry=self._hurry)
        self._rest = b""

    def close(self) -> None:
        self.reset()

    def _after_phrase(self, opening: Opening) -> bytes | None:
        hearing = self._recogniser.overhear(opening.pcm)
        text = words_of(hearing.guess(most_tokens=self._tokens + EXTRA_TOKENS))
        alike, end = nearest_words(self._phrase, text, WORDS_BEFORE)
        if alike < self._least_likeness and not self._was_misheard(hearing, text, opening.clear):
            return None
        if not WORD.search(text, end):
            return opening.pcm[len(opening.pcm) - opening.pause :]
        return opening.pcm[2 * int(hearing.end_of(text[:end], text) * BYTES_PER_SECOND / 2) :]

    def _was_misheard(self, hearing: EncodedSound, text: str, clear: bool) -> bool:
        """In noise Whisper writes "Jardin" for "Jarvis", but still finds the phrase nearly as likely."""
        words, heard = self._phrase.split(), WORD.findall(text)
        if heard and {word.lower() for word in heard} < set(words):
            return False  # it was only a part of the phrase
        likelihood = max(map(hearing.likelihood, {self._phrase.title(), self._phrase.capitalize()}))
        if likelihood < self._least_likelihood:
            return False
        rival = " ".join(text.split()[: len(words)]).rstrip(",.!?")
        most_behind = self._most_behind + (0 if clear else MORE_BEHIND_IN_NOISE)
        return not rival or hearing.likelihood(rival) - likelihood <= most_behind


def nearest_words(phrase: str, text: str, words_before: int) -> tuple[float, int]:
    """Of the words near the start of the text that sound most like the phrase: how like, and their end."""
    words = list(WORD.finditer(text))
    runs = [
        (first.start(), last.end())
        for number, first in enumerate(words[: words_before + 1])
        for last in words[number : number + len(phrase.split()) + 3]
    ]
    wanted, *heard = sounds([fold(phrase), *(fold(text[start:end]) for start, end in runs)])
    fits = [(likeness(wanted, sound), end) for sound, (_, end) in zip(heard, runs, strict=True)]
    return max(fits, key=lambda fit: fit[0], default=(0, 0))
