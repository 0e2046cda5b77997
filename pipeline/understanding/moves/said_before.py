"""What the other person has said, for checking that a reply is about it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pipeline.understanding.moves.clauses import LONGEST, sentences_of
from pipeline.understanding.vectors import Embed, Vectors
from scenarios.languages.english.spoken_words import words_of
from scenarios.languages.english.word_classes import content, count_of

_ENOUGH_WORDS = 3
_IN_MID_TALK = re.compile(
    r"^\W{0,3}(?:yeah|yep|well|i mean|i guess)\b|^-|\b(?:um|uh|mm|hmm)\b", re.IGNORECASE
)
_RUN = 3
_STEM = 4  # Four letters let "waited" match "waiting".


class SaidBefore:
    def __init__(self, previous: str, embed: Embed) -> None:
        sentences = [[word.text for word in sentence] for sentence in sentences_of(words_of(previous))]
        parts = [words[at : at + LONGEST] for words in sentences for at in range(0, len(words), LONGEST)]
        parts = [part for part in parts if content(part)]
        # A reflection often joins two neighbouring sentences.
        passages = [*parts, *(one + other for one, other in pairwise(parts))]
        self._vectors = embed([" ".join(passage) for passage in passages]) if passages else None
        self._stems = {word[:_STEM] for part in parts for word in content(part)}
        self._counts = {count for part in parts for count in _counts(part)}
        self._runs = set(_runs([word for sentence in sentences for word in sentence]))
        self.says_little = len(self._stems) < _ENOUGH_WORDS
        """Whether there is too little to check a reply against, as in "Yeah." or "Not really"."""
        self.in_part = self.says_little or _IN_MID_TALK.search(previous) is not None
        """Whether this is one piece of a longer spoken account, the rest of which a reply may draw on."""

    def nearness(self, vector: Vectors) -> float:
        """The similarity of a sentence to the passage most like it."""
        return 0.0 if self._vectors is None else float((self._vectors @ vector).max())

    def shared(self, words: Sequence[str]) -> float:
        """The share of a clause's content words that the other person used."""
        own = content(words)
        return sum(word[:_STEM] in self._stems for word in own) / (len(own) + 1)

    def copied(self, words: Sequence[str]) -> float:
        """The share of the words that stand in a run which the other person also said."""
        starts = [start for start, run in enumerate(_runs(words)) if run in self._runs]
        return len({start + step for start in starts for step in range(_RUN)}) / len(words)

    def miscounted(self, words: Sequence[str]) -> bool:
        """Whether a clause says "five meetings" to someone who said "two meetings"."""
        counted = {thing for _, thing in self._counts}
        return any(count[1] in counted and count not in self._counts for count in _counts(words))


def _runs(words: Sequence[str]) -> list[tuple[str, ...]]:
    return [tuple(words[start : start + _RUN]) for start in range(len(words) - _RUN + 1)]


def _counts(words: Sequence[str]) -> set[tuple[int, str]]:
    return {
        (count, thing) for word, thing in pairwise(words) if (count := count_of(word)) and content([thing])
    }
