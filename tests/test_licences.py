"""docs/licences.md, against what the installed packages say of themselves and the models that are fetched."""

import re
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from parlour.settings import Settings
from parlour.site.models import needed_models
from pipeline.speech.speaking.voice import CHARACTER_VOICES

CHECKOUT = Path(__file__).parents[1]
PAGE = (CHECKOUT / "docs/licences.md").read_text()
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
DIRECT = [Requirement(line) for line in PROJECT["dependencies"]]


def listed(heading):
    """Each name in the first column of a section's table, with its licence."""
    section = PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    rows = re.findall(r"(?m)^\| (.+?) \| (.+?) \|", section)
    return {name: licence for names, licence in rows for name in re.findall(r"`(.+?)`", names)}


def stated(package):
    about = metadata.metadata(package)
    classifiers = [line for line in about.get_all("Classifier", []) if line.startswith("License")]
    return about.get("License-Expression") or " ".join([about.get("License", "")[:80], *classifiers])


def installed_with(requirements):
    names, waiting = set(), list(requirements)
    while waiting:
        requirement = waiting.pop()
        name = canonicalize_name(requirement.name)
        if name not in names and applies(requirement):
            names.add(name)
            waiting += map(Requirement, metadata.requires(name) or [])
    return names


def applies(requirement):
    return not requirement.marker or requirement.marker.evaluate({"extra": ""})


def test_the_page_names_the_direct_dependencies_and_no_others():
    assert set(listed("Libraries that Parlour names")) == {requirement.name for requirement in DIRECT}


@pytest.mark.parametrize("package", [requirement.name for requirement in DIRECT if applies(requirement)])
def test_each_has_the_licence_that_it_states(package):
    licence = listed("Libraries that Parlour names")[package]
    if exact := metadata.metadata(package).get("License-Expression"):
        assert licence == exact
    else:  # older packages give only its family, such as BSD
        assert licence.split("-")[0] in stated(package)


def test_every_package_with_a_copyleft_licence_is_named():
    copyleft = {name for name in installed_with(DIRECT) if re.search("GPL|MPL|EPL", stated(name))}
    assert "piper-tts" in copyleft
    assert copyleft <= {*listed("Libraries that Parlour names"), *listed("What they bring with them")}


def test_the_page_names_the_models_that_are_fetched_and_no_others(models):
    recogniser = Settings().local.recogniser
    twins = {recogniser, recogniser.removesuffix(".en")}
    voices = {voice for choices in CHARACTER_VOICES.values() for voice in choices}
    assert set(listed("Models")) == twins | voices | {
        model.name for model in needed_models(Settings(), models)
    }


@pytest.mark.parametrize("page", ["licences.md", "build.md"])
def test_whoever_reads_of_porcupine_is_told_that_its_key_is_paid(page):
    assert re.search(r"Porcupine.*paid key", (CHECKOUT / "docs" / page).read_text())
