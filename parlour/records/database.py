"""The one SQLite file, used from a thread of its own.

Each job opens the file afresh, so the kiosk and the command line can share it, and a disk that comes back is
used again at once. The rollback journal is used in place of WAL, which would keep erased words in its log.
"""

import asyncio
import secrets
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, Generic, TypeVar

from parlour.records import messages, schema
from parlour.records.spare_copy import SpareCopy
from pipeline.stream import Stream
from policies.core.errors import OperatorError

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

SET_ASIDE = "records-damaged-"
PRAGMAS = (
    "page_size = 8192",  # Larger pages make the whole file quicker to read.
    "secure_delete = ON",
    "synchronous = EXTRA",  # A commit must outlive a power cut.
    "foreign_keys = ON",
)


class StorageError(OperatorError):
    """The records cannot be read or written just now."""


class _Damaged(sqlite3.DatabaseError):
    """The fault is in the file, and not in the disk or a lock."""


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int  # The first page is 1.
    pages: int
    total: int


def page_of(
    db: sqlite3.Connection, count: str, query: str, values: Sequence[object], number: int, size: int
) -> Page[Any]:
    """Return one page of a query's rows. A number past either end gives the page at that end."""
    total = db.execute(count, values).fetchone()[0]
    pages = max(1, -(-total // size))
    number = min(max(1, number), pages)
    rows = db.execute(f"{query} LIMIT ? OFFSET ?", (*values, size, (number - 1) * size))
    return Page(rows.fetchall(), number, pages, total)


class Database:
    def __init__(self, folder: Path, stream: Stream) -> None:
        self.path = folder / "records.db"
        self._spare = SpareCopy(folder)
        self._stream = stream
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="records")

    async def run(self, job: Job[T]) -> T:
        """Do a job in one transaction. When this returns, what it wrote is on the disk."""
        try:
            try:
                result, wrote = await self._on_thread(lambda: self._attempt(job))
            except _Damaged:
                if report := await self._on_thread(self._set_aside):
                    self._stream.problem("database", report)
                result, wrote = await self._on_thread(lambda: self._attempt(job))
        except (sqlite3.Error, OSError, StorageError) as error:
            text = self._explain(error)
            self._stream.problem("storage", text)
            raise StorageError(text) from None
        if wrote:
            self._stream.recovered("storage")
        return result

    async def rows(self, query: str, *values: object) -> list[Any]:
        return await self.run(lambda db: db.execute(query, values).fetchall())

    async def verify(self) -> None:
        """Read the whole file, so that damage is found before a visitor's message meets it."""
        await self.run(lambda db: _verify(db, "quick_check"))  # A message may be waiting behind this job.

    def set_aside_files(self) -> list[Path]:
        return sorted(self.path.parent.glob(f"{SET_ASIDE}*"))

    async def close(self) -> None:
        await self._on_thread(lambda: None)
        self._thread.shutdown()

    async def _on_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def _attempt(self, job: Job[T]) -> tuple[T, bool]:
        """Return the job's result, and whether it wrote anything."""
        if not self.path.exists():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.touch(mode=0o600)  # SQLite gives its journal the same mode.
        try:
            with closing(sqlite3.connect(self.path, timeout=5)) as db, db:
                self._prepare(db)
                result, wrote = job(db), db.total_changes > 0
                try:
                    self._spare.update(db)
                except (OSError, sqlite3.OperationalError):
                    if wrote:  # A write counts only once it is copied, but a full disk can still be read.
                        raise
                return result, wrote
        except sqlite3.DatabaseError as error:
            is_corrupt = getattr(error, "sqlite_errorname", "").startswith(
                ("SQLITE_CORRUPT", "SQLITE_NOTADB")
            )
            if is_corrupt or isinstance(error, messages.UnreadableMessage):
                raise _Damaged(error) from None
            raise

    def _prepare(self, db: sqlite3.Connection) -> None:
        for pragma in PRAGMAS:
            db.execute(f"PRAGMA {pragma}")
        version = schema.version_of(db)
        if version > len(schema.MIGRATIONS):
            raise StorageError(
                f"{self.path} is from a newer Parlour, and is left as it is. Install that version again."
            )
        if version < len(schema.MIGRATIONS):
            db.execute("BEGIN IMMEDIATE")
            is_new = schema.version_of(db) == 0  # Another process may have got the lock first.
            schema.migrate(db)
            # A new file starts with the spare copy's messages, so a kill during a rescue loses nothing.
            for message in self._spare.read() if is_new else ():
                messages.insert(db, message)
            db.commit()

    def _set_aside(self) -> str:
        with suppress(_Damaged):
            self._attempt(lambda db: _verify(db, "integrity_check"))
            return ""  # A job ahead of this one has already replaced the file.
        aside = self.path.rename(self.path.with_name(f"{SET_ASIDE}{date.today()}-{secrets.token_hex(2)}"))
        return (
            f"The records were damaged, and have been set aside as {aside}. Undelivered messages rescued: "
            f"{len(self._spare.read())}. If this happens again, replace the SD card."
        )

    def _explain(self, error: Exception) -> str:
        if isinstance(error, StorageError):
            return str(error)
        cause = error.strerror if isinstance(error, OSError) else error
        return (
            f"Records cannot be kept in {self.path.parent}: {cause}. "
            "Check that the disk has room and that Parlour may write there."
        )


def _verify(db: sqlite3.Connection, check: str) -> None:
    if db.execute(f"PRAGMA {check}(1)").fetchone()[0] != "ok":
        raise _Damaged("the file is damaged")
    try:
        messages.undelivered(db)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname == "SQLITE_ERROR":  # The table or one of its columns is missing.
            raise _Damaged(error) from None
        raise
