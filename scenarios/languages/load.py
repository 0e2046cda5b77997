"""Loading the file of each language, and the further lists that only English has."""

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
    """The local engine's cues, which are written like a language file and may use the lists of en.yaml."""
    return Language("en", _lists(FOLDER / "en.yaml") | english_lists("cues"))


def english_lists(name: str) -> dict[str, str]:
    return _lists(FOLDER / "english" / f"{name}.yaml")


@cache
def _lists(path: Path) -> dict[str, str]:
    lists: dict[str, str] = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    return lists
