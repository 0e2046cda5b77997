"""Deleted words leave the file itself, and not only its tables."""

import sqlite3
from datetime import datetime, timedelta
from functools import partial
from random import Random

import pytest

from parlour.records import visits
from parlour.records.database import Database, StorageError
from parlour.records.expiry import Expiry
from parlour.records.visits import StoredVisit, TrailStep, Visits
from pipeline.stream import Stream
from tests.rigs.back_office import stored_bytes

NOW = datetime(2026, 11, 2, 9).astimezone()


@pytest.fixture
async def database(settings, monkeypatch):
    """Two months of fifty visits a day. Rows of uneven length, in random slots, move between pages."""
    random = Random(3)
    monkeypatch.setattr(visits.secrets, "randbits", random.getrandbits)

    def fill(db):
        for number in range(3000):
            age = 60 - number // 50
            words = "expired words " if age > 30 else "current words "
            trail = [
                TrailStep("unanswered", "", "", words * random.randint(1, 12))
                for _ in range(random.randint(1, 6))
            ]
            day = str(NOW.date() - timedelta(days=age))
            usual = {"time": "", "mode": "reception", "engine": "local", "source": "voice"}
            visits.insert(db, StoredVisit(id=random.randbytes(6).hex(), day=day, trail=trail, **usual))

    database = Database(settings.state_dir, Stream())
    await database.run(fill)
    yield database
    await database.close()


def expire(database, now=NOW):
    return Expiry(database, 30).sweep(now, 0)


def erase(database):
    return Visits(database).erase(before=NOW.date() - timedelta(days=30))


class FullDisk(sqlite3.Connection):
    def execute(self, statement, *values):
        if statement == "VACUUM":
            raise sqlite3.OperationalError("database or disk is full")
        return super().execute(statement, *values)


async def test_expired_words_leave_the_file_and_the_next_sweep_writes_nothing(database, settings):
    await expire(database)
    left = stored_bytes(settings)
    assert left.count(b"expired") == 0
    assert (await Visits(database).page()).total == 1500
    await expire(database)
    assert stored_bytes(settings) == left


@pytest.mark.parametrize("delete", [expire, erase])
@pytest.mark.parametrize("year", [NOW.year, 1970])
async def test_a_rebuild_that_failed_is_made_at_the_next_sweep(database, settings, monkeypatch, delete, year):
    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=FullDisk))
        await delete(database)
    assert (await Visits(database).page()).total == 1500
    assert stored_bytes(settings).count(b"expired") > 0
    await expire(database, NOW.replace(year=year))
    assert stored_bytes(settings).count(b"expired") == 0
