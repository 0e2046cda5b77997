"""The words of ordinary_words.yaml, in all their forms."""

import re
from functools import cache

import yaml

from scenarios.languages.load import FOLDER
from scenarios.languages.words import GRAMMAR


@cache
def ordinary_words() -> frozenset[str]:
    lists = _lists()
    describing = _forms(lists["describing"], "ly", "ally", "er", "est", "ness")
    doing = _forms(lists["doing"], "es", "ed", "ing", "able") | {f"{word}s" for word in lists["doing"]}
    return GRAMMAR.union(lists["other"], describing, doing, (f"un{word}" for word in describing | doing))


def also_names() -> list[str]:
    return _lists()["also_names"]


@cache
def _lists() -> dict[str, list[str]]:
    lists = yaml.load((FOLDER / "english" / "ordinary_words.yaml").read_bytes(), yaml.CSafeLoader)
    return {name: words.split() for name, words in lists.items()}


def _forms(words: list[str], *endings: str) -> set[str]:
    """Each way in which English joins an ending. Those that make no word do no harm."""
    stems = {
        stem
        for word in words
        for stem in (
            word,
            word + word[-1],
            re.sub("l?e$", "", word),
            word.rstrip("e"),
            re.sub("y$", "i", word),
        )
    }
    return {*words, *(stem + ending for stem in stems for ending in endings)}
