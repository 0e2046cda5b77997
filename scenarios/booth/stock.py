"""What every role-play shares: the character's stock lines, and the patterns for what learners say."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from policies.practice.scenario import Lines
from scenarios.languages.load import FOLDER, load_languages
from scenarios.languages.patterns import Language


def stock_lines() -> Lines:
    return {
        occasion: tuple(lines)
        for occasion, lines in _read(Path(__file__).with_name("stock_lines.yaml")).items()
    }


@cache
def patterns(name: Literal["learner", "distress"]) -> Language:
    english = load_languages().get("en")
    assert english is not None
    return Language(
        "en", {"spellings": english.lists["spellings"], **_read(FOLDER / "english" / f"{name}.yaml")}
    )


@cache
def _read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)
