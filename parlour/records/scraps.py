"""Clearing the file of what was deleted from it.

SQLite overwrites a deleted row, but not the scraps of it that were left behind whenever it moved between
pages. Only a rebuild removes those, and a rebuild cannot be part of a transaction. So a deletion leaves a
mark in the file's header, as part of its transaction, and the mark stays until a rebuild has succeeded.
"""

import sqlite3

MARK = "PRAGMA application_id"  # a spare number in the header: the deletions since the last rebuild


def mark(db: sqlite3.Connection) -> None:
    """Call this in the transaction that deletes."""
    db.execute(f"{MARK} = {_deletions(db) + 1}")


def clear(db: sqlite3.Connection) -> None:
    """Rebuild the file if it is marked. Otherwise nothing is written."""
    if deletions := _deletions(db):
        db.execute("VACUUM")
        db.execute("BEGIN IMMEDIATE")
        if _deletions(db) == deletions:  # or another process has deleted more meanwhile
            db.execute(f"{MARK} = 0")


def _deletions(db: sqlite3.Connection) -> int:
    return int(db.execute(MARK).fetchone()[0])
