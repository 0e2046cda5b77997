"""Answering a visitor's question from the operator's list, and from nothing else.

Sentence embeddings find the likely entries, but they put "Where is the police station?" next to "Where is the
train station?". So an entry is used only if it is also about the same things as the question.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from pipeline.understanding.answers.topics import asks, deed_in, is_exact, kind_of, may_answer, plain, topics
from pipeline.understanding.vectors import Embed

LIKELY = 6  # Only this many of the nearest wordings are looked at closely.
# The least likeness of two sentences, or of two words.
SAME_TOPICS = 0.38
EXTRA_TOPIC = 0.74
EXTRA_TOPIC_OF_PLACE = 0.5  # "Which floor is Ann on?"
NO_TOPICS = 0.88
WORD_FOR_WORD = 0.999
RELATED_WORDS = 0.67
TIE = 0.02
MOST_CLAUSES = 3
LONGEST_CLAUSE_CHARACTERS = 200
_CLAUSE_END = re.compile(
    r"(?<=[.?!;])\s+|(?:,|\b(?:but|and|so)\b)\s+(?=(?:wh\w+|how|is|are|do|does|can|could)\b)", re.IGNORECASE
)


class _Fit(NamedTuple):
    whole: bool  # A fit is whole if the entry speaks of all that was asked about.
    likeness: float
    answer: str


class Answers:
    def __init__(self, pairs: Iterable[tuple[str, str]], embed: Embed) -> None:
        """This embeds every question, so make it away from the event loop."""
        self.pairs = tuple(pairs)
        self._embed = embed
        self._questions = [plain(question) for question, _ in self.pairs]
        self._wordings: dict[str, list[str]] = defaultdict(list)
        for question, (_, answer) in zip(self._questions, self.pairs, strict=True):
            self._wordings[answer].append(question)
        if self.pairs:
            self._vectors = embed(self._questions)

    def find(self, said: str) -> str | None:
        """The answer to the last question in `said` that has one."""
        clauses = _CLAUSE_END.split(said)[-MOST_CLAUSES:] if self.pairs else []
        for clause in filter(asks, reversed(clauses)):
            if fits := sorted(self._fits(plain(clause[-LONGEST_CLAUSE_CHARACTERS:])), reverse=True):
                best = fits[0]
                tied = any(
                    fit.answer != best.answer
                    and fit.whole == best.whole
                    and fit.likeness > best.likeness - TIE
                    for fit in fits
                )
                return None if tied and best.likeness < WORD_FOR_WORD else best.answer
        return None

    def _fits(self, asked: str) -> Iterator[_Fit]:
        if not asked:
            return
        scores = self._vectors @ self._embed([asked])[0]
        nearest: dict[str, float] = {}  # An entry is as near as its nearest wording.
        for place in np.argsort(-scores, kind="stable")[:LIKELY]:
            likeness = nearest.setdefault(self.pairs[place][1], float(scores[place]))
            if likeness >= SAME_TOPICS and (fit := self._fit(asked, int(place), likeness)):
                yield fit

    def _fit(self, asked: str, place: int, likeness: float) -> _Fit | None:
        question, answer = self._questions[place], self.pairs[place][1]
        wanted, subject = topics(asked), topics(question)
        if not may_answer(self._wordings[answer], answer, asked):
            return None
        if not wanted or not subject:
            same = likeness >= NO_TOPICS or kind_of(asked) == kind_of(question) == "price"
            return _Fit(True, likeness, answer) if wanted == subject and same else None
        extra = self._missing(wanted, topics(" ".join((*self._wordings[answer], plain(answer)))))
        unasked = self._missing(subject, wanted)
        if any(map(is_exact, unasked)):
            return None
        if extra:
            # One more detail leaves the question the same. One detail in place of another does not.
            least = EXTRA_TOPIC_OF_PLACE if kind_of(asked) == kind_of(question) == "place" else EXTRA_TOPIC
            fits = len(extra) == 1 and deed_in(asked) not in extra and not unasked and likeness >= least
        else:
            # "How do I cancel a booking?" is about cancelling, and "How do I make a booking?" is not.
            fits = deed_in(question) not in unasked and (
                len(unasked) < len(subject) or likeness >= EXTRA_TOPIC
            )
        return _Fit(not extra, likeness, answer) if fits else None

    def _missing(self, these: dict[str, str], among: dict[str, str]) -> list[str]:
        # A word that both have is spoken for: "station" does not stand in for "train" as well.
        others = self._embed([word for stem, word in among.items() if stem not in these])
        return [
            word
            for stem, word in these.items()
            if stem not in among
            and (is_exact(word) or (others @ self._embed([word])[0]).max(initial=0) < RELATED_WORDS)
        ]
