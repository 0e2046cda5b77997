"""Loading the language files, and the local engine's cues, which are written in the same way."""

from functools import cache
from pathlib import Path

import yaml

from scenarios.languages.patterns import OTHER, Language, Languages

FOLDER = Path(__file__).parent


@cache
def load_languages() -> Languages:
    found = {path.stem: Language(path.stem, _lists(path)) for path in sorted(FOLDER.glob("*.yaml"))}
    others = found.pop(OTHER)
    return Languages(found.values(), others)


@cache
def load_cues() -> Language:
    return Language("en", _lists(FOLDER / "en.yaml") | _lists(FOLDER / "english" / "cues.yaml"))


def _lists(path: Path) -> dict[str, str]:
    lists: dict[str, str] = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    return lists
