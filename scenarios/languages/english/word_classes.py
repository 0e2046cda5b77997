"""The little English grammar that the judge of moves needs, built on the classes of word_classes.yaml."""

from collections.abc import Sequence

from scenarios.languages.english.word_lists import NUMBERS, word_set
from scenarios.languages.load import english_lists

_LISTS = {name: word_set(words) for name, words in english_lists("word_classes").items()}
_CLASS_OF = {word: name for name, words in _LISTS.items() if name.isupper() for word in words}
GLUE, TAKING_BACK, DANGLING = _LISTS["glue_classes"], _LISTS["taking_back"], _LISTS["dangling"]


def word_class(word: str) -> str:
    """A word's class. A word that is on no list has the class "_", "_ing" or "_ed", by its ending."""
    if word in _LISTS["own_class"]:
        return word
    if word in _CLASS_OF:
        return _CLASS_OF[word]
    if word.isdigit():
        return "NUMBER"
    return next((f"_{ending}" for ending in ("ing", "ed") if word.endswith(ending) and len(word) > 4), "_")


def count_of(word: str) -> int | None:
    """The value of a small number. "One" is left out, since it is seldom a count."""
    if word in NUMBERS[2:13]:
        return NUMBERS.index(word)
    return int(word) if word.isdecimal() and len(word) < 3 else None


def core(words: Sequence[str]) -> list[str]:
    """A clause without its lead-in ("okay, so, well") and the adverbs that only add weight."""
    kept = [word for word in words if word not in _LISTS["adverbs"]] or list(words)
    start = next((place for place, word in enumerate(kept) if word not in _LISTS["lead_ins"]), len(kept) - 1)
    return kept[start:]


def content(words: Sequence[str]) -> list[str]:
    """The words that say what a clause is about."""
    telling = (word for word in core(words) if word not in _LISTS["empty"])
    return [word for word in telling if word_class(word) in _LISTS["content_classes"]]


def particulars(words: Sequence[str]) -> list[str]:
    """The content that is more than a name for how bad things are."""
    return [word for word in content(words) if word_class(word) not in ("FEELING", "BAD")]


def hedges(words: Sequence[str]) -> bool:
    """Whether a clause opens with its way out, as "I'll try to" and "maybe I can" do."""
    return any(word_class(word) == "HEDGE" or word == "might" for word in core(words)[:4])
