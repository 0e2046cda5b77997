"""The one SQLite file, used from a thread of its own.

Each job opens the file afresh, so the kiosk and the command line can share it, and a disk that comes back is
used again at once. The rollback journal is used in place of WAL: it leaves no second file of erased words.
"""

import asyncio
import secrets
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from parlour.records import letters, schema
from pipeline.stream import Stream
from policies.core.errors import OperatorError

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

SET_ASIDE = "records-damaged-*"
PRAGMAS = (
    "page_size = 8192",  # a letter then lies in one piece, where `salvage` can find it
    "secure_delete = ON",
    "synchronous = EXTRA",  # a commit must outlive a power cut
    "foreign_keys = ON",
)


class StorageError(OperatorError):
    """The records cannot be read or written just now."""


class _Damaged(Exception):
    pass


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int  # from 1
    pages: int
    total: int


def paged(
    connection: sqlite3.Connection, count: str, query: str, values: Sequence[object], number: int, size: int
) -> Page[Any]:
    """One page of a query's rows. A number past either end gives the page at that end."""
    total = connection.execute(count, values).fetchone()[0]
    pages = max(1, -(-total // size))
    number = min(max(1, number), pages)
    rows = connection.execute(f"{query} LIMIT ? OFFSET ?", (*values, size, (number - 1) * size))
    return Page(rows.fetchall(), number, pages, total)


class Database:
    def __init__(self, folder: Path, stream: Stream) -> None:
        self.path = folder / "records.db"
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
        except (sqlite3.Error, OSError, _Damaged, StorageError) as error:
            text = self._explain(error)
            self._stream.problem("storage", text)
            raise StorageError(text) from None
        if wrote:
            self._stream.recovered("storage")
        return result

    async def verify(self) -> None:
        """Read the whole file, so that damage is found before a visitor's message meets it."""
        await self.run(partial(_verify, check="quick_check"))  # a message may be waiting behind this

    def set_aside_files(self) -> list[Path]:
        return sorted(self.path.parent.glob(SET_ASIDE))

    async def close(self) -> None:
        await self._on_thread(lambda: None)
        self._thread.shutdown()

    async def _on_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def _attempt(self, job: Job[T], path: Path | None = None) -> tuple[T, bool]:
        path = path or self.path
        if not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)  # SQLite gives its journal the same mode
        try:
            with closing(sqlite3.connect(path, timeout=5)) as connection:
                self._prepare(connection)
                with connection:
                    return job(connection), connection.total_changes > 0
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                raise _Damaged(error) from None
            raise

    def _prepare(self, connection: sqlite3.Connection) -> None:
        for pragma in PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        version = schema.version_of(connection)
        if version > len(schema.MIGRATIONS):
            raise StorageError(
                f"{self.path} is from a newer Parlour, and is left as it is. Install that version again."
            )
        if version < len(schema.MIGRATIONS):
            schema.migrate(connection)

    def _set_aside(self) -> str:
        try:
            self._attempt(_verify)
        except _Damaged:
            pass
        else:
            return ""  # a job ahead of this one has already replaced the file
        rescued = letters.salvage(self.path.read_bytes())
        # The new file is complete before it takes the old one's place, so a crash here loses nothing.
        fresh = self.path.with_suffix(".new")
        fresh.unlink(missing_ok=True)
        self._attempt(lambda connection: letters.insert(connection, *rescued), fresh)
        aside = self.path.with_name(SET_ASIDE.replace("*", f"{date.today()}-{secrets.token_hex(2)}"))
        aside.hardlink_to(self.path)
        fresh.replace(self.path)
        return (
            f"The records were damaged, and have been set aside as {aside}. Undelivered messages rescued: "
            f"{len(rescued)}. If this happens again, replace the SD card."
        )

    def _explain(self, error: Exception) -> str:
        if isinstance(error, StorageError):
            return str(error)
        cause = error.strerror if isinstance(error, OSError) else error
        return (
            f"Records cannot be kept in {self.path.parent}: {cause}. "
            "Check that the disk has room and that Parlour may write there."
        )


def _verify(connection: sqlite3.Connection, check: str = "integrity_check") -> None:
    if connection.execute(f"PRAGMA {check}(1)").fetchone()[0] != "ok":
        raise _Damaged("the file is damaged")
    try:
        letters.undelivered(connection)
    except (ValueError, KeyError, TypeError, sqlite3.OperationalError) as error:
        if getattr(error, "sqlite_errorname", "SQLITE_ERROR") != "SQLITE_ERROR":
            raise  # the disk's fault or a lock, not the file's
        raise _Damaged("a message is unreadable") from None
