"""Tokens as they are read for names: spelled-out letters are joined, and capitals are noted."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from scenarios.languages.english.word_lists import EVERYDAY, word_set
from scenarios.languages.tokens import fold, squash, tokens

_ABBREVIATIONS = word_set("mr mrs ms mx dr prof rev st")
_AS_IN = re.compile(r"(?<![\w'’])([a-z]),? (?:as in|for) \1\w+", re.IGNORECASE)  # "M for mother"
_DOUBLE = re.compile(r"\bdouble[ -]([a-z])\b", re.IGNORECASE)
_LETTERS = re.compile(r"(?<![\w'’])[a-z](?:[ ,.-]+[a-z](?![\w'’])){2,}|\b[a-z][-.][a-z]\b", re.IGNORECASE)
_RADIO = (
    "(?:alpha|alfa|bravo|charlie|delta|echo|foxtrot|golf|hotel|india|juliett?|kilo|lima|mike|november|oscar|papa"
    "|quebec|romeo|sierra|tango|uniform|victor|whiske?y|x-?ray|yankee|zulu)"
)
_RADIO_LETTERS = re.compile(rf"\b{_RADIO}(?:[ ,.]+{_RADIO}){{2,}}\b", re.IGNORECASE)


@dataclass(frozen=True)
class Word:
    text: str  # The text is squashed, and has no possessive ending.
    written: str
    gap: str  # Spaces and punctuation after the word make its gap.
    capital: bool  # A capital counts only if the sentence's start does not explain it.
    lower: bool  # Lower case counts only from someone who does use capitals.
    ends_clause: bool
    possessive: bool
    spelled: bool  # The word came letter by letter, or in capitals like "IT".


def _join_letters(text: str) -> str:
    text = _RADIO_LETTERS.sub(lambda m: "-".join(w[0] for w in re.findall(r"[\w-]+", m[0])), text)
    text = _DOUBLE.sub(r"\1-\1", _AS_IN.sub(r"\1", text))
    return _LETTERS.sub(lambda m: re.sub(r"\W", "", m[0]).upper(), text)


def read_words(text: str) -> list[Word]:
    found = tokens(_join_letters(text.lower() if text.isupper() else text))
    # Capitals tell nothing in a sentence that gives one to every word.
    telling = not any(token.written in ("To", "See", "With", "For") for token in found[1:])
    uses_capitals = telling and any(token.written[0].isupper() for token in found)
    words, starts_sentence = [], True
    for token in found:
        written, folded = token.written, squash(token.written)
        possessive = fold(written).endswith("'s") and folded not in EVERYDAY
        abbreviated = folded in _ABBREVIATIONS or (len(folded) == 1 and written.isupper())
        after = token.gap.replace(".", "") if abbreviated else token.gap
        words.append(
            Word(
                text=folded[:-1] if possessive else folded,
                written=written,
                gap=token.gap,
                capital=telling and written[0].isupper() and not starts_sentence,
                lower=uses_capitals and written[0].islower(),
                ends_clause=possessive or bool(re.search(r"[,.;:!?…—(]| -", after)) or token is found[-1],
                possessive=possessive,
                spelled=len(written) > 1 and written.isupper(),
            )
        )
        starts_sentence = bool(re.search(r"[.!?]", after))
    return words


def put_in(text: str, words: Sequence[Word], start: int, end: int) -> str:
    """The sentence with `text` in place of some of its words."""
    before, after = (
        "".join(word.written + word.gap for word in part) for part in (words[:start], words[end:])
    )
    return f"{before}{text}{words[end - 1].gap}{after}"


def stem(word: str) -> str:
    """A word without its ending, so that "invoice", "invoices" and "invoicing" are the same."""
    short = re.sub(r"(?<=\w{3})(?:ies|ied|ing|ed|es|e|y|(?<!s)s)$", "", word)
    return re.sub(r"(\w)\1$", r"\1", short)
