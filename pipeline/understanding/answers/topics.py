"""What a visitor's question is about, and what kind of answer it wants."""

import re
from collections.abc import Sequence

from scenarios.languages.english.word_lists import GRAMMAR, NUMBERS, word_set
from scenarios.languages.english.written_words import read_words, stem
from scenarios.languages.load import english_lists

_LISTS = english_lists("topics")
_STANDS_FOR = {name: str(number) for number, name in enumerate(NUMBERS) if number > 1} | {
    other: names[0]
    for names in (line.split(", ") for line in _LISTS["same_thing"].splitlines())
    for other in names
}
_SYNONYM = re.compile(rf"\b({'|'.join(sorted(_STANDS_FOR, key=len, reverse=True))})(?:s|ing)?\b")
_COURTESY = re.compile(
    r"\b(?:excuse me|sorry to bother you|sorry|please|on this floor|by the way|quick question"
    r"|hello|hi|um|uh|guys|yes|first of all"
    r"|(?:can|could|would) you (?:please )?(?:tell|show) me|do you (?:happen to )?know|i was wondering)\b"
)
_INITIALS = {"ID": "identification", "IT": "ict"}  # Otherwise they would read as "I'd" and "it".
_EXACT = word_set(_LISTS["exact"])
_GENERAL = {stem(word) for word in (GRAMMAR - _EXACT) | word_set(_LISTS["general"])}
_KINDS = {
    "price": r"\b(?:how much|costs?|prices?|pricing|fees?|fares?|expensive)\b",
    "time": r"\b(?:when|what time|how long|how late|hours)\b",
    "number": r"\bhow many\b",
    "person": r"\bwho\b",
    "reason": r"\bwhy\b",
    "place": r"\b(?:wheres?|which way|what floor|which floor|get to the|how far|directions?)\b",
}
_TELLS = {
    "price": r"[£$€]|\b(?:free|costs?|pounds?|dollars?|euros?)\b",
    "time": r"\d ?[ap]\.?m\b|\d:\d\d|\b(?:o'clock|noon|until|daily|weekdays|minutes)\b",
}
_ASKS = re.compile(
    r"\b(?:wh\w+|how|any\w*|need|want|like|looking|wondering|know|tell|(?:is|are) (?:there|it|the|this|you)"
    r"|(?:can|could|may|do|does|should|must|have) (?:i|we|you|the))\b"
)


def plain(text: str) -> str:
    """The text in lower case, with no courtesies, and with one word for each thing."""
    folded = " ".join(_INITIALS.get(word.written, word.text) for word in read_words(text))
    folded = re.sub(r"\bpark(?= (?:my|our|a|the) (?!car|van))", "leave", folded)  # No car park is meant.
    return " ".join(_SYNONYM.sub(lambda found: _STANDS_FOR[found[1]], _COURTESY.sub("", folded)).split())


def topics(plain_text: str) -> dict[str, str]:
    """The words that say what it is about, by their stems."""
    return {stem(word): word for word in plain_text.split() if stem(word) not in _GENERAL}


def is_exact(topic: str) -> bool:
    """Room 12 is not room 14, and nor is gate B gate C."""
    return topic in _EXACT or len(topic) == 1 or not topic.isalpha()


def deed_in(plain_text: str) -> str:
    """The "cancel" of "How do I cancel a booking?", or ""."""
    found = re.search(r"\b(?:can|do|may|should) i (\w+)", plain_text)
    return found[1] if found else ""


def may_answer(wordings: Sequence[str], answer: str, asked: str) -> bool:
    """An entry about where a thing is does not say when it opens, what it costs or who runs it."""
    kind, offered = kind_of(asked), set(map(kind_of, wordings))
    if not kind or kind in offered or any(len(wording.split()) <= 2 for wording in wordings):
        return True
    return (
        "" in offered if kind == "place" else kind in _TELLS and bool(re.search(_TELLS[kind], answer.lower()))
    )


def kind_of(plain_text: str) -> str:
    return next((kind for kind, cue in _KINDS.items() if re.search(cue, plain_text)), "")


def asks(sentence: str) -> bool:
    """Whether this may be a question. A remark such as "I came by train" is none."""
    folded = " ".join(word.text for word in read_words(sentence))
    return "?" in sentence or len(folded.split()) <= 3 or _ASKS.search(folded) is not None
