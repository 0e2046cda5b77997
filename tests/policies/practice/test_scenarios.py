"""Trainers' files, the shipped scenarios, and `parlour rehearse`."""

import pytest

from parlour.cli import main
from parlour.settings.load import load_settings
from parlour.site.booth import booth_warnings, check_booth, lines_ahead, load_menu
from policies.core.errors import OperatorError
from scenarios.booth.roleplay import SHIPPED, examine, fields_of, load_scenario, text_of
from tests.rigs.booth import ACKNOWLEDGE, BAKERY
from tests.rigs.realtime_models import character
from tests.rigs.realtime_server import RealtimeServer


def site(folder, **practice):
    options = {f"practice.{name}": value for name, value in practice.items()}
    return load_settings(None, {"mode": "practice", "practice.folder": folder, **options})


@pytest.mark.parametrize(
    "data",
    [
        BAKERY.encode("utf-16"),
        BAKERY.replace("\n", "\r\n").encode("utf-8-sig"),
        BAKERY.replace("  - ", "\t- ").encode(),
        BAKERY.replace("real_concern", "Real concern").encode(),
        BAKERY.replace(": ", ":\xa0").encode(),
        BAKERY.replace("order.}", "order}").encode(),
        f"```yaml\n{BAKERY}voice:\n```\n".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(bakery, data):
    clean = load_scenario(bakery)
    bakery.write_bytes(data)
    assert load_scenario(bakery) == clean


def test_text_stays_text():
    text = BAKERY.replace("Dana", "No").replace("I had to cancel", "Well, sadly, I had to cancel")
    scenario, _ = examine(text, "bakery")
    assert (scenario.character, scenario.facts[0].says) == (
        "No",
        "Well, sadly, I had to cancel a wedding order.",
    )


def test_braces_in_a_scenario_are_spoken_as_they_are(booth, bakery):
    bakery.write_text(BAKERY.replace("late order", "late {order}").replace("name: Dana", "name: '{0}'"))
    assert "show {0} that" in booth().say("Hint")


def test_a_form_round_trips():
    text = (SHIPPED / "parent.yaml").read_text()
    assert examine(text_of(fields_of(text)), "parent") == examine(text, "parent")


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("believes:", "beleives:", 6, "Did you mean `believes`?"),
        ("real_concern: I", "# I", 1, "`real_concern` is missing"),
        (", role: owner of a small bakery", "", 3, "`role` is missing"),
        (", says: I found out when the van didn't come.", "", 11, "`says` is missing"),
        ("That's twice now.", "Listen: twice.", 4, "colon"),
        ("That's twice now.", '"That', 4, "quotation marks"),
        ("That's twice now.", "*sighs", 4, "quotation marks"),
        ("believes:", "happened:", 6, "given twice"),
        ("facts:", "difficulty: hard\nfacts:", 9, "'gentle', 'firm' or 'tough'"),
        ("facts:", "voice: Brian\nfacts:", 9, "female, male"),
        ("facts:", "lines:\n  acknowleged: Thanks.\nfacts:", 10, "Did you mean `acknowledged`?"),
        ("Dana", "[" * 50, 3, "nested"),
        pytest.param("Dana", "x" * 100_000, 1, "longer than", id="huge"),
        pytest.param(BAKERY, "", 1, "not a scenario", id="empty"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, line, message):
    scenario, problems = examine(BAKERY.replace(old, new), "bakery")
    assert scenario is None
    assert [problem.line for problem in problems if message in problem.text] == [line]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        (
            "One named person who rings me by six on Thursday if Friday is at risk.",
            "Sort it all out soon.",
            12,
        ),
        ("You serve the supermarkets first and fit me in afterwards.", "Bad things", 6),
        ("Last week someone promised to ring me back", "Dana was promised a call", 7),
    ],
)
def test_something_vague_gets_advice_and_still_plays(bakery, old, new, line):
    bakery.write_text(BAKERY.replace(old, new))
    settings = site(bakery.parent, support_contact="Jo")
    (warning,) = booth_warnings(settings)
    assert warning.startswith(f"{bakery}, line {line}: ")
    assert check_booth(settings) == []


def test_a_trainers_folder_adds_to_the_menu_and_replaces_by_name(bakery):
    bakery.with_name("parent.yml").write_text(BAKERY)
    menu = load_menu(site(bakery.parent))
    assert (len(menu), menu[0].character, menu[-1].name) == (9, "Dana", "bakery")


def test_an_unknown_scenario_is_named(tmp_path):
    with pytest.raises(OperatorError, match="Did you mean parent"):
        load_menu(site(tmp_path, scenario="parnet"))
    assert "no scenario called nurse" in check_booth(site(tmp_path, menu=["hr", "nurse"]))[0]


def test_openings_are_rendered_ahead_in_their_own_voice(tmp_path):
    lines = lines_ahead(site(tmp_path, scenario="manager"))
    assert lines["male"][0].startswith("The report was due")
    assert any("30 days" in line for line in lines[""])


@pytest.mark.slow
def test_the_shipped_scenarios_are_complete_and_play_as_they_say(tmp_path, capsys):
    settings = site(tmp_path, support_contact="Jo")
    assert check_booth(settings) == booth_warnings(settings) == []
    kinds = {tuple(scenario.conversations) for scenario in load_menu(settings)}
    assert kinds == {("good", "reworded", "out_of_order", "poor", "gaming")}
    status = main(["rehearse"])
    report = capsys.readouterr().out
    assert status == 0, report
    assert "40 of 40" in report


def test_rehearse_says_where_the_character_differs(bakery, capsys):
    examples = {"eager": [{"says": ACKNOWLEDGE, "jobs": 0}], "hopeful": [{"says": "Okay.", "jobs": 1}]}
    bakery.write_text(BAKERY + text_of({"conversations": examples}))
    assert main(["rehearse", str(bakery)]) == 1
    report = capsys.readouterr().out
    assert "turn 1: softened too early" in report and "turn 1: stayed guarded too long" in report


def test_rehearse_plays_on_the_realtime_engine_and_shows_a_dispute(bakery, capsys, monkeypatch):
    examples = {"lenient": [{"says": "Sorry you feel that way.", "jobs": 0}]}
    bakery.write_text(BAKERY + text_of({"conversations": examples}))
    with RealtimeServer(character, delay=0).in_thread() as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        assert main(["rehearse", str(bakery), "--engine", "realtime", "--show"]) == 1
    report = capsys.readouterr().out
    assert "[job 1, by the model judge]" in report
    assert "disagreed with the review, which did not find acknowledge" in report
