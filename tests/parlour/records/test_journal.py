import csv
import io
import sqlite3
import stat
from datetime import date, datetime, timedelta

import pytest

from parlour import records
from parlour.records import outbox
from parlour.records.expiry import DAY, Expiry
from parlour.records.export import messages_csv, visits_csv
from parlour.records.visits import TrailStep
from tests.rigs.back_office import back_office, site, stored_bytes
from tests.rigs.servers import eventually

REFUSAL = (
    "decision",
    {"what": "not transferred", "reason": "the reply was a question", "evidence": "what floor"},
)
HEARD = ("heard", {"text": "my divorce papers"})


async def test_a_visit_keeps_its_decisions_but_not_its_transcript(settings):
    async with back_office(settings) as office:
        office.visit("a", HEARD, ("caption", {"text": "divorce"}), ("offer", {"to": "Maria Lopez"}), REFUSAL)
    async with back_office(settings) as office:
        visit = await office.visits.get("a")
    assert (visit.summary, visit.ended, visit.day) == ("not transferred", "goodbye", str(date.today()))
    assert visit.trail == [
        TrailStep("offer", "offered Maria Lopez"),
        TrailStep("decision", "not transferred", "the reply was a question", "what floor"),
    ]
    assert b"divorce" not in stored_bytes(settings)
    assert stat.S_IMODE(settings.state_dir.stat().st_mode) == 0o700
    assert stat.S_IMODE((settings.state_dir / "records.db").stat().st_mode) == 0o600


async def test_transcripts_are_kept_when_turned_on(tmp_path):
    settings = site(tmp_path, privacy={"transcripts": True})
    async with back_office(settings) as office:
        office.visit("a", HEARD)
    assert b"my divorce papers" in stored_bytes(settings)


async def test_a_practice_has_no_name_no_time_and_no_order(settings):
    async with back_office(settings) as office:
        for n in range(20):
            office.practice(f"{n:02}", 1, ["acknowledge"], words="Hello, I'm Sam Okoro, and I'm sorry")
    rows = sqlite3.connect(settings.state_dir / "records.db").execute(
        "SELECT id, time, trail FROM visits ORDER BY rowid"
    )
    ids, times, trails = zip(*rows, strict=True)
    assert set(times) == {""} and list(ids) != sorted(ids)
    assert "Hello, I'm [name], and I'm sorry" in trails[0]


async def test_forgetting_leaves_only_the_days_cost(settings):
    async with back_office(settings) as office:
        office.practice("a", 2, [], ("cost", {"dollars": 0.25}), ("forget", {}), HEARD)
        office.visit("b", ("cost", {"dollars": 0.5}))
        assert office.records.journal.spent_today() == 0.75
    assert b"sounds hard" not in stored_bytes(settings)
    async with back_office(settings) as office:
        assert [(visit.id, visit.dollars) for visit in (await office.visits.page()).items] == [("b", 0.5)]
        await office.visits.erase(everything=True)
    async with back_office(settings) as office:
        assert office.records.journal.spent_today() == 0.75


async def test_the_consoles_questions(settings):
    async with back_office(settings) as office:
        office.practice("same", 2, ["acknowledge", "ask"])
        office.practice("other-job", 1, ["ask"])
        office.practice("higher", 2, ["acknowledge", "ask", "reflect"], title="The manager")
        for n, text in enumerate(["Is there parking?", "is there parking", "Any wifi?"]):
            office.visit(f"q{n}", ("unanswered", {"text": text}))
    async with back_office(settings) as office:
        first = await office.visits.page(1, 2, "practice", disagreements_first=True)
        assert [(v.id, v.live, v.reviewed) for v in first.items] == [("other-job", 1, 1), ("higher", 2, 3)]
        last = await office.visits.page(99, 2, "practice", disagreements_first=True)
        assert (last.number, last.total, [v.disagrees for v in last.items]) == (2, 3, [False])
        assert await office.visits.stuck() == {
            "The angry parent": [0, 1, 1, 0, 0],
            "The manager": [0, 0, 1, 0, 0],
        }
        assert [question.times for question in await office.visits.unanswered()] == [2, 1]


async def test_erasing_leaves_no_trace_but_spares_an_undelivered_message(settings):
    async with back_office(settings) as office:
        for n in range(200):
            office.visit(f"v{n}", ("unanswered", {"text": f"secret-{n}-" + "x" * 150}))
        await office.leave_message("ring the clinic", visit="v7")
    async with back_office(settings) as office:
        assert await office.visits.erase([f"v{n}" for n in range(1, 200, 2)]) == (100, 0, 1)
        left = stored_bytes(settings)
        assert [n for n in range(200) if f"secret-{n}-".encode() in left] == list(range(0, 200, 2))
        assert await office.visits.erase(before=date.today()) == (0, 0, 0)
        assert await office.visits.erase(everything=True, undelivered_too=True) == (100, 1, 0)
    assert b"secret" not in stored_bytes(settings) and b"clinic" not in stored_bytes(settings)


@pytest.mark.parametrize(
    "words", ["=1+1", "+31 20", "-2", "@SUM(A1)", " =x", "a;=x", 'a;"=x', "a\n=x", "\t=x"]
)
async def test_no_exported_cell_is_a_formula(settings, words):
    async with back_office(settings) as office:
        office.visit("a", ("unanswered", {"text": words}))
        await office.leave_message(words, sender=words)
        for export in (visits_csv(office.visits), messages_csv(office.outbox)):
            text = "".join([line async for line in export])
            assert words[-1] in text.split("\r\n", 1)[1]
            for separator in ",;\t":
                cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
                assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]


async def kept_after(settings, *moments):
    """What is left of today's visit and two messages after sweeps at (days ahead, seconds of running)."""
    async with back_office(settings) as office:
        office.visit("a", ("unanswered", {"text": "Any wifi?"}))
        await office.leave_message("waiting")
        await office.leave_message("passed on")
        passed_on = next(one for one in (await office.outbox.page()).items if one.reason == "passed on")
        await office.outbox.hand_over(passed_on.id)
        expiry, now = Expiry(office.records.database, 30), datetime.now().astimezone()
        for days, uptime in moments:
            await expiry.sweep(now + timedelta(days=days), uptime)
        assert "not delivered yet" in await office.states()
        counts = (await office.visits.page()).total, len(await office.visits.unanswered())
        return *counts, len(await office.states()) - 1


@pytest.mark.parametrize(
    ("moments", "kept"),
    [
        pytest.param([(30, 0)], 1, id="on the last day"),
        pytest.param([(31, 0)], 0, id="switched on after a month"),
        pytest.param([(0, 0), (31, 31 * DAY)], 0, id="running for a month"),
        pytest.param([(0, 0), (90, 3600), (0, 7200), (2, 2 * DAY)], 1, id="a jump that is put right"),
        pytest.param([(4000, 0), (4000, 3600)], 1, id="switched on in the far future"),
        pytest.param([(4000, 0), (4001, DAY)], 0, id="which proves true"),
        pytest.param([(-20000, 0), (-19998, 2 * DAY), (0, 3 * DAY), (2, 5 * DAY)], 1, id="back to 1970"),
        pytest.param([(-5, 0), (-4, DAY), (27, 32 * DAY)], 0, id="stamped by a clock that ran ahead"),
    ],
)
async def test_expiry(settings, moments, kept):
    assert await kept_after(settings, *moments) == (kept, kept, kept)


async def test_an_idle_kiosk_writes_nothing(settings, monkeypatch):
    async with back_office(settings) as office:
        office.visit("a", REFUSAL)
    for module, name in ((records, "SETTLING_SECONDS"), (records, "SWEEP_SECONDS"), (outbox, "LOOK_SECONDS")):
        monkeypatch.setattr(module, name, 0.001)
    sweeps, sweep = [], Expiry.sweep
    monkeypatch.setattr(  # each comes a day after the last, by the steady clock
        Expiry, "sweep", lambda self, now, _: sweeps.append(now) or sweep(self, now, len(sweeps) * (DAY - 1))
    )
    files = [settings.state_dir, *settings.state_dir.iterdir()]
    before = [path.stat().st_mtime_ns for path in files]
    async with back_office(settings):
        await eventually(lambda: len(sweeps) > 10)
    assert [path.stat().st_mtime_ns for path in files] == before


async def test_only_a_visit_that_opens_with_the_request_erases_the_practice_before_it(settings):
    heard, forget = ("heard", {"text": "Words"}), ("forget", {})
    asked = ("said", {"text": "Erase it?", "intent": "confirm_erase"})
    async with back_office(settings) as office:
        office.practice("first", 1, [])
        office.visit("another learner's", heard, heard, forget, mode="practice")
        office.practice("second", 1, [])
        for id in ("back again", "and again"):
            office.visit(id, heard, asked, heard, forget, mode="practice")
        await office.records.journal.close()
        assert [visit.id for visit in (await office.visits.page()).items] == ["first"]


async def test_a_name_is_blanked_wherever_it_recurs_in_a_practice(settings):
    async with back_office(settings) as office:
        given = ("heard", {"text": "hello, i'm farida, the ward manager"})
        office.practice("p", 1, [], given, words="you can always ask farida for help")
    assert b"for help" in stored_bytes(settings) and b"farida" not in stored_bytes(settings)
