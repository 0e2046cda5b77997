"""Crashes, full disks and damaged files."""

import asyncio
import json
import os
import random
import re
import resource
import signal
import sqlite3
import stat
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from parlour.records import schema
from parlour.records.database import StorageError
from policies.core.orders import Saved
from tests.rigs.back_office import NO_ADDRESS, back_office, site, stored_bytes
from tests.rigs.servers import eventually


@pytest.mark.slow
async def test_no_confirmed_message_is_lost_to_a_hundred_kills_and_an_outage(tmp_path, by_both, mail, hook):
    await mail.down()
    taker = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.parlour.records.message_taker", tmp_path, mail.url, hook.url),
        cwd=Path(__file__).parents[3],
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )

    async def line():
        return (await taker.stdout.readline()).decode().strip()

    chance, confirmed = random.Random(9), set()
    for life in range(100):
        if life == 50:
            await mail.up()
        taker.stdin.write(f"life{life}\n".encode())
        pid = int(await line())
        if life % 4:  # the others die while they start
            confirmed.add(await line())
        await asyncio.sleep(chance.uniform(0, 0.015))
        os.kill(pid, signal.SIGKILL)
        while (text := await line()) != "dead":
            confirmed.add(text)
    taker.stdin.close()
    await taker.wait()

    async with back_office(by_both) as office:
        await office.records.database.verify()
        await eventually(lambda: office.outbox.undelivered == 0, seconds=120)
        assert not office.records.database.set_aside_files()
    assert len(confirmed) >= 75 and not list(by_both.state_dir.glob("undelivered*"))
    for bodies in (str([sent.get_content() for _, sent in mail.received]), str(hook.received)):
        assert confirmed <= set(re.findall(r"life\d+-\d+", bodies))


async def test_a_commit_waits_for_the_disk(settings):
    """A kill leaves the system's cache intact, so the test above says nothing of a power cut."""
    async with back_office(settings) as office:
        level = await office.records.database.run(lambda db: db.execute("PRAGMA synchronous").fetchone())
    assert level == (3,)  # EXTRA


@contextmanager
def no_room_in_files():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


async def test_a_disk_that_takes_nothing_claims_no_save_and_is_used_again_later(tmp_path, hook):
    async with back_office(site(tmp_path, alerts={"channels": [hook.url]})) as office:
        with no_room_in_files():
            office.visit("a")
            outcomes = await office.leave_message("sent from memory")
            await eventually(lambda: hook.received and not office.outbox.undelivered)
        assert outcomes == [Saved(False)] and "storage" in office.stream.problems
        assert await office.leave_message("saved again") == [Saved(True)]
        await eventually(lambda: len(hook.received) == 2 and not office.outbox.undelivered)
        assert await office.states() == ["delivered"] * 2 and not office.stream.problems
    assert len(hook.received) == 2


async def test_a_state_folder_that_cannot_be_made_stops_nothing(tmp_path):
    (tmp_path / "state").write_text("a file is in the way")
    async with back_office(site(tmp_path)) as office:
        office.visit("a", ("cost", {"dollars": 1}))
        assert await office.leave_message() == [Saved(False)]
        assert office.records.journal.spent_today() == 1
        assert str(tmp_path / "state") in office.stream.problems["storage"]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"\xff" * 100 + data[100:], id="header"),
        pytest.param(lambda data: data[:8192] + b"\xff" * 8192 + data[16384:], id="visits"),
        pytest.param(lambda data: data[:-8192], id="cut short"),
        pytest.param(lambda data: b"\xff" * len(data), id="all of it"),
        pytest.param(lambda data: data.replace("Grüße".encode(), b"\xff" * 7), id="the message's text"),
        pytest.param(lambda data: data.replace(b"letter TEXT", b"latter TEXT"), id="a column's name"),
    ],
)
async def test_a_damaged_database_is_set_aside_and_its_undelivered_messages_rescued(settings, damage):
    async with back_office(settings) as office:
        office.visit("a")
        await office.leave_message("passed on")
        await office.outbox.hand_over((await office.outbox.page()).items[0].id)
        await office.leave_message("Grüße, still waiting")
    path = settings.state_dir / "records.db"
    path.write_bytes(damaged := damage(path.read_bytes()))
    async with back_office(settings) as office:
        await office.records.database.verify()
        assert [message.reason for message in (await office.outbox.page()).items] == ["Grüße, still waiting"]
        assert "rescued: 1" in office.stream.problems["database"]
        assert [copy.read_bytes() for copy in office.records.database.set_aside_files()] == [damaged]
        assert await office.leave_message() == [Saved(True)]
        await office.visits.erase(everything=True)
        assert not office.records.database.set_aside_files()


def damage_records(settings):
    (settings.state_dir / "records.db").write_bytes(b"not a database" * 100)


@pytest.mark.parametrize(
    "lose",
    [
        damage_records,
        pytest.param(lambda settings: (settings.state_dir / "records.db").write_bytes(b""), id="emptied"),
        pytest.param(lambda settings: (settings.state_dir / "records.db").unlink(), id="killed in a rescue"),
    ],
)
async def test_a_rescued_message_goes_only_where_it_has_not_yet_arrived(by_both, mail, hook, lose):
    await mail.down()
    async with back_office(by_both) as office:
        await office.leave_message("two\nlines\u2028of it", NO_ADDRESS)
        await eventually(lambda: hook.received)
    lose(by_both)
    await mail.up()
    for _ in range(2):
        async with back_office(by_both) as office:
            await eventually(lambda: office.outbox.undelivered == 0)
        lose(by_both)
    assert (len(mail.received), len(hook.received)) == (1, 1)


async def test_the_copy_is_private_and_holds_a_message_only_until_it_is_delivered_or_erased(settings):
    copy = settings.state_dir / "undelivered.jsonl"
    async with back_office(settings) as office:
        for words in ("passed on", "erased", "waiting"):
            await office.leave_message(words, visit=words)
        assert stat.S_IMODE(copy.stat().st_mode) == 0o600 and len(copy.read_text().splitlines()) == 3
        first = next(each for each in (await office.outbox.page()).items if each.reason == "passed on")
        await office.outbox.hand_over(first.id)
        await office.visits.erase(["erased"], undelivered_too=True)
        assert [json.loads(line)["letter"]["reason"] for line in copy.read_text().splitlines()] == ["waiting"]
        assert b"erased" not in stored_bytes(settings)
        await office.visits.erase(everything=True, undelivered_too=True)
    assert [path.name for path in settings.state_dir.iterdir()] == ["records.db"]


@pytest.mark.parametrize("name", ["undelivered.new", "undelivered.jsonl"])
async def test_what_a_kill_left_in_the_copy_goes_when_the_records_are_next_used(settings, name):
    async with back_office(settings) as office:
        (settings.state_dir / name).write_text("never confirmed")
        assert await office.visits.erase(["absent"]) == (0, 0, 0)
        assert b"never confirmed" not in stored_bytes(settings)


async def test_a_damaged_line_of_the_copy_costs_no_other_message(settings):
    async with back_office(settings) as office:
        await office.leave_message()
        await office.leave_message()
    copy = settings.state_dir / "undelivered.jsonl"
    copy.write_bytes(b"\xff" * 20 + copy.read_bytes()[20:])
    damage_records(settings)
    async with back_office(settings) as office:
        assert office.outbox.undelivered == 1 and "rescued: 1" in office.stream.problems["database"]


def lay_down_version_1(settings, then=""):
    settings.state_dir.mkdir()
    with closing(sqlite3.connect(settings.state_dir / "records.db")) as connection:
        connection.executescript(Path(__file__).with_name("version_1.sql").read_text() + then)
    return settings.state_dir / "records.db"


@pytest.mark.parametrize("later", [(), ("ALTER TABLE visits ADD COLUMN extra TEXT",)])
async def test_a_version_1_database_is_still_read(tmp_path, monkeypatch, later):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, *later))
    settings = site(tmp_path, privacy={"keep_days": 3650})
    path = lay_down_version_1(settings)
    async with back_office(settings) as office:
        await office.records.database.verify()
        assert (await office.visits.get("p")).trail[1].evidence == "That sounds hard"
        assert office.outbox.undelivered == 1
        assert await office.leave_message() == [Saved(True)]
    assert schema.version_of(sqlite3.connect(path)) == len(schema.MIGRATIONS)


async def test_a_version_1_database_is_read_on_a_full_disk_and_copied_when_there_is_room(settings):
    lay_down_version_1(settings)
    with no_room_in_files():
        async with back_office(settings) as office:
            assert office.outbox.undelivered == 1
    async with back_office(settings):
        pass
    damage_records(settings)
    async with back_office(settings) as office:
        assert [message.reason for message in (await office.outbox.page()).items] == ["The parcel is here"]


@pytest.mark.parametrize(
    ("version", "later", "complaint"),
    [(99, (), "newer Parlour"), (1, ("DROP TABLE letters; DROP TABLE absent",), "absent")],
    ids=["newer", "failed migration"],
)
async def test_a_database_that_cannot_be_used_is_left_untouched(
    settings, monkeypatch, version, later, complaint
):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, *later))
    path = lay_down_version_1(settings, f"PRAGMA user_version = {version};")
    before = path.read_bytes()
    async with back_office(settings) as office:
        assert await office.leave_message() == [Saved(False)]
        with pytest.raises(StorageError, match=complaint):
            await office.visits.page()
    assert path.read_bytes() == before
