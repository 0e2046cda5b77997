"""Reading the settings, and explaining a mistake in them."""

import difflib
import os
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from parlour.settings import Settings
from policies.core.errors import OperatorError
from scenarios.files.text import read_text

Key = tuple[str, ...]


def load_settings(file: Path | None = None, options: Mapping[str, object] | None = None) -> Settings:
    """`options` are keyed by dotted name, as in {"wake.phrase": "alexa"}. None values are ignored."""
    if file is None and (named := os.environ.get("PARLOUR_CONFIG")):
        file = Path(named)
    if file is None:
        return parse_settings("", None, options)
    if file.is_dir():
        file /= "parlour.toml"
    return parse_settings(read_text(file), file, options)


def parse_settings(text: str, file: Path | None, options: Mapping[str, object] | None = None) -> Settings:
    """Return the settings that would hold if `file` contained `text`."""
    try:
        values = _in_lower_case(tomllib.loads(text), file)
    except tomllib.TOMLDecodeError as error:
        raise OperatorError(
            f'{file}: {error}. A line reads: key = "value", with text in straight quotes.'
        ) from None
    sources: dict[Key, str] = {}
    for key, source, value in _overrides(options or {}):
        sources[key] = source
        table = values
        for name in key[:-1]:
            if not isinstance(table.get(name), dict):
                table[name] = {}
            table = table[name]
        table[key[-1]] = value
    file = file and file.absolute()
    try:
        return Settings.model_validate(
            {**values, "file": file}, context={"folder": file.parent if file else Path.cwd()}
        )
    except ValidationError as error:
        raise OperatorError("\n".join(_explain(e, file, sources) for e in error.errors())) from None


def _in_lower_case(table: Mapping[str, Any], file: Path | None) -> dict[str, Any]:
    lowered: dict[str, Any] = {}
    for key, value in table.items():
        if key.lower() in lowered:
            raise OperatorError(
                f"{file}: {key.lower()} is given twice, in different letter case. Remove one."
            )
        lowered[key.lower()] = _in_lower_case(value, file) if isinstance(value, dict) else value
    return lowered


def _overrides(options: Mapping[str, object]) -> Iterator[tuple[Key, str, object]]:
    """Yield each key with its source and its value. The options come last, so that they win."""
    for key, kind in setting_keys(Settings):
        variable = "PARLOUR_" + "_".join(key).upper()
        if text := os.environ.get(variable):
            if key[-1].endswith("_dir"):
                yield key, variable, Path(text).absolute()
            else:
                yield key, variable, text.replace(",", " ").split() if get_origin(kind) is tuple else text
    for name, value in options.items():
        if value is not None:
            yield tuple(name.split(".")), "the command line", value


def setting_keys(model: type[BaseModel], above: Key = ()) -> Iterator[tuple[Key, Any]]:
    for name, field in model.model_fields.items():
        if isinstance(field.default, BaseModel):
            yield from setting_keys(type(field.default), (*above, name))
        elif not field.exclude:
            yield (*above, name), field.annotation


def _explain(error: ErrorDetails, file: Path | None, sources: Mapping[Key, str]) -> str:
    key = tuple(part for part in error["loc"] if isinstance(part, str))
    if error["type"] == "extra_forbidden":
        fix = f"there is no such setting. {_suggest(key)}"
    elif error["type"] == "model_type":
        fix = f"this is a table. Write [{'.'.join(key)}] on a line of its own, with its settings below."
    elif error["type"] == "tuple_type":
        fix = 'this is a list. Write it in square brackets, as in ["one", "two"].'
    else:
        # The value itself is not shown, since an alert's address may hold a password.
        fix = error["msg"].removeprefix("Value error, ").replace("Input should", "should")
    return f"{sources.get(key, file)}: {'.'.join(key)}: {fix}"


def _suggest(wrong: Sequence[str]) -> str:
    known = {
        ".".join(key[:n]): key[n - 1] for key, _ in setting_keys(Settings) for n in range(1, len(key) + 1)
    }
    misplaced = [dotted for dotted, name in known.items() if name == wrong[-1].lower()]
    if close := misplaced or difflib.get_close_matches(".".join(wrong).lower(), known, cutoff=0.75):
        table, _, name = close[0].rpartition(".")
        return f"Did you mean {name}, {f'under [{table}]' if table else 'at the top of the file'}?"
    return "Remove it, or see docs/settings.md."
