"""Reading the text in an Excel workbook's visible sheets.

openpyxl's own reader builds every style, string and missing row in memory, whatever their number, so only
its knowledge of dates and cell names is used. python-calamine takes a gigabyte for a sparse file of 12 KB.
"""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, time
from itertools import islice
from pathlib import Path

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601

from policies.core.errors import OperatorError
from scenarios.files.archive import Archive
from scenarios.files.limits import MOST_COLUMNS, SizeCounter, too_large

LONGEST_FORMAT = 255  # Excel has the same limit.


def read_sheets(path: Path) -> Iterator[Iterator[tuple[int, list[str]]]]:
    """Give each sheet's rows with their numbers. A sheet is parsed only as far as it is read."""
    with _readable(path):
        workbook = _Workbook(path)
    return map(workbook.rows, workbook.sheets)


@contextmanager
def _readable(path: Path) -> Iterator[None]:
    try:
        yield
    except OperatorError:
        raise
    except Exception:  # A damaged workbook raises whatever its zip or XML reader does.
        raise OperatorError(
            f"{path}: this is not a workbook that can be read. Save it again as .xlsx, with no password."
        ) from None


class _Workbook:
    def __init__(self, path: Path) -> None:
        self._path, self._archive, self._size = path, Archive(path), SizeCounter(path)
        main = next(part for _, kind, part in self._links("") if kind == "officeDocument")
        links = list(self._links(main))
        by_id = {link_id: part for link_id, kind, part in links if kind == "worksheet"}
        by_kind = {kind: part for _, kind, part in links}
        self._strings: list[str] = []  # These are read only as far as the cells refer to them.
        self._later_strings = self._shared(by_kind.get("sharedStrings", ""))
        self._date_styles = self._styles(by_kind["styles"]) if "styles" in by_kind else {}
        self._epoch = WINDOWS_EPOCH
        self.sheets: dict[str, None] = {}  # Each is kept once, in order, however often it is named.
        for _, tag, attributes, _ in self._archive.elements(main):
            if tag == "workbookPr" and attributes.get("date1904") in ("1", "true"):
                self._epoch = MAC_EPOCH
            elif tag == "sheet" and attributes.get("state", "visible") == "visible":
                link_id = next((value for name, value in attributes.items() if name.endswith(":id")), "")
                if link_id in by_id:
                    self.sheets[by_id[link_id]] = None

    def _links(self, source: str) -> Iterator[tuple[str, str, str]]:
        """Yield the id, the kind and the name of each part that `source` refers to."""
        folder, name = posixpath.split(source)
        for _, tag, link, _ in self._archive.elements(posixpath.join(folder, "_rels", f"{name}.rels")):
            if tag == "Relationship":
                part = posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
                if part in self._archive.names:
                    yield link["Id"], posixpath.basename(link["Type"]), part

    def _shared(self, part: str) -> Iterator[str]:
        runs: list[str] = []
        for parent, tag, _, text in self._archive.elements(part):
            if tag == "t" and parent != "rPh":  # An rPh is only a guide to pronunciation.
                runs.append(text)
            elif tag == "si":
                yield "".join(runs).replace("_x005F_", "_")
                runs.clear()

    def _styles(self, part: str) -> dict[str, bool]:
        """Find the styles that show a number as a date or a time, each with whether it is a duration."""
        formats, used = dict(BUILTIN_FORMATS), []
        for parent, tag, attributes, _ in self._archive.elements(part):
            if (parent, tag) == ("numFmts", "numFmt"):
                formats[int(attributes["numFmtId"])] = attributes["formatCode"][:LONGEST_FORMAT]
            elif (parent, tag) == ("cellXfs", "xf"):
                used.append(int(attributes.get("numFmtId", 0)))
        dates = {n: is_timedelta_format(formats[n]) for n in set(used) if is_date_format(formats.get(n))}
        return {str(style): dates[n] for style, n in enumerate(used) if n in dates}

    def rows(self, sheet: str) -> Iterator[tuple[int, list[str]]]:
        cells: list[str] = []
        runs: list[str] = []
        number = column = 0
        with _readable(self._path):
            for parent, tag, attributes, text in self._archive.elements(sheet):
                if tag == "v" or (tag == "t" and parent != "rPh"):
                    runs.append(text)
                elif tag == "c":
                    letters = attributes.get("r", "").rstrip("0123456789")
                    column = column_index_from_string(letters) if letters else column + 1
                    if column > MOST_COLUMNS:
                        raise too_large(self._path, MOST_COLUMNS, "columns")
                    if value := "".join(runs):
                        cells += [""] * (column - len(cells))
                        cells[column - 1] = self._text(value, attributes)
                    runs.clear()
                elif tag == "row":
                    number = int(float(attributes.get("r", number + 1)))
                    if cells:
                        yield number, self._size.count(cells)
                    cells, column = [], 0

    def _text(self, value: str, attributes: dict[str, str]) -> str:
        match attributes.get("t", "n"):
            case "s":
                return self._string(int(value))
            case "b":
                return str(value.strip() in ("1", "true"))
            case "d":
                return _spoken(from_ISO8601(value))
            case "n":
                return self._number(value, attributes.get("s", "0"))
        return value

    def _string(self, index: int) -> str:
        if index >= len(self._strings):
            self._strings += islice(self._later_strings, index + 1 - len(self._strings))
        return self._strings[index]

    def _number(self, value: str, style: str) -> str:
        if style in self._date_styles:
            with suppress(OverflowError, ValueError):  # It may be a telephone number in a column of dates.
                return _spoken(from_excel(float(value), self._epoch, timedelta=self._date_styles[style]))
        if value.isdecimal():
            return value
        number = float(value)
        return str(int(number) if number.is_integer() else number)


def _spoken(moment: object) -> str:
    if isinstance(moment, time):
        return f"{moment:%H:%M}"
    if isinstance(moment, datetime):
        return f"{moment.day} {moment:%B %Y}"
    return str(moment)
