"""The role-plays: the list, and the form in which a trainer writes one."""

import asyncio
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from aiohttp import web

from parlour.settings import Settings
from parlour.site.booth import scenario_files
from parlour.site.folder import SCENARIOS
from parlour.web.console.context import fields, form_at, kiosk_of, redirect, save, show
from parlour.web.editor import Change, settings_file
from policies.core.errors import OperatorError
from scenarios.booth.roleplay import SHIPPED, Problem, examine, fields_of, text_of
from scenarios.files.text import read_text
from scenarios.languages.tokens import squash

routes = web.RouteTableDef()

STORY = ("opening", "happened", "believes", "distrusts", "real_concern")
FEWEST_FACT_ROWS = 4

Form = dict[str, str]


@dataclass(frozen=True)
class Original:
    """The file that a form starts from. For a new scenario, there is none."""

    name: str = ""
    own_file: Path | None = None  # It is also None for a scenario that comes with Parlour.
    parts: dict[str, Any] = field(default_factory=dict)


@routes.get("/scenarios")
async def scenarios(request: web.Request) -> web.Response:
    def cards() -> list[dict[str, object]]:
        found: list[dict[str, object]] = []
        for name, file in scenario_files(kiosk_of(request).settings).items():
            scenario, problems = examine(read_text(file), name)
            found.append(
                {"name": name, "scenario": scenario, "problems": problems, "own": file.parent != SHIPPED}
            )
        return found

    return await show(request, "scenarios", cards=await asyncio.to_thread(cards))


async def write_page(request: web.Request, error: str = "") -> web.Response:
    sent = await fields(request)
    name = sent.get("name", request.query.get("name", ""))
    original = await asyncio.to_thread(_original, kiosk_of(request).settings, name)
    form = _form(_parts(sent) if sent else original.parts) | {"name": original.name}
    return await show(request, "scenario", error=error, form=form, own=original.own_file, facts=_rows(form))


@form_at(routes, "/scenarios/write", write_page)
async def save_scenario(request: web.Request) -> web.Response:
    change, advice = await asyncio.to_thread(_change, kiosk_of(request).settings, await fields(request))
    news = await save(request, change)
    raise redirect(request, "/scenarios", f"{news}\n{advice}".strip())


def scenario_text(settings: Settings, form: Form) -> tuple[str, str]:
    """Returns the form as a valid scenario file, and advice on it. What the form does not show is kept."""
    original, parts = _original(settings, form.get("name", "")), _parts(form)
    hidden = {key: value for key, value in original.parts.items() if key not in parts}
    if not original.own_file and parts != _parts(_form(original.parts)):
        # A shipped scenario's lines and examples belong to its own story.
        hidden = {key: value for key, value in hidden.items() if key not in ("lines", "conversations")}
    text = text_of(parts | hidden)
    scenario, problems = examine(text, "draft")
    if scenario is None:
        raise OperatorError(_in_words(problems))
    return text, _in_words(problems)


def _change(settings: Settings, form: Form) -> tuple[Change, str]:
    original = _original(settings, form.get("name", ""))
    if original.own_file and "remove" in form:
        return Change(files={original.own_file: None}), ""
    text, advice = scenario_text(settings, form)
    folder = settings.practice.folder or settings_file(settings).parent / SCENARIOS
    if original.own_file:
        file = original.own_file
    elif original.parts.get("title") == form["title"]:
        file = folder / f"{original.name}.yaml"  # It takes the shipped one's place.
    else:
        stem = "-".join(filter(None, map(squash, form["title"].split())))[:60] or "scenario"
        taken = {*scenario_files(settings), *(path.stem for path in folder.glob("*"))}
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        file = folder / f"{next(name for name in names if name not in taken)}.yaml"
    changes = {} if settings.practice.folder else {"practice.folder": SCENARIOS}
    return Change(settings=changes, files={file: text.encode()}), advice


def _original(settings: Settings, name: str) -> Original:
    """A name is only ever looked up, never made into a path."""
    file = scenario_files(settings).get(name)
    if file is None:
        return Original()
    parts = fields_of(read_text(file))
    if not parts:
        raise OperatorError(f"{file} cannot be shown in the form. Run parlour check, and mend it by hand.")
    return Original(name, None if file.parent == SHIPPED else file, parts)


def _parts(form: Form) -> dict[str, Any]:
    def text(key: str) -> str:
        return " ".join(form.get(key, "").split())

    facts = ({"topic": text(f"topic{n}"), "says": text(f"says{n}")} for n in _rows(form))
    return {
        "title": text("title"),
        "briefing": text("briefing"),
        "character": {"name": text("character"), "role": text("role")},
        **{key: text(key) for key in STORY},
        "facts": [fact for fact in facts if any(fact.values())],
        "resolution": text("resolution"),
        "difficulty": text("difficulty"),
        "stays_serious": bool(text("stays_serious")),
    }


def _form(parts: dict[str, Any]) -> Form:
    """A faulty file fills in what it can, so that it can be mended here."""

    def text(holder: object, key: str) -> str:
        return str(holder.get(key, "")) if isinstance(holder, dict) else ""

    form = {key: text(parts, key) for key in ("title", "briefing", *STORY, "resolution")}
    form |= {"character": text(parts.get("character"), "name"), "role": text(parts.get("character"), "role")}
    facts = parts["facts"] if isinstance(parts.get("facts"), list) else []
    for number, fact in enumerate([*facts, *[None] * max(2, FEWEST_FACT_ROWS - len(facts))], 1):
        form |= {f"topic{number}": text(fact, "topic"), f"says{number}": text(fact, "says")}
    serious = text(parts, "stays_serious").lower() in ("true", "yes", "on", "y", "t", "1")
    return form | {
        "difficulty": text(parts, "difficulty").lower() or "gentle",
        "stays_serious": "on" * serious,
    }


def _rows(form: Form) -> list[int]:
    return list(takewhile(lambda number: f"topic{number}" in form, count(1)))


def _in_words(problems: Iterable[Problem]) -> str:
    quoted = (
        re.sub("`(.+?)`", lambda name: f"“{name[1].replace('_', ' ')}”", each.text) for each in problems
    )
    return "\n".join(dict.fromkeys(quoted))
