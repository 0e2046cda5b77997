"""What each kind of column says of a person. A cell is judged beside the others in its column."""

import re
from collections.abc import Callable, Collection, Iterable
from datetime import date
from enum import Enum, auto

from scenarios.desk.marks.cells import GONE, CellReading, Mark, read_mark
from scenarios.desk.marks.headings import hints_at_marks
from scenarios.files.dates import NEVER, read_dates
from scenarios.files.table import LONGEST_CELL

FEW = 12  # different values in a column of marks
ACCOUNT_DISABLED = 0x2

_YES = (Mark.YES, Mark.TICK)
_ITEMS = re.compile(r"[;,|/()\[\]]|:::|\. | - ")
_ASIDES = re.compile(r"[(\[]([^()\[\]]*)[)\]]| - (.*)")
_CONTACT_DETAIL = re.compile(r"\w@\w|(?:\d\D{0,3}){3}")


class Verdict(Enum):
    ACTIVE = auto()
    LEAVING = auto()  # on a day to come
    HIDDEN = auto()
    GONE = auto()
    # The operator is told of these.
    ENDED = auto()  # on a day that has passed, though a renewed contract may have kept its old date
    SUSPECT = auto()  # and not offered
    UNCLEAR = auto()  # but offered
    AWAY = auto()  # but offered, as they can still be left a message


Cells = Collection[str]  # a column's different values, "" among them if it has gaps
Verdicts = dict[str, Verdict | None]


def judge(kind: str, cells: Cells, today: date) -> Verdicts:
    if kind == "leaving":
        return _leaving(cells, today)
    if kind in ("active", "status"):
        return _status(cells, is_question=kind == "active")
    if kind == "shown":
        return _shown(cells)
    return {cell: _BY_CELL[kind](cell) for cell in cells if cell}


def kind_by_content(cells: Cells) -> str:
    """Whatever its heading, a column with both "Active" and "Resigned" in it is about who has gone."""
    return "roles" if len(cells) <= FEW and {Mark.ACTIVE, Mark.LEFT} <= _marks_among(cells) else ""


def looks_like_marks(heading: str, cells: Cells, today: date) -> bool:
    """For a column that is not understood. `cells` need only be a sample, if it is more than a few."""
    readings = [read_mark(cell) for cell in cells if cell]
    marks = [reading.mark for reading in readings if reading.mark is not Mark.NOTHING]
    if set(marks) <= {Mark.NO} and len(cells) == 1:
        return False  # it marks nobody
    if any(reading.whole and reading.mark in (*GONE, Mark.HIDDEN) for reading in readings):
        return True
    is_few = len(cells) <= FEW
    answers = sum(mark in (*_YES, Mark.NO) for mark in marks)
    signs = sum(len(cell) <= 3 and not any(map(str.isalnum, cell)) for cell in cells if cell not in ("", "-"))
    if is_few and 2 * (answers + signs) > len(marks):
        return True
    return hints_at_marks(heading) and (
        (is_few and Mark.UNKNOWN in marks) or Verdict.ENDED in _leaving(cells, today).values()
    )


def _readings(cells: Cells) -> dict[str, CellReading]:
    return {cell: read_mark(cell) for cell in cells if cell}


def _hidden(cell: str) -> Verdict | None:
    """A mark that is not understood hides the person: that mistake is the easier one to mend."""
    reading = read_mark(cell)
    if reading.whole and reading.mark in (Mark.NO, Mark.NOTHING, Mark.SHOWN):
        return None
    return Verdict.HIDDEN if reading.mark in (*_YES, Mark.HIDDEN) else Verdict.SUSPECT


def _private(cell: str) -> Verdict | None:
    return None if _CONTACT_DETAIL.search(cell[:LONGEST_CELL]) else _hidden(cell)


def _shown_somewhere(cell: str) -> Verdict | None:
    """A no under "Show on the lobby screen" may be meant for the kiosk, or may not."""
    return Verdict.SUSPECT if read_mark(cell).mark in (Mark.NO, Mark.HIDDEN) else None


def _shown(cells: Cells) -> Verdicts:
    def verdict(reading: CellReading) -> Verdict | None:
        if reading.whole and reading.mark in (*_YES, Mark.SHOWN):
            return None
        return Verdict.HIDDEN if reading.mark in (Mark.NO, Mark.HIDDEN) else Verdict.SUSPECT

    readings = _readings(cells)
    return {cell: verdict(reading) for cell, reading in readings.items()} | {"": _gap(readings.values())}


def _gap(readings: Collection[CellReading]) -> Verdict | None:
    """Where a column only ever says yes, a gap may be how it says no. Among ticks, it is."""
    marks = {reading.mark for reading in readings}
    if marks == {Mark.TICK}:
        return Verdict.SUSPECT
    return Verdict.UNCLEAR if marks == {Mark.YES} else None


def _status(cells: Cells, *, is_question: bool) -> Verdicts:
    """`is_question` is for "Active?". A plain "Status" may be about anything, until someone's is "Active"."""
    readings = _readings(cells)
    names_the_active = is_question or any(reading.mark is Mark.ACTIVE for reading in readings.values())

    def verdict(cell: str, reading: CellReading) -> Verdict | None:
        if reading.mark in (*GONE, Mark.NO):
            is_dated = reading.mark is not Mark.NO and any(map(str.isdigit, cell[:LONGEST_CELL]))
            return Verdict.GONE if reading.whole and not is_dated else Verdict.SUSPECT
        if reading.mark is Mark.HIDDEN:
            return Verdict.HIDDEN if reading.whole else Verdict.SUSPECT
        if reading.mark is Mark.AWAY:
            return Verdict.AWAY
        if reading.mark in (Mark.ACTIVE, Mark.YES) or (reading.mark is Mark.TICK and is_question):
            return Verdict.ACTIVE
        if reading.whole and reading.mark in (Mark.NOTHING, Mark.SHOWN, Mark.OTHER, Mark.MEMBER):
            return None
        if is_question and read_dates([cell])[cell]:  # "In dienst" may hold the first day
            return None
        return Verdict.SUSPECT if names_the_active else Verdict.UNCLEAR

    verdicts = {cell: verdict(cell, reading) for cell, reading in readings.items()}
    return verdicts | {"": _gap(readings.values()) if is_question else None}


def _leaving(cells: Cells, today: date) -> Verdicts:
    def verdict(cell: str, days: set[date]) -> Verdict | None:
        if days == {NEVER}:
            return None
        if days:
            if max(days) < today:
                return Verdict.ENDED
            return Verdict.LEAVING if min(days) >= today else Verdict.UNCLEAR
        reading = read_mark(cell)
        if reading.mark in (*_YES, *GONE):
            return Verdict.GONE if reading.whole else Verdict.SUSPECT
        is_staying = reading.mark in (Mark.NO, Mark.NOTHING, Mark.ACTIVE, Mark.OTHER)
        return None if is_staying and reading.whole else Verdict.UNCLEAR

    return {cell: verdict(cell, days) for cell, days in read_dates(filter(None, cells)).items()}


def _account_control(cell: str) -> Verdict | None:
    try:
        return Verdict.GONE if int(cell, 0) & ACCOUNT_DISABLED else None
    except ValueError:  # some tools spell the bits out
        return Verdict.GONE if "disable" in cell.lower() else Verdict.UNCLEAR


def _marks_among(items: Iterable[str]) -> set[Mark]:
    """Of the items that say nothing else: "Private" is a mark, and "Private banking" is not."""
    return {reading.mark for reading in map(read_mark, items) if reading.whole}


def _items(cell: str) -> list[str]:
    # The last parts of a distinguished name are the company's domain.
    return [item for item in set(_ITEMS.split(cell[:LONGEST_CELL])) if item and not item.startswith("DC=")]


def _groups(cell: str) -> Verdict | None:
    return Verdict.HIDDEN if Mark.HIDDEN in _marks_among(_items(cell)) else _notes(cell)


def _notes(cell: str, telling: Collection[Mark] = (*GONE, Mark.HIDDEN)) -> Verdict | None:
    readings = set(map(read_mark, _items(cell)))
    if any(reading.whole and reading.mark in telling for reading in readings):
        return Verdict.SUSPECT
    # "Covers for Bo, who retired" may be about anyone.
    return Verdict.UNCLEAR if CellReading(Mark.LEFT, whole=False) in readings else None


def _roles(cell: str) -> Verdict | None:
    return _notes(cell, telling=[Mark.LEFT])


def _name(cell: str) -> Verdict | None:
    marks = _marks_among([found[1] or found[2] or "" for found in _ASIDES.finditer(cell[:LONGEST_CELL])])
    return Verdict.SUSPECT if marks & {*GONE, Mark.HIDDEN} else None


_BY_CELL: dict[str, Callable[[str], Verdict | None]] = {
    "hidden": _hidden,
    "private": _private,
    "shown_somewhere": _shown_somewhere,
    "account_control": _account_control,
    "groups": _groups,
    "notes": _notes,
    "roles": _roles,
    "name": _name,
}
