"""Deleting old records, by a clock that may be wrong: a Pi has no battery for its own."""

import sqlite3
from datetime import date, datetime, timedelta

from parlour.records import vacuum
from parlour.records.database import Database
from parlour.records.messages import UNDELIVERED

DAY = 24 * 3600
EARLIEST_TRUE_YEAR = 2026
LONGEST_BELIEVABLE_REST = timedelta(days=366)


class Expiry:
    """A date that comes as a surprise is acted on only when the clock has kept to it for a day."""

    def __init__(self, database: Database, keep_days: int) -> None:
        self._database = database
        self._keep = timedelta(days=keep_days)
        self._offset: float | None = None  # The offset is the wall clock minus the uptime.
        self._steady_since = 0.0
        self._doubted = False

    async def sweep(self, now: datetime, uptime: float) -> None:
        """`uptime` is in seconds on a clock that never jumps. With nothing to delete, nothing is written."""
        offset = now.timestamp() - uptime
        if self._offset is None:
            self._steady_since, self._doubted = uptime, await self._long_after_the_last_record(now.date())
        elif abs(offset - self._offset) > DAY:
            self._steady_since, self._doubted = uptime, True
        self._offset = offset
        proven = uptime - self._steady_since >= DAY
        if now.year >= EARLIEST_TRUE_YEAR and (proven or not self._doubted):
            await self._database.run(lambda db: self._delete(db, now.date()))
            if proven:
                await self._database.run(lambda db: _correct_future_dates(db, now.date()))
        await self._database.run(vacuum.run_if_owed)  # An earlier one may have failed, whatever the date.

    async def _long_after_the_last_record(self, today: date) -> bool:
        [(last,)] = await self._database.rows("SELECT max(day) FROM visits")
        return bool(last) and last < str(today - self._keep - LONGEST_BELIEVABLE_REST)

    def _delete(self, db: sqlite3.Connection, today: date) -> None:
        cutoff = today - self._keep
        db.execute("DELETE FROM visits WHERE day < ?", [str(cutoff)])
        db.execute(f"DELETE FROM letters WHERE NOT {UNDELIVERED} AND delivered < ?", [str(cutoff)])
        if db.total_changes:
            vacuum.note_deletion(db)
        for copy in self._database.set_aside_files():
            if date.fromtimestamp(copy.stat().st_ctime) < cutoff:
                copy.unlink()


def _correct_future_dates(db: sqlite3.Connection, today: date) -> None:
    """What was stamped while the clock ran ahead would otherwise be kept too long."""
    days = {"today": str(today), "future": str(today + timedelta(days=2))}
    db.execute("UPDATE visits SET day = :today WHERE day > :future", days)
    db.execute("UPDATE letters SET delivered = :today WHERE delivered > :future", days)
