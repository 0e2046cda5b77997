"""Telling a learner's request to erase their practice from what is said in role.

"Forget this" is a command, since the booth names it. Any other wording is scored by its likeness to the
examples in training/erasure. Erasing ends the visit and cannot be undone, so only a near certainty erases at
once, and a fair chance leads to a question.
"""

from dataclasses import dataclass, fields
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from pipeline.understanding.commands import command
from pipeline.understanding.moves.likeness import Likeness
from pipeline.understanding.moves.weights import packed, unpacked
from pipeline.understanding.vectors import Embed, Vectors
from policies.core.readings import Command
from policies.guards.emergencies import Sureness
from scenarios.languages.load import load_languages
from scenarios.languages.patterns import Language, Languages, Words
from scenarios.languages.tokens import split_sentences

WEIGHTS_FILE = Path(__file__).with_suffix(".npz")  # `python -m training.erasure` writes it.

# Scores, which are near 1 for a request and near 0 for anything else
CLEAR = 0.85
UNSURE = 0.42
UNSURE_IN_PART = 0.65  # One sentence of several needs more, since the rest may explain it.

NEGATIONS = frozenset({"not", "never", "nothing", "none", "nobody", "without"})
NEGATION_REACH_WORDS = 6


def form(words: Words) -> list[str]:
    """What an embedding blurs: the order of the words, and which of them follow a negation."""
    marked = [
        f"not>{word}" if NEGATIONS.intersection(words[max(0, place - NEGATION_REACH_WORDS) : place]) else word
        for place, word in enumerate(words)
    ]
    # Every line has the "^", since a likeness needs at least one known feature.
    return ["^", *marked, *map(" ".join, pairwise(("^", *words, "$")))]


def gist(words: Words, embed: Embed) -> Vectors:
    vector: Vectors = embed([" ".join(words)])[0]
    return vector


@dataclass(frozen=True)
class ErasureWatch:
    likeness: Likeness
    english: Language
    languages: Languages
    embed: Embed

    def level(self, text: str, *, sure: bool = True) -> Sureness:
        """`sure` is whether the recogniser trusts the words."""
        score = self._score(text)
        if command(text, self.languages) is Command.FORGET:
            # "Let's forget this" has the command's form. The examples can tell so only in English.
            return "unsure" if score < UNSURE and self.english.occurs("forget", text) else "clear"
        # To an embedding, "don't keep this" and "don't delete this" are much the same.
        if score >= CLEAR and sure and not self.negates(text):
            return "clear"
        if score >= UNSURE or any(self._score(each) >= UNSURE_IN_PART for each in split_sentences(text)):
            return "unsure"
        return None

    def negates(self, text: str) -> bool:
        return not NEGATIONS.isdisjoint(self.english.words(text))

    def _score(self, text: str) -> float:
        words = self.english.words(text)
        return float(self.likeness.scores(form(words), gist(words, self.embed))[0]) if words else 0.0


def load_erasure_watch(embed: Embed) -> ErasureWatch:
    languages = load_languages()
    english = languages.get("en")
    assert english is not None
    return ErasureWatch(_weights(), english, languages, embed)


def save_weights(likeness: Likeness) -> None:
    arrays = {part.name: packed(getattr(likeness, part.name)) for part in fields(likeness)}
    np.savez_compressed(WEIGHTS_FILE, allow_pickle=False, **arrays)


@cache
def _weights() -> Likeness:
    with np.load(WEIGHTS_FILE) as saved:
        return Likeness(**{part: unpacked(saved[part]) for part in saved})
