import asyncio
import json

import pytest

from parlour.cli import main
from tests.rigs.back_office import back_office


@pytest.fixture
def visits(settings, monkeypatch, capsys):
    async def fill():
        async with back_office(settings) as office:
            decision = {"what": "not transferred", "reason": "a question", "evidence": "which \x1b[2Jfloor"}
            office.visit("desk1", ("decision", decision), ("unanswered", {"text": "Any wifi?"}))
            office.practice("booth1", 1, ["acknowledge", "ask"])
            await office.leave_message(visit="desk1")

    asyncio.run(fill())
    monkeypatch.setenv("PARLOUR_STATE_DIR", str(settings.state_dir))

    def run(*words, status=0):
        assert main(["visits", *words]) == status
        return "".join(capsys.readouterr())

    return run


def test_the_list_shows_a_disagreement_with_its_evidence(visits):
    listed = visits()
    assert "The angry parent: live 1, review 2  DISAGREE" in listed
    assert "review: ask found, unlike live: about ask" in listed and "“That sounds hard”" in listed
    assert json.loads(visits("--json", "list", "--mode", "reception"))["id"] == "desk1"


def test_explaining_and_exporting(visits):
    assert "not transferred: a question “which [2Jfloor”" in visits("explain", "desk1")
    assert "No such visit" in visits("explain", "x", status=1)
    assert "Any wifi?" in visits("questions")
    assert "message for Maria Lopez: not delivered yet" in visits("messages")
    assert len(visits("export").splitlines()) == 3
    assert "The parcel is here" in visits("export", "--messages")


def test_erasing_needs_a_choice_and_says_what_it_kept(visits):
    assert "Say what to erase" in visits("erase", status=1)
    assert "No such visit" in visits("erase", "x", status=1)
    assert "Undelivered messages kept: 1" in visits("erase", "desk1")
    assert "Visits erased: 1. Messages erased: 1." in visits("erase", "--all", "--undelivered")
    assert visits() == "No visits are stored.\n"
