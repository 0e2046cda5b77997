"""Rebuilding the database after a deletion, so that no deleted word stays in the file.

SQLite overwrites a deleted row, but not the pieces of it that were left behind whenever it moved between
pages. Only a VACUUM removes those, and it cannot be part of a transaction. So each deletion is counted in the
file's header, as part of its own transaction, and the count stays until a VACUUM has succeeded.
"""

import sqlite3

DELETIONS = "PRAGMA application_id"  # SQLite leaves this number in the header for a program's own use.


def note_deletion(db: sqlite3.Connection) -> None:
    """Call this in the transaction that deletes."""
    db.execute(f"{DELETIONS} = {_deletions(db) + 1}")


def run_if_owed(db: sqlite3.Connection) -> None:
    if deletions := _deletions(db):
        db.execute("VACUUM")
        db.execute("BEGIN IMMEDIATE")
        if _deletions(db) == deletions:  # Another process may have deleted more meanwhile.
            db.execute(f"{DELETIONS} = 0")


def _deletions(db: sqlite3.Connection) -> int:
    return int(db.execute(DELETIONS).fetchone()[0])
