"""Writes the manual's tables of events and of settings from the code: `python -m docs.generate`."""

import dataclasses
import inspect
import json
import re
from collections.abc import Callable, Iterator
from functools import reduce
from pathlib import Path
from typing import Any, Literal, get_args, get_origin, get_type_hints

from pydantic.fields import FieldInfo

from parlour.settings import Settings
from parlour.settings.load import setting_keys
from policies.core import reports

DOCS = Path(__file__).parent
GENERATED = re.compile(r"(?s)(<!-- Generated .*? -->\n)(.*?)(<!-- End of the generated part)")
UNDESCRIBED = "TO BE DESCRIBED"

# These defaults differ from one machine to the next.
DEFAULTS_IN_WORDS = {
    "name": "The machine's name",
    "state_dir": "`~/.local/state/parlour`",
    "cache_dir": "`~/.cache/parlour`",
}


def events_tables(_: str) -> Iterator[str]:
    """The source is read in order, because a comment on a line of its own heads each group of events."""
    for heading, name in re.findall(r"(?m)^# (.+)\n\n|^class (\w+)\(", inspect.getsource(reports)):
        if heading:
            yield f"\n## {heading}\n\n| Event | Fields | When |\n|---|---|---|"
        elif issubclass(report := getattr(reports, name), reports.Report):
            when = " ".join(report.__doc__.split())
            yield _row(f"`{report.event}`", _fields_of(report), when)


def settings_table(present: str) -> Iterator[str]:
    """What a setting means is written in the page itself, so that column is carried over."""
    meanings = dict(re.findall(r"(?m)^\| `([\w.]+)` \|.*\| (.+) \|$", present))
    yield "\n| Setting | Default, and what is allowed | Meaning |\n|---|---|---|"
    for key, _ in setting_keys(Settings):
        name = ".".join(key)
        section = reduce(getattr, key[:-1], Settings())
        field = type(section).model_fields[key[-1]]
        default = DEFAULTS_IN_WORDS.get(name) or _as_written(getattr(section, key[-1]))
        if allowed := _allowed(field):
            default = f"{default or 'Not set'} ({allowed})"
        yield _row(f"`{name}`", default, meanings.get(name, UNDESCRIBED))


PAGES: dict[str, Callable[[str], Iterator[str]]] = {"events.md": events_tables, "settings.md": settings_table}


def up_to_date(page: str) -> str:
    """The page's text as it should be."""
    before, opening, present, closing, after = GENERATED.split((DOCS / page).read_text(encoding="utf-8"))
    return "".join([before, opening, "\n".join(PAGES[page](present)), "\n\n", closing, after])


def _fields_of(kind: type) -> str:
    described = []
    for name, hint in get_type_hints(kind).items():
        if name in ("event", "visit"):
            continue
        if choices := _choices(hint):
            described.append(f"`{name}` ({', '.join(f'`{choice}`' for choice in choices)})")
        elif items := [item for item in get_args(hint) if dataclasses.is_dataclass(item)]:
            described.append(f"`{name}` (each with {_fields_of(items[0])})")
        else:
            described.append(f"`{name}`")
    return ", ".join(described)


def _choices(hint: Any) -> list[str]:
    if get_origin(hint) is Literal:
        return list(get_args(hint))
    return [choice for part in get_args(hint) for choice in _choices(part)]


def _allowed(field: FieldInfo) -> str:
    if others := [f'`"{choice}"`' for choice in _choices(field.annotation) if choice != field.default]:
        return ("or " if field.default else "") + ", ".join(others)
    least = [rule.ge for rule in field.metadata if hasattr(rule, "ge")]
    most = [rule.le for rule in field.metadata if hasattr(rule, "le")]
    if least and most:
        return f"{least[0]} to {most[0]}"
    return f"at most {most[0]}" if most else ""


def _as_written(value: object) -> str:
    """For these simple values, TOML is the same as JSON."""
    return "" if value in (None, "", (), {}) else f"`{json.dumps(value)}`"


def _row(*cells: str) -> str:
    return "|" + "".join(f" {cell} |" if cell else " |" for cell in cells)


if __name__ == "__main__":
    for page in PAGES:
        (DOCS / page).write_text(up_to_date(page), encoding="utf-8")
