"""Reading vCards (2.1, 3.0 and 4.0) as the rows of a staff table."""

import quopri
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from policies.core.errors import OperatorError
from scenarios.files.limits import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, SizeCounter, too_large
from scenarios.files.table import Header, Row, tidy
from scenarios.files.text import read_text
from scenarios.languages.tokens import squash

_PROPERTY = re.compile(
    r"^(?:[\w-]+\.)?(?P<name>[\w-]+)(?P<options>(?:;(?:\"[^\"\n]*\"|[^:\n\"])*+)?):(?P<value>.*)",
    re.MULTILINE,
)
_WRAPPED_PRINTABLE = re.compile(
    r"^(?>[^:\n]*QUOTED-PRINTABLE)[^:\n]*:(?:.*=\n)++", re.MULTILINE | re.IGNORECASE
)
# Each property's parts stand for these columns.
_COLUMNS = {
    "N": ("lastname", "firstname"),
    "ORG": ("company", "department"),
    "FN": ("cardname",),
    "NICKNAME": ("aliases",),
    "TITLE": ("jobtitle",),
    "KIND": ("usertype",),
    "X-ADDRESSBOOKSERVER-KIND": ("usertype",),
    "CATEGORIES": ("categories",),
    "CLASS": ("class",),
    "X-MS-ASSISTANT": ("assistantsname",),
    "X-DEPUTY": ("deputy",),
    "X-HANDLES": ("handles",),
    "NOTE": ("notes",),
}


def read_vcards(path: Path) -> list[Row]:
    text = read_text(path)
    if max(text.count("\n"), text.count("\r")) > MOST_CELLS:
        raise too_large(path, MOST_CELLS, "lines")
    text = re.sub(r"\r+\n?", "\n", text)
    text = _WRAPPED_PRINTABLE.sub(lambda wrapped: wrapped[0].replace("=\n", ""), text)
    _, *cards = re.split(r"(?im)^BEGIN:VCARD", re.sub(r"\n[ \t]", "", text), maxsplit=MOST_ROWS + 1)
    if len(cards) > MOST_ROWS:
        raise OperatorError(f"{path}: there are over {MOST_ROWS:,} contacts. Keep only this site's.")
    for number, card in enumerate(cards, start=1):
        if card.count("\n") > MOST_COLUMNS:
            raise too_large(path, MOST_COLUMNS, f"lines in contact {number}")
        if not re.search(r"(?im)^END:VCARD", card):
            raise OperatorError(f"{path}: contact {number} is cut short. Export the contacts again.")
    return _as_table(path, map(_cells, cards))


def _as_table(path: Path, cards: Iterable[dict[str, str]]) -> list[Row]:
    size = SizeCounter(path)
    columns: dict[str, None] = {}  # A dict keeps them in the order that they are met.
    lines = []
    for cells in cards:
        columns |= dict.fromkeys(cells)
        if len(columns) > MOST_COLUMNS:
            raise too_large(path, MOST_COLUMNS, "kinds of detail")
        lines.append(size.count([cells.get(column, "") for column in columns]))
    header = Header(columns)
    return [Row(number, header, line) for number, line in enumerate(lines, start=1)]


def _cells(card: str) -> dict[str, str]:
    found: dict[str, list[str]] = defaultdict(list)
    counts = {"TEL": 0, "EMAIL": 0}
    for name, options, value in _properties(card):
        if name in counts:  # These are numbered and labelled, as Google Contacts lays them out.
            counts[name] += 1
            column = f"{'phone' if name == 'TEL' else 'email'}{counts[name]}"
            found[f"{column}label"] = [squash(options)]
            found[f"{column}value"] = [tidy(value).removeprefix("tel:")]
        elif name == "IMPP" and value.lower().startswith("sip:"):
            found["sip"] = [value]
        elif name in _COLUMNS:
            parts = re.split(r"(?<!\\);", value) if len(_COLUMNS[name]) > 1 else [value]
            for column, part in zip(_COLUMNS[name], parts, strict=False):
                found[column].append(_plain(part))
        elif name.startswith("X-"):  # This may be X-UNLISTED, or a mark of the exporter's own.
            found[name].append(_plain(value))
    cells = {column: ", ".join(parts) for column, parts in found.items()}
    if not (cells.get("firstname") and cells.get("lastname")):
        cells["name"] = cells.get("cardname", "")
    return cells


def _plain(value: str) -> str:
    return tidy(re.sub(r"\\(.)", r"\1", re.sub(r"\\[nN]", " ", value)))


def _properties(card: str) -> Iterator[tuple[str, str, str]]:
    for found in _PROPERTY.finditer(card):
        options, value = found["options"].upper(), found["value"].strip()
        if "QUOTED-PRINTABLE" in options:
            western = "1252" in options or "8859" in options
            value = quopri.decodestring(value.encode()).decode("cp1252" if western else "utf-8", "replace")
        yield found["name"].upper(), options, value
