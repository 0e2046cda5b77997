"""The manual agrees with the code, and nothing in it or about it points at something that is not there."""

import importlib.util
import re
import tomllib
from argparse import _SubParsersAction
from pathlib import Path

import pytest

from docs import generate
from parlour.cli.arguments import make_parser
from parlour.settings import Settings
from parlour.settings.load import parse_settings, setting_keys
from policies.core.reports import Report

CHECKOUT = Path(__file__).parents[2]
DOCS = CHECKOUT / "docs"
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]
FOLDERS = ("policies", "scenarios", "device", "pipeline", "parlour", "systemd", "training", "bench", "tests")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(CHECKOUT)))


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text())


def links(page):
    """Each relative link or picture, as a file and an anchor."""
    for target in re.findall(r"\]\((?!https?:)(.+?)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page.resolve(), anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def options_and_actions(parser):
    # argparse has no public way to list what a parser takes.
    for argument in parser._actions:
        yield from (option for option in argument.option_strings if option.startswith("--"))
        if isinstance(argument, _SubParsersAction):
            for action in argument.choices.values():
                yield action.prog
                yield from options_and_actions(action)


@pytest.mark.parametrize("name", generate.PAGES)
def test_the_generated_tables_are_up_to_date(name):
    assert (DOCS / name).read_text() == generate.up_to_date(name), "Run: python -m docs.generate"


def test_every_setting_is_described():
    assert generate.UNDESCRIBED not in generate.up_to_date("settings.md")


def test_every_published_event_has_a_row():
    published = {kind.event for kind in Report.__subclasses__() if kind.__module__.startswith("policies.")}
    assert set(re.findall(r"(?m)^\| `(\w+)`", (DOCS / "events.md").read_text())) == published


def test_the_commands_page_has_every_command_and_option_and_no_others():
    (commands,) = (
        action.choices for action in make_parser()._actions if isinstance(action, _SubParsersAction)
    )
    real = {name for parser in commands.values() for name in (parser.prog, *options_and_actions(parser))}
    page, _, installer = (DOCS / "commands.md").read_text().partition("## The installer")
    assert set(re.findall(r"--[a-z][a-z-]+|(?<=`)parlour (?:visits \w+|\w+)", page)) == real

    usage = re.search(r"(?s)Usage:.*?\nEND", (CHECKOUT / "systemd/install.sh").read_text())[0]
    assert set(re.findall(r"--\w+", installer)) == set(re.findall(r"--\w+", usage))


@each_page
def test_links_anchors_and_pictures_resolve(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file)


def test_every_page_is_in_the_index_and_every_picture_is_shown():
    index = DOCS / "README.md"
    assert {page.resolve() for page in DOCS.glob("*.md")} <= {file for file, _ in links(index)}
    shown = {file for page in PAGES for file, _ in links(page)}
    assert {picture.resolve() for picture in (DOCS / "images").iterdir()} <= shown


@each_page
def test_the_source_that_a_page_names_exists(page):
    text = page.read_text()
    paths = re.findall(rf"(?<![\w/.])(?:{'|'.join(FOLDERS)})/[\w/.-]*[\w/]", text)
    assert [path for path in paths if not (CHECKOUT / path).exists()] == []
    modules = re.findall(r"python -m ([\w.]*\w)", text)
    assert [module for module in modules if not importlib.util.find_spec(module)] == []


@each_page
def test_the_settings_that_a_page_names_exist(page):
    keys = [key for key, _ in setting_keys(Settings)]
    sections = "|".join({key[0] for key in keys if len(key) > 1})
    assert set(re.findall(rf"`((?:{sections})\.[\w.]+)", prose(page))) <= {".".join(key) for key in keys}
    for example in re.findall(r"(?s)```toml\n(.*?)```", page.read_text()):
        assert tomllib.loads(example) and parse_settings(example, page)


def test_the_pages_that_the_source_names_exist():
    files = [CHECKOUT / "Makefile", *(file for folder in FOLDERS for file in (CHECKOUT / folder).rglob("*"))]
    named = {
        (str(file.relative_to(CHECKOUT)), page.decode())
        for file in files
        if file.is_file() and file.suffix != ".pyc"
        for page in re.findall(rb"docs/[\w-]+\.md", file.read_bytes())
    }
    assert named
    assert [(file, page) for file, page in named if not (CHECKOUT / page).exists()] == []
