"""What is kept of a visit, and the questions that the console and the command line ask of it."""

import json
import secrets
import sqlite3
from collections.abc import AsyncIterator, Sequence
from dataclasses import astuple, dataclass, fields, replace
from datetime import date
from typing import Any, NamedTuple

from parlour.records import vacuum
from parlour.records.database import Database, Page, page_of
from parlour.records.messages import UNDELIVERED
from policies.core.findings import JOBS

NEWEST_FIRST = "day DESC, time DESC, id DESC"
BATCH = 200  # This is small, so that a visitor's message never waits long behind an export.


class TrailStep(NamedTuple):
    """One thing that happened in a visit. A visit's steps, in order, are its trail."""

    kind: str  # A step is named for the event that it came from.
    what: str
    reason: str = ""
    evidence: str = ""


@dataclass(kw_only=True)
class StoredVisit:
    id: str
    day: str
    time: str  # A practice is stored with no time.
    mode: str
    engine: str
    source: str
    ended: str = ""
    seconds: int = 0
    dollars: float = 0
    summary: str = ""
    scenario: str = ""
    live: int | None = None  # The live judge found this many jobs done in the last attempt.
    reviewed: int | None = None  # The review found this many.
    disagrees: bool = False  # It is true if the two differed about any job, in any attempt.
    trail: Sequence[TrailStep] = ()


class Question(NamedTuple):
    text: str
    times: int
    last_day: str


class Erased(NamedTuple):
    visits: int
    messages: int
    undelivered_kept: int


COLUMNS = [field.name for field in fields(StoredVisit)]
SELECT = f"SELECT {', '.join(COLUMNS)} FROM visits"


def insert(db: sqlite3.Connection, visit: StoredVisit) -> None:
    db.execute(
        f"INSERT INTO visits (slot, {', '.join(COLUMNS)}) VALUES (?{', ?' * len(COLUMNS)})",
        (secrets.randbits(62), *astuple(visit)[:-1], json.dumps(visit.trail, ensure_ascii=False)),
    )
    db.executemany(
        "INSERT INTO questions VALUES (?, ?, ?)",
        [(visit.id, visit.day, step.evidence) for step in visit.trail if step.kind == "unanswered"],
    )


def _visit(row: Sequence[Any]) -> StoredVisit:
    visit = StoredVisit(**dict(zip(COLUMNS, row, strict=True)))
    visit.disagrees, visit.trail = bool(visit.disagrees), list(map(TrailStep._make, json.loads(row[-1])))
    return visit


class Visits:
    """Every method may raise `StorageError`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(
        self, number: int = 1, size: int = 50, mode: str = "", disagreements_first: bool = False
    ) -> Page[StoredVisit]:
        where = "WHERE ? IN ('', mode)"
        order = f"disagrees DESC, {NEWEST_FIRST}" if disagreements_first else NEWEST_FIRST
        count, query = f"SELECT count(*) FROM visits {where}", f"{SELECT} {where} ORDER BY {order}"
        page = await self._database.run(lambda db: page_of(db, count, query, [mode], number, size))
        return replace(page, items=[_visit(row) for row in page.items])

    async def get(self, id: str) -> StoredVisit | None:
        rows = await self._database.rows(f"{SELECT} WHERE id = ?", id)
        return _visit(rows[0]) if rows else None

    async def all(self) -> AsyncIterator[StoredVisit]:
        """The oldest come first."""
        query = f"{SELECT} WHERE (day, time, id) > (?, ?, ?) ORDER BY day, time, id LIMIT {BATCH}"
        last = ("", "", "")
        while rows := await self._database.rows(query, *last):
            for visit in map(_visit, rows):
                yield visit
                last = (visit.day, visit.time, visit.id)

    async def stuck(self) -> dict[str, list[int]]:
        """Count, for each scenario, how many practices stopped with 0, 1, 2, 3 and 4 jobs done."""
        counts: dict[str, list[int]] = {}
        query = "SELECT scenario, live, count(*) FROM visits WHERE scenario != '' GROUP BY scenario, live"
        for scenario, live, count in await self._database.rows(query):
            counts.setdefault(scenario, [0] * (len(JOBS) + 1))[live or 0] += count
        return counts

    async def unanswered(self, limit: int = 200) -> list[Question]:
        """The questions that were asked most often come first."""
        query = """
            SELECT text, count(*), max(day) FROM questions
            GROUP BY lower(rtrim(text, ' .?!')) ORDER BY 2 DESC, 3 DESC LIMIT ?
        """
        return [Question(*row) for row in await self._database.rows(query, limit)]

    async def erase(
        self,
        ids: Sequence[str] = (),
        before: date | None = None,
        everything: bool = False,
        undelivered_too: bool = False,
    ) -> Erased:
        """Erase visits with their messages, and leave no trace of them in the state folder."""
        values = {"ids": json.dumps(ids), "before": "9999" if everything else str(before or "")}
        chosen = "({} IN (SELECT value FROM json_each(:ids)) OR {} < :before)"
        their_messages = f"FROM letters WHERE {chosen.format('visit', 'created')}"
        spared = "" if undelivered_too else f"AND NOT {UNDELIVERED}"

        def job(db: sqlite3.Connection) -> Erased:
            erased = Erased(
                db.execute(f"DELETE FROM visits WHERE {chosen.format('id', 'day')}", values).rowcount,
                db.execute(f"DELETE {their_messages} {spared}", values).rowcount,
                db.execute(f"SELECT count(*) {their_messages}", values).fetchone()[0],
            )
            if erased.visits or erased.messages or everything:
                vacuum.note_deletion(db)
                for (
                    copy
                ) in self._database.set_aside_files():  # A damaged file cannot be edited, so all of it goes.
                    copy.unlink()
            return erased

        erased = await self._database.run(job)
        await self._database.run(vacuum.run_if_owed)
        return erased
