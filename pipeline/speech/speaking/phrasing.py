"""Prepares a line for the voice: spells out what it would misread, and cuts the line into short phrases."""

import re
from collections.abc import Iterator

from scenarios.languages.english.word_lists import DIGITS
from scenarios.languages.tokens import split_words

LONG_SENTENCE_WORDS = 9  # A longer one is cut at a clause, so that its first sound comes sooner.
LONGEST_PHRASE = 150  # The time and memory to render a phrase grow with its characters.
SENTENCE_PAUSE_SECONDS, CLAUSE_PAUSE_SECONDS, BREATH_SECONDS = 0.3, 0.14, 0.03

SIGNS = {"@": ", at ", ".": " dot ", "_": " underscore ", "-": " dash ", "+": " plus "}
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
# This leaves out sums of money, decimals, dates and ranges of years.
LONG_NUMBER = re.compile(
    r"(?<![\w£$€.:/-])(?<!\d,)(?!\d{4}-\d\d-\d\d\b|\d\d?[-.]\d\d?[-.]\d{4}\b|(?:19|20)\d\d-(?:19|20)\d\d\b)"
    r"(?:\+?\(?\d(?:[ ()-]{0,2}\d){6,}|\d{3}\.\d{3}\.\d{4}|0\d{2,})(?![\w:/]|[.,]\d)"
)
DIALLED = re.compile(
    r"(?i)(\b(?:call|dial|ring|phone|extension|ext\.?|number(?: is)?) )(\d{3,6})(?![\w:]|[.,]\d)"
    r"|(?<![\w£$€.:])(?<!\d,)()(999|112|911)(?![\w:%]|[.,]\d)"
)
SENTENCE_END = re.compile(
    r"(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St)\.)(?<!\bMrs\.)(?<!\bProf\.)"
    r"(?:(?<=[.?!…])|(?<=[.?!][\"”’])) (?![a-z])"
)
CLAUSE_END = re.compile(r"(?<=[,;:—]) ")
JOINING_WORD = re.compile(r" (?=(?:and|but|because|so|or|if|when|which|that|before|after|until) )")


def phrases(line: str) -> list[str]:
    """A sentence is cut in the same way wherever it stands, so that its rendering can be used again."""
    sentences = SENTENCE_END.split(speakable(line))
    return [phrase for sentence in sentences for phrase in _cut(sentence) if split_words(phrase)]


def pause_after(phrase: str) -> float:
    if phrase[-1].isalnum():
        return BREATH_SECONDS
    return CLAUSE_PAUSE_SECONDS if phrase[-1] in ",;:—" else SENTENCE_PAUSE_SECONDS


def speakable(line: str) -> str:
    # Piper reads [[...]] as phonemes, and says the names of other marks aloud.
    text = " ".join(
        "".join(c if c.isprintable() and c not in "[]{}<>*#|\\~^`" else " " for c in line).split()
    )
    text = EMAIL.sub(lambda found: _address(found[0]), text)
    text = LONG_NUMBER.sub(lambda found: _dictated(found[0]), text)
    return DIALLED.sub(lambda found: (found[1] or "") + _digit_by_digit(found[2] or found[4]), text)


def _address(address: str) -> str:
    spelt = re.sub(r"\d+", lambda digits: f" {_digit_by_digit(digits[0])} ", address)
    spelt = re.sub(r"(?<=\.)(?!co\b)[a-z]{2}$", lambda country: " ".join(country[0].upper()), spelt)
    return " ".join("".join(SIGNS.get(sign, sign) for sign in spelt).split()).replace(" ,", ",")


def _dictated(number: str) -> str:
    """A number is read in the groups in which it was written, with long ones broken into threes."""
    groups = re.findall(r"\d{1,5}(?!\d)|\d{3}", number)
    return "plus " * number.startswith("+") + ", ".join(map(_digit_by_digit, groups))


def _digit_by_digit(digits: str) -> str:
    return " ".join(DIGITS[int(digit)] for digit in digits)


def _cut(sentence: str) -> Iterator[str]:
    rest = sentence
    if len(rest.split()) > LONG_SENTENCE_WORDS and (ends := _breaks(CLAUSE_END, rest)):
        yield rest[: ends[0]]
        rest = rest[ends[0] + 1 :]
    while len(rest) > LONGEST_PHRASE:
        head = rest[:LONGEST_PHRASE]
        ends = _breaks(CLAUSE_END, head) or _breaks(JOINING_WORD, head) or _breaks(re.compile(" "), head)
        end = ends[-1] if ends else LONGEST_PHRASE
        yield rest[:end]
        rest = rest[end:].lstrip()
    yield rest


def _breaks(pattern: re.Pattern[str], text: str) -> list[int]:
    """The places to cut that leave a few words on either side: a lone word is rendered badly."""
    return [found.start() for found in pattern.finditer(text, 8, min(len(text) - 12, LONGEST_PHRASE))]
