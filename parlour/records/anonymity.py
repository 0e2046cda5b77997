"""Finding the name that a learner gives, so that it can be blanked.

Capitals cannot be relied on, and no list holds every name. So where a name could stand, whatever is not an
ordinary word is taken for one. That blanks a rare word now and then, which is the lesser harm.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from scenarios.languages.english.ordinary_words import also_names, ordinary_words
from scenarios.languages.english.word_lists import GRAMMAR
from scenarios.languages.tokens import fold

BLANK = "[name]"
LONGEST_NAME_WORDS = 5

Word = re.Match[str]

# This is wider than the tokeniser's word, so that a name typed with symbols, such as "@sam", is blanked too.
_LETTERS = r"""[^\s\d.,;:!?…"“”()\[\]/&—–'’‘-]+"""
_WORD = re.compile(rf"{_LETTERS}(?:['’-]{_LETTERS})*")
_LEAD_IN = (
    r"[\s,:…-]+(?:(?:u[hm]+|erm?|actually|just|still|me)[\s,.…]+)*(?:(?:mrs?|ms|mx|miss|dr|prof)\b\.? ?)?"
)
# A name surely follows the first of these patterns, and may stand beside the other three.
_SURELY_BEFORE = re.compile(
    r"\b(?:(?:my|the) (?:\w+ )?(?:sur)?name(?: is|['’]?s)|^\W*name(?: is|['’]s|(?=:))|my name(?=:)|i go by"
    rf"|ich hei(?:ß|ss)e|mein name ist|je m['’]appelle|me llamo|mi nombre es|ik heet|mijn naam is){_LEAD_IN}",
    re.IGNORECASE,
)
_MAYBE_BEFORE = re.compile(
    r"\b(?:(?:i['’]?m|i am)(?: called| known as)?|this is|it['’]?s|it is|call me|ask for|my name"
    rf"|you(?:['’]?re| are) (?:speaking|talking) (?:to|with)){_LEAD_IN}",
    re.IGNORECASE,
)
_ROLE_BEFORE = re.compile(r"\b(?:i['’]?m|i am) (?:the|your) (?:\w+ ){0,2}?\w+, ", re.IGNORECASE)
_MAYBE_AFTER = re.compile(
    r"(?:^|[.,;:!?]|\b(?:hi|hello|hey|morning|afternoon|evening|yes|yeah|okay|so|u[hm]+|er)\b(?: there)?)"
    r"[\s\"“'(—–-]*"
    r"(?=(?P<name>(?:[^\s.,;:!?]+ ){0,3}?[^\s.,;:!?]+),? (?:here|speaking|calling|is my name|from)\b)",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"\s*(?:$|[.,;:!?—–])|\s+(?:and|here|speaking|from|i)\b", re.IGNORECASE)


def names_in(text: str) -> set[str]:
    """Return each word of each name that is given, without capitals or accents."""
    return {_plain(word) for word in _introduced(text)}


def without_names(text: str, known: Collection[str] = ()) -> str:
    """`known` holds what `names_in` found elsewhere. It is blanked wherever it is not an ordinary word."""
    words = list(_WORD.finditer(text))
    places = {word.start() for word in _introduced(text)}
    places |= {word.start() for word in words if _plain(word) in known and not _may_be_no_name(word)}
    for first, second in pairwise(words):  # Together, as in "will taylor", even ordinary words are a name.
        if _plain(first) in known and _plain(second) in known and text[first.end() : second.start()] == " ":
            places |= {first.start(), second.start()}
    blanked = _WORD.sub(
        lambda word: BLANK + word[0].removeprefix(_bare(word)) if word.start() in places else word[0], text
    )
    return re.sub(rf"{re.escape(BLANK)}(?:\.? {re.escape(BLANK)})+", BLANK, blanked)


def _introduced(text: str) -> Iterator[Word]:
    for cue in _SURELY_BEFORE.finditer(text):
        yield from _name(_run_of_words(text, cue.end()), announced=True)
    for cue in (*_MAYBE_BEFORE.finditer(text), *_ROLE_BEFORE.finditer(text)):
        yield from _name(_run_of_words(text, cue.end()))
    for cue in _MAYBE_AFTER.finditer(text):
        words = [word for word in _run_of_words(text, cue.end()) if word.end() <= cue.end("name")]
        if _name(words) == words:
            yield from words


def _run_of_words(text: str, start: int) -> list[Word]:
    """Return the words from here to the next punctuation, other than the stop after an initial."""
    words: list[Word] = []
    while len(words) < LONGEST_NAME_WORDS and (word := _WORD.match(text, start)):
        words.append(word)
        start = word.end() + 1 + (len(word[0]) == 1 and text.startswith(". ", word.end()))
    return words


def _name(words: Sequence[Word], *, announced: bool = False) -> list[Word]:
    """Return as many of these words, from the first, as may be a name."""
    name: list[Word] = []
    for word in words:
        plain = _plain(word)
        # An ordinary word can be a surname, as in "sam early, the nurse", but not in "sam speaking".
        last = _CLAUSE_END.match(word.string, word.end())
        surname = len(name) == 1 and last and plain not in GRAMMAR and not plain.endswith("ing")
        certain = (announced and not name) or surname or _has_telling_capital(word)
        if _is_ordinary(plain) and not certain:
            break
        name.append(word)
    return name


def _is_ordinary(plain: str) -> bool:
    return all(part in ordinary_words() for part in plain.split("-"))


def _may_be_no_name(word: Word) -> bool:
    plain = _plain(word)
    return (_is_ordinary(plain) or plain in also_names()) and not _has_telling_capital(word)


def _has_telling_capital(word: Word) -> bool:
    """A capital suggests a name unless it starts a sentence. Those of "I" and "SORRY" suggest nothing."""
    before = word.string[: word.start()].rstrip()
    starts_sentence = not before or before[-1] in '.!?"“'
    return _bare(word).istitle() and len(_bare(word)) > 1 and not starts_sentence


def _bare(word: Word) -> str:
    return re.sub(r"(?i)['’](s|ll|d|re|ve)$", "", word[0])


def _plain(word: Word) -> str:
    return fold(_bare(word)).replace("'", "")
