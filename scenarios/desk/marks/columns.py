"""What each kind of column says of a person. A cell is judged beside the others in its column."""

import re
from collections.abc import Callable, Collection, Iterable
from datetime import date
from enum import Enum, auto

from scenarios.desk.marks.cells import GONE, CellReading, Mark, read_mark
from scenarios.desk.marks.dates import NEVER, read_dates
from scenarios.desk.marks.headings import hints_at_marks
from scenarios.files.table import LONGEST_CELL

FEW = 12  # A column of marks has no more different values than this.
ACCOUNT_DISABLED = 0x2  # Active Directory sets this bit of userAccountControl.

_YES = (Mark.YES, Mark.TICK)
_GONE_OR_HIDDEN = frozenset({*GONE, Mark.HIDDEN})
_BETWEEN_ITEMS = re.compile(r"[;,|/()\[\]]|:::|\. | - ")
_ASIDES = re.compile(r"[(\[]([^()\[\]]*)[)\]]| - (.*)")
_CONTACT_DETAIL = re.compile(r"\w@\w|(?:\d\D{0,3}){3}")


class Verdict(Enum):
    ACTIVE = auto()
    LEAVING = auto()  # The last day is still to come.
    HIDDEN = auto()
    GONE = auto()
    # The operator is told of these four.
    ENDED = auto()  # The last day has passed, although a renewed contract may have kept its old date.
    SUSPECT = auto()  # It may mean hidden or gone, so the person is not offered.
    UNCLEAR = auto()  # It probably means neither, so the person is offered.
    AWAY = auto()  # The person is offered, since a visitor can still leave them a message.


Cells = Collection[str]  # Each of a column's values comes once, with "" among them if it has gaps.
Verdicts = dict[str, Verdict | None]  # None is for a cell that says nothing about the person.


def judge(kind: str, cells: Cells, today: date) -> Verdicts:
    filled = [cell for cell in cells if cell]
    if kind == "leaving":
        return {cell: _leaving(cell, days, today) for cell, days in read_dates(filled).items()}
    if kind in _BY_CELL_ALONE:
        return {cell: _BY_CELL_ALONE[kind](cell) for cell in filled}
    marks = {read_mark(cell).mark for cell in filled}
    if kind == "status":
        # A plain "Status" may be about anything, until someone's is "Active".
        unknown = Verdict.SUSPECT if Mark.ACTIVE in marks else Verdict.UNCLEAR
        return {cell: _status(cell, unknown) for cell in filled}
    # Where "Listed?" or "Active?" only ever says yes, a gap may be how it says no. Among ticks, it is.
    gap = Verdict.SUSPECT if marks == {Mark.TICK} else Verdict.UNCLEAR if marks == {Mark.YES} else None
    return {cell: _shown(cell) if kind == "shown" else _active(cell) for cell in filled} | {"": gap}


def kind_by_content(cells: Cells) -> str:
    """Whatever its heading, a column with both "Active" and "Resigned" in it is about who has gone."""
    return "roles" if len(cells) <= FEW and {Mark.ACTIVE, Mark.LEFT} <= _whole_marks(cells) else ""


def looks_like_marks(heading: str, cells: Cells, today: date) -> bool:
    """Tell whether a column that is not understood is worth a warning. A sample of its cells will do."""
    readings = [read_mark(cell) for cell in cells if cell]
    marks = [reading.mark for reading in readings if reading.mark is not Mark.NOTHING]
    if set(marks) <= {Mark.NO} and len(cells) == 1:
        return False  # It marks nobody.
    if any(reading.whole and reading.mark in _GONE_OR_HIDDEN for reading in readings):
        return True
    is_few = len(cells) <= FEW
    answers = sum(mark in (*_YES, Mark.NO) for mark in marks)
    signs = sum(len(cell) <= 3 and not any(map(str.isalnum, cell)) for cell in cells if cell not in ("", "-"))
    if is_few and 2 * (answers + signs) > len(marks):
        return True
    return hints_at_marks(heading) and (
        (is_few and Mark.UNKNOWN in marks) or Verdict.ENDED in judge("leaving", cells, today).values()
    )


def _hidden(cell: str) -> Verdict | None:
    """A mark that is not understood hides the person, since that mistake is the easier one to mend."""
    mark, whole = read_mark(cell)
    if whole and mark in (Mark.NO, Mark.NOTHING, Mark.SHOWN):
        return None
    return Verdict.HIDDEN if mark in (*_YES, Mark.HIDDEN) else Verdict.SUSPECT


def _shown(cell: str) -> Verdict | None:
    mark, whole = read_mark(cell)
    if whole and mark in (*_YES, Mark.SHOWN):
        return None
    return Verdict.HIDDEN if mark in (Mark.NO, Mark.HIDDEN) else Verdict.SUSPECT


def _status(cell: str, unknown: Verdict) -> Verdict | None:
    match read_mark(cell):
        case Mark.NO, _:
            return Verdict.GONE
        case Mark.LEFT | Mark.CLOSED, True if not any(map(str.isdigit, cell[:LONGEST_CELL])):
            return Verdict.GONE  # With a date, as in "Resigned 31/12", the person may not have gone yet.
        case Mark.HIDDEN, True:
            return Verdict.HIDDEN
        case Mark.LEFT | Mark.CLOSED | Mark.HIDDEN, _:
            return Verdict.SUSPECT
        case Mark.AWAY, _:
            return Verdict.AWAY
        case Mark.ACTIVE | Mark.YES, _:
            return Verdict.ACTIVE
        case Mark.NOTHING | Mark.SHOWN | Mark.OTHER | Mark.MEMBER, True:
            return None
    return unknown


def _active(cell: str) -> Verdict | None:
    """Under "Active?", a tick is a yes, and a date may be the person's first day."""
    if read_mark(cell).mark is Mark.TICK:
        return Verdict.ACTIVE
    if (verdict := _status(cell, unknown=Verdict.UNCLEAR)) is Verdict.UNCLEAR:
        return None if read_dates([cell])[cell] else Verdict.SUSPECT
    return verdict


def _leaving(cell: str, days: set[date], today: date) -> Verdict | None:
    if days == {NEVER}:
        return None
    if days and max(days) < today:
        return Verdict.ENDED
    if days:
        return Verdict.LEAVING if min(days) >= today else Verdict.UNCLEAR
    mark, whole = read_mark(cell)
    if mark in (*_YES, *GONE):
        return Verdict.GONE if whole else Verdict.SUSPECT
    return None if whole and mark in (Mark.NO, Mark.NOTHING, Mark.ACTIVE, Mark.OTHER) else Verdict.UNCLEAR


def _account_control(cell: str) -> Verdict | None:
    try:
        return Verdict.GONE if int(cell, 0) & ACCOUNT_DISABLED else None
    except ValueError:  # Some tools spell the bits out.
        return Verdict.GONE if "disable" in cell.lower() else Verdict.UNCLEAR


def _notes(cell: str, telling: Collection[Mark] = _GONE_OR_HIDDEN) -> Verdict | None:
    readings = set(map(read_mark, _items(cell)))
    if any(whole and mark in telling for mark, whole in readings):
        return Verdict.SUSPECT
    # "Covers for Bo, who retired" may be about anyone.
    return Verdict.UNCLEAR if CellReading(Mark.LEFT, whole=False) in readings else None


def _name(cell: str) -> Verdict | None:
    asides = [found[1] or found[2] or "" for found in _ASIDES.finditer(cell[:LONGEST_CELL])]
    return Verdict.SUSPECT if _whole_marks(asides) & _GONE_OR_HIDDEN else None


def _whole_marks(items: Iterable[str]) -> set[Mark]:
    """Only an item that says nothing else counts: "Private" is a mark, and "Private banking" is not."""
    return {mark for mark, whole in map(read_mark, items) if whole}


def _items(cell: str) -> set[str]:
    # The DC parts of a distinguished name are only the company's domain.
    return {item for item in _BETWEEN_ITEMS.split(cell[:LONGEST_CELL]) if item and not item.startswith("DC=")}


_BY_CELL_ALONE: dict[str, Callable[[str], Verdict | None]] = {
    "hidden": _hidden,
    "private": lambda cell: None if _CONTACT_DETAIL.search(cell[:LONGEST_CELL]) else _hidden(cell),
    # A no under "Show on the lobby screen" may be meant for the kiosk, or may not.
    "shown_somewhere": lambda cell: Verdict.SUSPECT if _shown(cell) is Verdict.HIDDEN else None,
    "account_control": _account_control,
    "groups": lambda cell: Verdict.HIDDEN if Mark.HIDDEN in _whole_marks(_items(cell)) else _notes(cell),
    "notes": _notes,
    "roles": lambda cell: _notes(cell, telling=[Mark.LEFT]),
    "name": _name,
}
