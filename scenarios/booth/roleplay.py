"""Reading a trainer's scenario, and saying what is missing from it or vague."""

import difflib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from policies.core.errors import OperatorError
from policies.core.findings import JOBS
from policies.practice.jobs import GUIDES
from policies.practice.scenario import DIFFICULTIES, ExampleTurn, Fact, Scenario
from scenarios.booth.reflections import reflections
from scenarios.booth.stock import stock_lines
from scenarios.files.text import read_text
from scenarios.files.yaml_file import Place, UnreadableYaml, read_yaml
from scenarios.languages.english.spoken_words import words_of
from scenarios.languages.english.times import names_a_time

SHIPPED = Path(__file__).with_name("roleplays")
LONGEST_TEXT_CHARACTERS = 1000
LONG_TO_HEAR_WORDS = 60

PURPOSES = {
    "title": "a few words that learners choose it by",
    "briefing": "who the learner is, and whom they are about to meet",
    "character": "the character's `name` and `role`",
    "name": "what the character is called",
    "role": "who the character is, such as `owner of a small bakery`",
    "opening": "the character's first words",
    "happened": "what happened, in the character's own words",
    "believes": "what the character thinks is going on",
    "distrusts": "why the character is wary",
    "real_concern": "what matters most underneath",
    "facts": "a list of things to find out, each with a `topic` and what the character `says`",
    "topic": "what a learner would ask about",
    "says": "the words that are said",
    "resolution": "the next step that would satisfy the character",
}
_PROSE = ("opening", "happened", "believes", "distrusts", "real_concern", "resolution")

Text = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_TEXT_CHARACTERS)]
Texts = Annotated[list[Text], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Character(_Part):
    name: Text
    role: Text


class _Fact(_Part):
    topic: Text
    says: Text


class _ExampleTurn(_Part):
    says: Text
    jobs: int = Field(ge=0, le=len(JOBS))


class _File(_Part):
    title: Text
    briefing: Text
    character: _Character
    opening: Text
    happened: Text
    believes: Text
    distrusts: Text
    real_concern: Text
    facts: list[_Fact] = Field(min_length=1, max_length=30)
    resolution: Text
    stays_serious: bool = False
    difficulty: Annotated[Literal["gentle", "firm", "tough"], BeforeValidator(lambda v: str(v).lower())] = (
        "gentle"
    )
    voice: str = ""
    jobs: dict[str, Text] = {}
    lines: dict[str, Texts] = {}
    conversations: dict[str, list[_ExampleTurn]] = {}


@dataclass(frozen=True)
class Problem:
    line: int
    field: str  # A field is named by its path, such as "facts.0.says".
    text: str
    fatal: bool = True  # A problem that is not fatal is only advice.

    def located(self, path: Path) -> str:
        return f"{path}, line {self.line}: {self.text}"


def load_scenario(path: Path) -> Scenario:
    scenario, problems = examine(read_text(path), path.stem)
    if scenario is None:
        raise OperatorError("\n".join(problem.located(path) for problem in problems))
    return scenario


def examine(text: str, name: str) -> tuple[Scenario | None, list[Problem]]:
    """The scenario with advice on it, or None with the mistakes that keep it from playing."""
    try:
        outline = read_yaml(text)
    except UnreadableYaml as error:
        return None, [Problem(error.line, "", str(error))]

    def problems(found: Iterator[tuple[Place, str]], *, fatal: bool) -> list[Problem]:
        each = (Problem(outline.line_of(at), ".".join(map(str, at)), words, fatal) for at, words in found)
        return sorted(each, key=lambda problem: problem.line)

    try:
        file = _File.model_validate({key: value for key, value in outline.fields.items() if value != ""})
    except ValidationError as error:
        return None, problems(((each["loc"], _explained(each)) for each in error.errors()), fatal=True)
    if mistakes := problems(_unknown_names(file), fatal=True):
        return None, mistakes
    return _scenario(file, name), problems(_vagueness(file), fatal=False)


def fields_of(text: str) -> dict[str, Any]:
    """What a file holds, for filling in a form. It is empty if the file cannot be read."""
    try:
        return read_yaml(text).fields
    except UnreadableYaml:
        return {}


def text_of(fields: Mapping[str, Any]) -> str:
    return yaml.safe_dump(dict(fields), sort_keys=False, allow_unicode=True, width=110)


def _scenario(file: _File, name: str) -> Scenario:
    prose: dict[str, Any] = {field: _sentence(getattr(file, field)) for field in _PROSE}
    scenario = Scenario(
        name=name,
        title=file.title,
        briefing=_sentence(file.briefing),
        character=file.character.name,
        role=file.character.role,
        **prose,
        facts=tuple(Fact(fact.topic, _sentence(fact.says)) for fact in file.facts),
        stays_serious=file.stays_serious,
        difficulty=DIFFICULTIES[file.difficulty],
        voice=file.voice,
        jobs=tuple(file.jobs.get(job, guide.wording) for job, guide in zip(JOBS, GUIDES, strict=True)),
        lines={occasion: tuple(map(_sentence, lines)) for occasion, lines in file.lines.items()},
        conversations={
            kind: tuple(ExampleTurn(turn.says, turn.jobs) for turn in turns)
            for kind, turns in file.conversations.items()
        },
    )
    return replace(scenario, reflections=reflections(scenario))


def _sentence(text: str) -> str:
    """Pieces of prose are spoken one after another, so each needs its full stop."""
    return f"{text}." if text[-1].isalnum() else text


def _explained(error: ErrorDetails) -> str:
    name = next(part for part in reversed(error["loc"]) if isinstance(part, str))
    purpose = PURPOSES.get(name)
    match error["type"]:
        case "missing" | "string_too_short" | "too_short":
            return f"`{name}` is missing or empty." + (f" Give {purpose}." if purpose else "")
        case "extra_forbidden":
            return _unknown(name, [*_File.model_fields, *PURPOSES])
        case "string_too_long":
            return f"`{name}` is longer than {LONGEST_TEXT_CHARACTERS} characters. Shorten it."
        case "string_type":
            return f"`{name}` should be plain text. Put it in quotation marks."
        case "bool_parsing" | "bool_type":
            return f"`{name}` should be true or false."
        case "model_type" | "list_type" | "dict_type":
            return f"`{name}` should hold {purpose or 'a list of parts'}. See docs/scenarios.md."
    return f"`{name}` {error['msg'].removeprefix('Input ').replace('List ', '')}."


def _unknown(name: str, known: list[str]) -> str:
    near = [each for each in difflib.get_close_matches(name, known, n=1) if each != name]
    return f"`{name}` is not known here. " + (
        f"Did you mean `{near[0]}`?" if near else "See docs/scenarios.md."
    )


def _unknown_names(file: _File) -> Iterator[tuple[Place, str]]:
    for part, given, known in (("jobs", file.jobs, JOBS), ("lines", file.lines, stock_lines())):
        yield from (((part, name), _unknown(name, list(known))) for name in given if name not in known)
    if not re.fullmatch(r"|female|male|[a-z]{2,3}_[A-Z]{2}-\w+-\w+", file.voice):
        yield ("voice",), "`voice` should be female, male, or a Piper voice such as en_US-john-medium."


def _vagueness(file: _File) -> Iterator[tuple[Place, str]]:
    spoken: dict[Place, str] = {(field,): getattr(file, field) for field in ("briefing", *_PROSE)}
    spoken |= {("facts", number, "says"): fact.says for number, fact in enumerate(file.facts)}
    seen: dict[str, str | int] = {}
    for place, text in spoken.items():
        name, length = place[-1], len(text.split())
        if length < 4:
            yield place, f"`{name}` is too vague to play. Give {PURPOSES[str(name)]}, in a whole sentence."
        elif length > LONG_TO_HEAR_WORDS:
            yield place, f"`{name}` is long to listen to. Keep it under {LONG_TO_HEAR_WORDS} words."
        elif text in seen:
            yield place, f"`{name}` is the same as `{seen[text]}`. The character never says a thing twice."
        elif name != "briefing" and re.match(rf"{re.escape(file.character.name)}\b", text):
            yield place, f"`{name}` is spoken by the character. Write it in their own voice, with I and my."
        seen[text] = name
    if not names_a_time([word.text for word in words_of(file.resolution)]):
        yield ("resolution",), "`resolution` is vague about time. Say who does what, and by when."
    if len(file.facts) < 2:
        yield ("facts",), "`facts` has only one entry. Add more, so that questions have something to find."
