"""Reading a column of dates, however the export writes them."""

import calendar
import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta

from dateutil import parser

from scenarios.desk.marks.cells import month_numbers
from scenarios.languages.tokens import squash

NEVER = date.max
LONGEST_DATE_CHARACTERS = 50
# Outside these years, a date is how a database writes "none": 1601, 1900, 1970, 2999, 4501, 9999.
REAL_YEARS = range(1971, 2099)

_ZEROS = re.compile(r"0+(?:[-/.]0+){0,2}(?:[ T][0:]+)?")
_WINDOWS_TICKS = re.compile(r"\d{18,19}|\d[.,]\d+E\+1[78]")  # Excel rounds them to the second form.
_EXCEL_DAYS = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")
_YEAR_FIRST = re.compile(r"\d{4}")
_YEAR = re.compile(r"20\d\d(?!\d)")
_NO_DATE = datetime(1, 12, 31)  # This makes "March 2024" its last day, and shows up a missing year.


def read_dates(cells: Iterable[str]) -> dict[str, set[date]]:
    """Return what each cell may mean: no date, one, or two where the column leaves 03/04/2027 open."""
    both = {cell: {first: _read(cell, day_first=first) for first in (True, False)} for cell in cells}
    orders = set()
    for cell, days in both.items():
        # The library turns to the other order if it must, so 25/03 shows the order by its first number.
        day, start = days[True], re.match(r"(\d\d?)[-/]\d", cell)
        if start and day and day.day > 12 and day != NEVER:
            orders.add(int(start[1]) == day.day)
    orders = orders or {True, False}
    return {
        cell: {day for first in orders if (day := days[first])} or _year(cell) for cell, days in both.items()
    }


def _year(cell: str) -> set[date]:
    """A cell such as "Summer 2023" may mean anything from its year's first day to its last."""
    year = _YEAR.search(cell[:LONGEST_DATE_CHARACTERS])
    return {date(int(year[0]), 1, 1), date(int(year[0]), 12, 31)} if year else set()


def _read(cell: str, *, day_first: bool) -> date | None:
    if len(cell) > LONGEST_DATE_CHARACTERS or not any(map(str.isdigit, cell)):
        return None
    if _ZEROS.fullmatch(cell):
        return NEVER
    try:
        if _WINDOWS_TICKS.fullmatch(cell):
            seconds = float(cell.replace(",", ".")) / 1e7
            day = date(1601, 1, 1) + timedelta(seconds=min(seconds, 1e11))
        elif _EXCEL_DAYS.fullmatch(cell):
            day = date(1899, 12, 30) + timedelta(days=int(cell[:5]))
        else:
            day = _written(cell, day_first=day_first)
    except (ValueError, OverflowError):
        return None
    return day if day.year in REAL_YEARS else NEVER


def _written(cell: str, *, day_first: bool) -> date:
    # Nobody writes the month first with full stops, or the day straight after the year.
    day_first = (day_first or bool(re.match(r"\d\d?\.", cell))) and not _YEAR_FIRST.match(cell)
    english = re.sub(r"[^\W\d]+", lambda word: _in_english(word[0]), cell)
    day = parser.parse(english, dayfirst=day_first, ignoretz=True, default=_NO_DATE).date()
    if day.year == _NO_DATE.year and "0001" not in cell:
        raise ValueError("no year")
    return day


def _in_english(word: str) -> str:
    if month := month_numbers().get(squash(word)):
        return calendar.month_name[month]
    return "" if word in ("de", "er") else word  # They come in "1 de mayo" and "1er mai".
