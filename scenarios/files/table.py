"""Reading a table with a header row, from a CSV file or an Excel workbook."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

from policies.core.errors import OperatorError
from scenarios.files.limits import MOST_COLUMNS, MOST_ROWS, SizeCounter, refuse_if_huge, too_large
from scenarios.files.text import read_text
from scenarios.languages.tokens import squash

HEADER_WITHIN_ROWS = 20
LONGEST_HEADING = 100
LONGEST_CELL = 1000  # Characters beyond these are not looked at.

# These are colour codes, control characters, marks of direction, and Excel's escape for a carriage return.
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\ufeff]|_x000D_")

Lines = Iterator[tuple[int, list[str]]]  # Each row comes as its number and its cells.
IsHeader = Callable[[set[str]], bool]


class Header:
    def __init__(self, cells: Iterable[str]) -> None:
        self.written = [tidy(cell[:LONGEST_HEADING]) for cell in cells]
        self.folded = list(map(_fold_heading, self.written))
        self.places: dict[str, list[int]] = {}
        for place, heading in enumerate(self.folded):
            self.places.setdefault(heading, []).append(place)


@dataclass(frozen=True)
class Row:
    number: int
    header: Header
    values: Sequence[str]  # These may stop short of the header's last column.

    @property
    def cells(self) -> dict[str, str]:
        """The keys are the folded headings."""
        return {
            heading: self._cell(heading) for heading in dict.fromkeys(self.header.folded[: len(self.values)])
        }

    def all(self, headings: Iterable[str]) -> list[str]:
        return [
            cell for heading in headings if heading in self.header.places and (cell := self._cell(heading))
        ]

    def first(self, headings: Iterable[str]) -> str:
        return next(iter(self.all(headings)), "")

    def _cell(self, heading: str) -> str:
        """Of two columns with one heading, the first that is filled counts."""
        for place in self.header.places[heading]:
            if place >= len(self.values):
                break
            if self.values[place]:
                return self.values[place]
        return ""


def headings(text: str) -> tuple[str, ...]:
    """Split a list of the names that one column goes by. The best name comes first."""
    return tuple(map(squash, text.split(",")))


def tidy(cell: str) -> str:
    """Make one line, with nothing in it that a terminal would obey or a voice would stumble on."""
    return " ".join(_UNSEEN.sub("", cell).split())


def read_table(path: Path, is_header: IsHeader, wanted: str) -> list[Row]:
    """Return the rows below the header. `wanted` tells the operator which headings a header needs."""
    refuse_if_huge(path)
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise OperatorError(f"{path}: this kind of spreadsheet cannot be read. Save it as .xlsx or CSV.")
    is_workbook = path.suffix.lower() in (".xlsx", ".xlsm")
    if is_workbook:
        from scenarios.files.workbook import read_sheets  # This waits, since openpyxl is slow to import.
    for lines in read_sheets(path) if is_workbook else [_csv_lines(path, is_header)]:
        for number, cells in lines:
            if number > HEADER_WITHIN_ROWS:
                break
            if is_header(_folded(cells)):
                return list(_rows(path, Header(cells), lines, is_csv=not is_workbook))
    raise OperatorError(f"{path}: no header row was found. Start the table with a row that has {wanted}.")


def without_note(heading: str) -> str:
    # Google's and Entra ID's lists have "First Name [Required]"; people add "(optional)".
    return re.split(r"[\[(]", heading[:LONGEST_HEADING], maxsplit=1)[0]


def _fold_heading(cell: str) -> str:
    return squash(without_note(cell))


def _folded(cells: list[str]) -> set[str]:
    return set(map(_fold_heading, set(cells)))


def _rows(path: Path, header: Header, lines: Lines, *, is_csv: bool) -> Iterator[Row]:
    tidied = lru_cache(maxsize=MOST_ROWS)(tidy)  # Most cells repeat, and can then share their memory too.
    count = 0
    for number, line in lines:
        cells = list(map(tidied, line))
        if not any(cells) or _is_repeated(header, cells):
            continue
        if is_csv and any(cells[len(header.folded) :]):
            raise OperatorError(
                f"{path}, row {number}: there are more cells than headings. "
                'Put a cell that holds a comma or a semicolon in "double quotes".'
            )
        if (count := count + 1) > MOST_ROWS:
            raise OperatorError(f"{path}: there are over {MOST_ROWS:,} rows. Keep only this site's.")
        yield Row(number, header, cells)


def _is_repeated(header: Header, cells: list[str]) -> bool:
    """The header comes again where two exports were pasted together."""
    return len(cells) == len(header.folded) and all(
        cell == written or _fold_heading(cell) == folded
        for cell, written, folded in zip(cells, header.written, header.folded, strict=True)
    )


def _csv_lines(path: Path, is_header: IsHeader) -> Lines:
    data = read_text(path).encode()  # A StringIO would take four bytes for each character.

    def fit(separator: str) -> tuple[int, int]:
        """The separator that gives the widest header wins. Title rows would mislead csv.Sniffer."""
        widest_header = 0
        with suppress(OperatorError):  # If this is the right separator, the error will come again.
            for _, cells in islice(_split(path, data, separator, strict=False), HEADER_WITHIN_ROWS):
                if len(cells) > widest_header and is_header(_folded(cells)):
                    widest_header = len(cells)
        return widest_header, 0 if widest_header else data.count(separator.encode())

    separator = max(",;\t|", key=fit)
    size = SizeCounter(path)
    for _, cells in _split(path, data, separator, strict=False):  # Counting first makes a refusal quick.
        size.count(cells)
    return _split(path, data, separator, strict=True)


def _split(path: Path, data: bytes, separator: str, *, strict: bool) -> Lines:
    last_whole = separators = 0

    def lines() -> Iterator[str]:
        nonlocal separators
        for line in io.TextIOWrapper(io.BytesIO(data), encoding="utf-8", newline=""):
            if (separators := separators + line.count(separator)) >= MOST_COLUMNS:
                raise too_large(path, MOST_COLUMNS, f"cells in row {last_whole + 1}")
            yield line

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        for number, cells in enumerate(reader, start=1):
            last_whole, separators = reader.line_num, 0
            yield number, cells
    except csv.Error:
        raise OperatorError(
            f'{path}, row {last_whole + 1}: a quotation mark (") is out of place. Close it or remove it.'
        ) from None
