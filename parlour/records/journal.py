"""Follows the stream, and stores each visit when it ends. Until then nothing of it is on the disk."""

import contextlib
import json
import sqlite3
import time
from collections import defaultdict, deque
from collections.abc import Awaitable
from dataclasses import dataclass, field, replace
from functools import partial

from parlour.background import Background
from parlour.records import visits
from parlour.records.clock import desk_time
from parlour.records.database import Database, StorageError
from parlour.records.kept_events import anonymised, disputed_jobs, names_given, steps_of
from parlour.records.visits import StoredVisit, TrailStep, Visits
from parlour.settings import Settings
from policies.core import reports
from policies.practice.intents import Booth

MOST_STEPS = 1000
MOST_RECALLED = 1000  # This is more visits than can take place while one visitor waits.
HEADLINES = ("transfer", "outcome", "message", "emergency")


@dataclass
class _Draft:
    visit: StoredVisit
    began: float = field(default_factory=time.monotonic)
    trail: list[TrailStep] = field(default_factory=list)
    names: set[str] = field(default_factory=set)  # Names that a learner gives are blanked in the trail.
    turns: int = 0  # An answer to "Shall I erase it?" does not count.


class Journal:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self._database = database
        self._drafts: dict[str, _Draft] = {}
        self._last_reviewed = ""  # That practice's review may still be on the screen.
        self._stored: deque[str] = deque(maxlen=MOST_RECALLED)
        self._spent: dict[str, float] = defaultdict(float)
        self._writes = Background()

    async def start(self) -> None:
        with contextlib.suppress(StorageError):
            self._spent.update(await self._database.rows("SELECT day, dollars FROM spending"))

    async def close(self) -> None:
        for id in tuple(self._drafts):
            self.note(reports.VisitEnded("shutdown", visit=id))
        await self._writes.finish()

    def spent_today(self) -> float:
        """Return the dollars spent. Erasing a visit does not lower them, or it would lift the daily cap."""
        return self._spent[str(desk_time(self.settings).date())]

    async def erased(self, ids: set[str]) -> set[str]:
        """Return which of these recent visits were stored and are gone. This may raise `StorageError`."""
        stored = ids.intersection(self._stored)
        query = "SELECT id FROM visits WHERE id IN (SELECT value FROM json_each(?))"
        kept = await self._database.rows(query, json.dumps([*stored]))
        lost_to_damage = bool(self._database.set_aside_files())
        return set() if lost_to_damage else stored - {id for (id,) in kept}

    def note(self, report: reports.Report) -> None:
        id = report.visit
        if isinstance(report, reports.MoneySpent):
            self._spend(report.dollars)
        match report:
            case reports.VisitStarted():
                self._drafts[id] = _Draft(self._begin(report))
            case reports.ErasureAsked() if id in self._drafts:
                self._forget(self._drafts.pop(id))
            case reports.VisitEnded(reason) if id in self._drafts:
                self._store(self._drafts.pop(id), reason)
            case _ if id in self._drafts:
                self._add(self._drafts[id], report)
            case reports.TransferOutcome():  # A wait for the host outlives its visit.
                steps = steps_of(report, transcripts=False, anonymous=False)
                self._write(self._database.run(partial(_add_steps, id=id, steps=list(steps))))

    def _begin(self, started: reports.VisitStarted) -> StoredVisit:
        now = desk_time(self.settings)
        return StoredVisit(
            id=started.visit,
            day=str(now.date()),
            time="" if started.mode == "practice" else str(now.time()),
            mode=started.mode,
            engine=started.engine,
            source=started.source,
        )

    def _add(self, draft: _Draft, report: reports.Report) -> None:
        visit = draft.visit
        match report:
            case reports.MoneySpent(dollars):
                visit.dollars += dollars
            case reports.TurnHeard():
                draft.turns += 1
            case reports.LineSaid(intent=Booth.CONFIRM_ERASE.key):
                draft.turns -= 1
            case reports.EngineChanged(engine):
                visit.engine = f"{visit.engine}, then {engine}"
            case reports.ScenarioBegan(title=title):
                visit.scenario, visit.live, visit.reviewed = title, 0, None
            case reports.ProgressMade(jobs):
                visit.live = jobs
            case reports.ReviewGiven(findings, live):
                visit.live, visit.reviewed = live, sum(each.found for each in findings)
                visit.disagrees |= bool(disputed_jobs(report))
        if visit.mode == "practice":
            draft.names |= names_given(report)
        if len(draft.trail) < MOST_STEPS:
            transcripts = self.settings.privacy.transcripts
            draft.trail += steps_of(report, transcripts=transcripts, anonymous=visit.mode == "practice")

    def _store(self, draft: _Draft, reason: str) -> None:
        headlines = [step.what for step in draft.trail if step.kind in HEADLINES]
        decisions = [step.what for step in draft.trail if step.kind in ("decision", "unanswered")]
        visit = replace(
            draft.visit,
            ended=reason,
            seconds=round(time.monotonic() - draft.began),
            summary=draft.visit.scenario or (headlines or decisions or ["nothing was decided"])[-1],
            trail=anonymised(draft.trail, draft.names) if draft.names else draft.trail,
        )
        if visit.reviewed is not None:
            self._last_reviewed = visit.id
        self._write(self._insert(visit))

    def _forget(self, draft: _Draft) -> None:
        """A review outlasts its visit, so whoever begins by asking for erasure means the practice before."""
        if draft.turns <= 1 and self._last_reviewed:
            self._write(Visits(self._database).erase([self._last_reviewed]))
            self._last_reviewed = ""

    async def _insert(self, visit: StoredVisit) -> None:
        await self._database.run(partial(visits.insert, visit=visit))
        self._stored.append(visit.id)

    def _spend(self, dollars: float) -> None:
        day = str(desk_time(self.settings).date())
        self._spent[day] += dollars
        add = "INSERT INTO spending VALUES (?, ?) ON CONFLICT DO UPDATE SET dollars = dollars + ?"
        self._write(self._database.rows(add, day, dollars, dollars))

    def _write(self, work: Awaitable[object]) -> None:
        async def in_background() -> None:
            with contextlib.suppress(StorageError):  # The database has told the operator.
                await work

        self._writes.start(in_background())


def _add_steps(db: sqlite3.Connection, id: str, steps: list[TrailStep]) -> None:
    db.executemany(
        "UPDATE visits SET summary = ?, trail = json_insert(trail, '$[#]', json(?)) WHERE id = ?",
        [(step.what, json.dumps(step, ensure_ascii=False), id) for step in steps],
    )
