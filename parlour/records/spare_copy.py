"""A plain copy of the undelivered messages, one to a line, so that they survive damage to the database."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from parlour.records import messages


class SpareCopy:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "undelivered.jsonl"
        self._draft = folder / "undelivered.new"  # The name is fixed, so that a kill leaves no stray copies.

    def read(self) -> list[messages.StoredMessage]:
        found = []
        for line in self._lines():
            with suppress(messages.UnreadableMessage):  # One damaged line must not cost the others.
                found.append(messages.from_json(line))
        return found

    def update(self, db: sqlite3.Connection) -> None:
        """Make the copy agree with the database. If it does already, nothing is written."""
        if self._lines() == messages.undelivered_json(db) and not self._draft.exists():
            return
        if not db.in_transaction:
            db.execute("BEGIN IMMEDIATE")  # The database's lock keeps other processes from the copy too.
        self._draft.unlink(missing_ok=True)
        if not messages.undelivered(db):  # This raises an error rather than copy a damaged message.
            self._path.unlink(missing_ok=True)
            return
        self._draft.touch(mode=0o600)
        with self._draft.open("wb") as file:
            file.writelines(line + b"\n" for line in messages.undelivered_json(db))
            file.flush()
            os.fsync(file.fileno())
        self._draft.replace(self._path)

    def _lines(self) -> list[bytes]:
        try:
            return self._path.read_bytes().splitlines()
        except OSError:
            return []
