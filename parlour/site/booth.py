"""Sets up the practice booth from the settings: its menu, its policy and the lines worth rendering ahead."""

import difflib
from dataclasses import replace
from pathlib import Path

from parlour.settings import Settings
from parlour.site.engine_choice import may_go_online
from pipeline.understanding.booth.reader import BoothReader
from pipeline.understanding.reader import ReadingPolicy
from pipeline.understanding.vectors import Embed
from policies.core.errors import OperatorError
from policies.core.speech import Say
from policies.practice.choosing import titles
from policies.practice.intents import Booth
from policies.practice.policy import Practice
from policies.practice.scenario import DIFFICULTIES, Scenario
from policies.practice.visit import BoothSetup, BoothVisit
from scenarios.booth.roleplay import SHIPPED, examine, load_scenario
from scenarios.booth.stock import stock_lines
from scenarios.files.text import read_text
from scenarios.phrasebooks import load_phrasebook

MENU_ORDER = ("parent", "manager", "interviewer", "principal", "hr", "relative", "customer", "colleague")
SUFFIXES = (".yaml", ".yml")


def scenario_files(settings: Settings) -> dict[str, Path]:
    """By name. A trainer's file takes the place of a shipped one of the same name."""
    files = {name: SHIPPED / f"{name}.yaml" for name in MENU_ORDER}
    if folder := settings.practice.folder:
        try:
            found = sorted(folder.iterdir())
        except OSError as error:
            raise OperatorError(
                f"{folder}: {error.strerror}. Check practice.folder in the settings."
            ) from None
        own = (path for path in found if path.suffix.lower() in SUFFIXES and not path.name.startswith("."))
        files |= {path.stem: path for path in own}
    return files


def load_menu(settings: Settings) -> tuple[Scenario, ...]:
    menu = tuple(map(load_scenario, _menu_files(settings)))
    level = settings.practice.difficulty
    return tuple(replace(scenario, difficulty=DIFFICULTIES[level]) for scenario in menu) if level else menu


def check_booth(settings: Settings) -> list[str]:
    """The mistakes in every scenario, on the menu or not."""
    return _problems(settings, fatal=True)


def booth_warnings(settings: Settings) -> list[str]:
    warnings = _problems(settings, fatal=False)
    if settings.mode == "practice" and not settings.practice.support_contact:
        warnings.append(
            "practice.support_contact is not set. Name someone whom a distressed learner can turn to."
        )
    return warnings


def make_practice(settings: Settings, embed: Embed) -> ReadingPolicy[BoothVisit]:
    booth = BoothSetup(
        menu=load_menu(settings),
        stock_lines=stock_lines(),
        stored=_what_is_stored(settings),
        support_contact=settings.practice.support_contact.rstrip("."),
        emergency_number=settings.desk.emergency_number,
        visit_seconds=settings.limits.practice_minutes * 60,
    )
    return ReadingPolicy(BoothReader(booth.menu, embed), Practice(booth))


def lines_ahead(settings: Settings) -> dict[str, list[str]]:
    """For each voice, the lines that open a visit or a reply. The booth's own voice is ""."""
    menu, phrasebook = load_menu(settings), load_phrasebook("practice")
    booth = [
        Say(Booth.MENU, {"titles": titles(menu)}),
        Say(Booth.NOTICE, {"stored": _what_is_stored(settings)}),
    ]
    lines = {"": [*map(phrasebook.line, booth), *phrasebook.fixed_lines()]}
    for scenario in menu:
        reactions = (each[0] for each in {**stock_lines(), **scenario.lines}.values() if each)
        lines.setdefault(scenario.voice, []).extend([scenario.opening, *reactions])
    return {voice: list(dict.fromkeys(texts)) for voice, texts in lines.items()}


def _problems(settings: Settings, *, fatal: bool) -> list[str]:
    try:
        paths = dict.fromkeys([*scenario_files(settings).values(), *_menu_files(settings)])
        texts = {path: read_text(path) for path in paths}
    except OperatorError as error:
        return [str(error)] if fatal else []
    found = ((path, problem) for path, text in texts.items() for problem in examine(text, path.stem)[1])
    return [problem.located(path) for path, problem in found if problem.fatal == fatal]


def _menu_files(settings: Settings) -> list[Path]:
    files, practice = scenario_files(settings), settings.practice
    wanted = (practice.scenario,) if practice.scenario else practice.menu or tuple(files)
    return list(dict.fromkeys(_find(name, files, settings) for name in wanted))


def _find(name: str, files: dict[str, Path], settings: Settings) -> Path:
    by_name = {known.casefold(): path for known, path in files.items()}
    path = (settings.file.parent if settings.file else Path()) / name
    if name.casefold() in by_name:
        return by_name[name.casefold()]
    if path.suffix.lower() in SUFFIXES or Path(name).is_absolute():
        return path
    near = difflib.get_close_matches(name, files, n=1)
    advice = f"Did you mean {near[0]}?" if near else f"There are: {', '.join(files)}."
    raise OperatorError(f"There is no scenario called {name}. {advice}")


def _what_is_stored(settings: Settings) -> str:
    where = "Your words go to OpenAI. " if may_go_online(settings) else ""
    kept = "a transcript" if settings.privacy.transcripts else "your result and a few short quotes"
    days = settings.privacy.keep_days
    return f"{where}I store {kept} for {days} day{'s' * (days != 1)}, with no name and no audio."
