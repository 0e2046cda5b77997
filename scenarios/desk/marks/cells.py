"""What a cell of a staff file says, by the words in marks.yaml."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from scenarios.files.table import LONGEST_CELL
from scenarios.languages.tokens import split_word_parts, squash

LONGEST_PHRASE = 4  # Phrases are measured in words.


class Mark(StrEnum):
    """Each is named as in marks.yaml, which explains them."""

    YES = auto()
    NO = auto()
    TICK = auto()
    NOTHING = auto()
    # If a cell holds two of the following, the one that comes first here counts.
    LEFT = auto()
    CLOSED = auto()
    HIDDEN = auto()
    AWAY = auto()
    ACTIVE = auto()
    SHOWN = auto()
    OTHER = auto()
    MEMBER = auto()
    UNKNOWN = auto()
    NOT = auto()
    NO_LONGER = auto()
    FILLER = auto()


GONE = frozenset({Mark.LEFT, Mark.CLOSED})
_OPPOSITE = {
    Mark.ACTIVE: Mark.CLOSED,
    Mark.SHOWN: Mark.HIDDEN,
    Mark.HIDDEN: Mark.SHOWN,
    Mark.OTHER: Mark.OTHER,
}


class CellReading(NamedTuple):
    mark: Mark
    whole: bool = True  # This is False if the cell says something else as well.


def read_mark(cell: str) -> CellReading:
    # Spreadsheets write 1 as 1.0, and phones follow a tick with a selector for its colour.
    answer = _key(re.sub(r"(?<=\d)[.,]0$|\ufe0f", "", cell[:LONGEST_CELL]))
    if mark := _marks("answers").get(answer):
        return CellReading(mark)
    found = set(_with_negations(_phrases(words(cell))))
    mark = next((mark for mark in Mark if mark in found), Mark.UNKNOWN)
    contradicts = mark in GONE and Mark.ACTIVE in found
    return CellReading(mark, whole=Mark.UNKNOWN not in found and not contradicts)


def words(text: str) -> list[str]:
    return [squash(word) for word in split_word_parts(text[:LONGEST_CELL])]


def _phrases(said: list[str]) -> Iterator[Mark]:
    """Yield the mark of each phrase in turn, always taking the longest phrase that is known."""
    known, at = _marks("phrases"), 0
    while at < len(said):
        lengths = range(min(LONGEST_PHRASE, len(said) - at), 0, -1)
        length = next((n for n in lengths if "".join(said[at : at + n]) in known), 1)
        phrase = "".join(said[at : at + length])
        is_date_or_code = phrase.isdigit() or phrase in month_numbers() or len(phrase) == 1
        yield known.get(phrase, Mark.FILLER if is_date_or_code else Mark.UNKNOWN)
        at += length


def _with_negations(marks: Iterator[Mark]) -> Iterator[Mark]:
    telling = (mark for mark in marks if mark is not Mark.FILLER)
    for mark in telling:
        if mark is Mark.NOT:
            yield _OPPOSITE.get(next(telling, mark), Mark.UNKNOWN)
        elif mark is Mark.NO_LONGER:
            what = next(telling, Mark.UNKNOWN)
            yield _OPPOSITE[what] if what in (Mark.SHOWN, Mark.HIDDEN) else Mark.LEFT
            if what not in (Mark.ACTIVE, Mark.MEMBER, Mark.SHOWN, Mark.HIDDEN):
                yield Mark.UNKNOWN  # "No longer on Fridays" is not surely a departure.
        else:
            yield mark


@cache
def month_numbers() -> dict[str, int]:
    return {
        squash(name): number
        for language in languages()
        for number, names in enumerate(language["months"].split(","), start=1)
        for name in names.split()
    }


@cache
def _marks(section: str) -> dict[str, Mark]:
    return {
        _key(phrase.replace("~", ending)): Mark(name)
        for language in languages()
        for name, phrases in language[section].items()
        for phrase in phrases.split(",")
        for ending in ("", *language["endings"].split(","))
    }


def _key(text: str) -> str:
    return squash(text) or text.strip()  # A tick or a dash has no letters.


@cache
def languages() -> list[dict[str, Any]]:
    return list(yaml.load(Path(__file__).with_name("marks.yaml").read_bytes(), yaml.CSafeLoader).values())
