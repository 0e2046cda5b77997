"""The closed lists of words that several rules share. word_lists.yaml holds and explains them."""

from scenarios.languages.load import english_lists


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_LISTS = english_lists("word_lists")
GRAMMAR = word_set(_LISTS["grammar"])
EVERYDAY = GRAMMAR | word_set(_LISTS["everyday"])
HONORIFICS = word_set(_LISTS["honorifics"])
PARTICLES = word_set(_LISTS["particles"])
SUFFIXES = word_set(_LISTS["suffixes"])
NUMBERS = tuple(_LISTS["numbers"].split())
DIGITS = NUMBERS[:10]
