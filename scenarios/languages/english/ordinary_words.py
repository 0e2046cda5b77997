"""The words of ordinary_words.yaml, in all their forms."""

import re
from functools import cache

from scenarios.languages.english.word_lists import GRAMMAR
from scenarios.languages.load import english_lists


@cache
def ordinary_words() -> frozenset[str]:
    lists = {name: words.split() for name, words in english_lists("ordinary_words").items()}
    describing = _forms(lists["describing"], "ly", "ally", "er", "est", "ness")
    doing = _forms(lists["doing"], "es", "ed", "ing", "able") | {f"{word}s" for word in lists["doing"]}
    return GRAMMAR.union(lists["other"], describing, doing, (f"un{word}" for word in describing | doing))


@cache
def also_names() -> list[str]:
    return english_lists("ordinary_words")["also_names"].split()


def _forms(words: list[str], *endings: str) -> set[str]:
    """The words with each ending, joined in each way that English has. A form that is no word is harmless."""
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
