"""Waking on any typed phrase, by letting Whisper overhear the openings of utterances."""

from pipeline.speech.hearing.confidence import words_of
from pipeline.speech.hearing.recogniser import Recogniser
from pipeline.speech.hearing.whisper import EncodedSound
from pipeline.wake.detectors import BYTES_PER_SECOND, FrameDetector
from pipeline.wake.utterances import FRAME, Utterances
from scenarios.languages.sound_likeness import likeness, sounds
from scenarios.languages.tokens import split_words, squash, tokens

WORDS_BEFORE = 2  # "um, hey, computer"
EXTRA_TOKENS = 5
MORE_BEHIND_IN_NOISE = 3
SHORT_PHRASE_LETTERS = 8
FASTEST, SLOWEST, TO_SPARE = 0.03, 0.1, 0.7  # In seconds, the first two time a letter and the last a pause.


class TranscribingDetector(FrameDetector):
    """Nothing that it transcribes leaves it."""

    def __init__(
        self, phrase: str, sensitivity: float, recogniser: Recogniser, *, hurry: bool = True
    ) -> None:
        """Without `hurry`, it waits for a longer pause, so that a quicker detector can wake first."""
        super().__init__(FRAME)
        self._phrase = phrase
        self._recogniser = recogniser
        self._hurry = hurry
        # The longer a phrase is, the less else resembles it, and the more of it can be misheard.
        length = min(max(1, len(squash(phrase)) / SHORT_PHRASE_LETTERS), 2)
        self._least_likeness = 1 - 0.16 * sensitivity * length
        # In log probabilities, these are the least for the phrase and how far it may trail Whisper's words.
        # A rare word takes more tokens, and is less likely however well it is said.
        self._tokens = recogniser.count_tokens(phrase.title())
        self._least_likelihood = -2.8 - 8 * sensitivity - 1.15 * min(self._tokens, 3)
        self._most_behind = 6 * sensitivity + 2 * length
        self.reset()

    def reset(self) -> None:
        super().reset()
        letters = len(squash(self._phrase))
        self._utterances = Utterances(FASTEST * letters, SLOWEST * letters + TO_SPARE, hurry=self._hurry)

    def _judge(self, frame: bytes) -> bytes | None:
        if not (opening := self._utterances.add(frame)):
            return None
        hearing = self._recogniser.overhear(opening.pcm)
        text = words_of(hearing.guess(most_tokens=self._tokens + EXTRA_TOKENS))
        alike, end = nearest_words(self._phrase, text, WORDS_BEFORE)
        if alike < self._least_likeness and not self._was_misheard(hearing, text, opening.clear):
            return None
        if not split_words(text[end:]):
            return opening.pcm[len(opening.pcm) - opening.pause :]
        return opening.pcm[2 * int(hearing.end_of(text[:end], text) * BYTES_PER_SECOND / 2) :]

    def _was_misheard(self, hearing: EncodedSound, text: str, clear: bool) -> bool:
        """In noise Whisper writes "Jardin" for "Jarvis", but still finds the phrase nearly as likely."""
        words, heard = self._phrase.split(), split_words(text)
        if heard and {word.lower() for word in heard} < set(words):
            return False  # Only a part of the phrase was said.
        likelihood = max(map(hearing.likelihood, {self._phrase.title(), self._phrase.capitalize()}))
        if likelihood < self._least_likelihood:
            return False
        rival = " ".join(text.split()[: len(words)]).rstrip(",.!?")
        most_behind = self._most_behind + (0 if clear else MORE_BEHIND_IN_NOISE)
        return not rival or hearing.likelihood(rival) - likelihood <= most_behind


def nearest_words(phrase: str, text: str, words_before: int) -> tuple[float, int]:
    """Find the opening words that sound most like the phrase. Returns their likeness and where they end."""
    words = tokens(text)
    runs = [
        (first.start, last.end)
        for number, first in enumerate(words[: words_before + 1])
        for last in words[number : number + len(phrase.split()) + 3]
    ]
    wanted, *heard = sounds([squash(phrase), *(squash(text[start:end]) for start, end in runs)])
    fits = [(likeness(wanted, sound), end) for sound, (_, end) in zip(heard, runs, strict=True)]
    return max(fits, key=lambda fit: fit[0], default=(0, 0))
