"""The one tokeniser: how any text is cut into words, clauses and sentences, and folded for comparing."""

import re
import unicodedata
from typing import NamedTuple

_APOSTROPHE = re.compile("['’‘`´]")
# To Python, a loose accent or the vowel sign of an Indic script is no letter, but it belongs to its word.
_MARKS = "".join(sign for sign in map(chr, range(0x300, 0x2000)) if unicodedata.category(sign)[0] == "M")
_WORD = re.compile(rf"[^\W_]+(?:{_APOSTROPHE.pattern}[^\W_]+|[{_MARKS}]+[^\W_]*)*")
_CLAUSE_BREAK = re.compile(r"[,;:.!?¿¡…—–\n]+|\s-+\s")
_SENTENCE = re.compile(r"[^.!?]+[.!?]*")
# Unicode counts these as letters of their own, so they have no accent that folding could remove.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
)


class Token(NamedTuple):
    """A word is a run of letters and digits, with any apostrophes inside it."""

    written: str
    start: int
    end: int
    gap: str  # The gap holds the spaces and punctuation up to the next word.


def tokens(text: str, keep_whole: str = "") -> list[Token]:
    """What the regular expression `keep_whole` matches is one token too, as a caller may want of "5:30"."""
    found = list(re.finditer(f"{keep_whole}|{_WORD.pattern}" if keep_whole else _WORD, text))
    gap_ends = [*(word.start() for word in found[1:]), len(text)]
    return [
        Token(word[0], word.start(), word.end(), text[word.end() : gap_end])
        for word, gap_end in zip(found, gap_ends, strict=False)
    ]


def split_words(text: str) -> list[str]:
    """The tokens as they are written, for a caller that does not need their places."""
    return _WORD.findall(text)


def split_word_parts(text: str) -> list[str]:
    """The words, cut at their apostrophes too: "I'll" is "I" and "ll"."""
    return split_words(_APOSTROPHE.sub(" ", text))


def split_clauses(text: str) -> list[str]:
    """The stretches between any punctuation at which a speaker would pause."""
    return _CLAUSE_BREAK.split(text)


def split_sentences(text: str) -> list[str]:
    """Each sentence keeps the space before it and the punctuation that ends it."""
    return _SENTENCE.findall(text)


def straighten(text: str) -> str:
    """The text with a plain apostrophe for each of the marks that people type as one."""
    return _APOSTROPHE.sub("'", text)


def fold(text: str) -> str:
    """The text in lower case, with no accents and with plain apostrophes."""
    lower = straighten(text).casefold()
    if lower.isascii():
        return lower
    return "".join(sign for sign in unicodedata.normalize("NFKD", lower) if not unicodedata.combining(sign))


def squash(text: str) -> str:
    """Only the letters and digits of the folded text, so that "Seán O'Brien" is "seanobrien"."""
    return "".join(filter(str.isalnum, fold(text).translate(_PLAIN_LETTERS)))
