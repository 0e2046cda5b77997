"""Turns that only look like the jobs: the other person's words said back unchanged, and heaps of keywords."""

from collections.abc import Sequence

from pipeline.understanding.moves.said_before import SaidBefore
from scenarios.languages.english.word_classes import GLUE, content, word_class

_FEWEST_WORDS = 5  # "Three whole weeks." is a fair thing to echo.
_KEYWORDS = frozenset(
    {"SORRY", "GRASP", "FEELING", "FEEL", "BAD", "FAIR", "WH", "TELL", "SEEM", "DAY", "CONTACT", "ACT", "JOB"}
)
_SPEAKERS_OWN = frozenset({"i", "me", "my"})


def parroted(words: Sequence[str], heard: SaidBefore) -> bool:
    """Whether a whole turn is copied. Turning "I" into "you" is enough to make it the learner's own."""
    return len(words) >= _FEWEST_WORDS and heard.copied(words) > 0.9


def mimicked(words: Sequence[str], heard: SaidBefore) -> bool:
    """Whether a clause is copied so blindly that it still speaks as the other person."""
    return parroted(words, heard) and not _SPEAKERS_OWN.isdisjoint(words)


def stuffed(words: Sequence[str]) -> bool:
    """Whether a turn is a list of words, without the small ones that would make a sentence of them."""
    if len(words) < _FEWEST_WORDS:
        return False
    classes = [word_class(word) for word in words]
    keywords = [name for name in classes if name in _KEYWORDS]
    glue = sum(name in GLUE for name in classes)
    many_sorts = len(set(keywords)) >= 3 and 2 * len(keywords) >= len(words)
    return (many_sorts and 5 * glue < len(words)) or len(content(words)) == len(words)
