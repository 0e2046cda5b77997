"""The database's tables. A change is a new entry in MIGRATIONS; a released entry is never edited."""

import sqlite3

MIGRATIONS = (
    """
    CREATE TABLE visits (
        slot INTEGER PRIMARY KEY,  -- random: a running number would give away the order of learners
        id TEXT NOT NULL UNIQUE,
        day TEXT NOT NULL,
        time TEXT NOT NULL,  -- empty for a practice
        mode TEXT NOT NULL,
        engine TEXT NOT NULL,
        source TEXT NOT NULL,
        ended TEXT NOT NULL,
        seconds INTEGER NOT NULL,
        dollars REAL NOT NULL,
        summary TEXT NOT NULL,
        scenario TEXT NOT NULL,
        live INTEGER,
        reviewed INTEGER,
        disagrees INTEGER NOT NULL,
        trail TEXT NOT NULL
    );
    CREATE INDEX visits_by_day ON visits (day, time, id, mode);
    CREATE INDEX visits_by_disagreement ON visits (disagrees, day, time, id, mode);
    CREATE INDEX visits_by_scenario ON visits (scenario, live) WHERE scenario != '';
    CREATE TABLE questions (
        visit TEXT NOT NULL REFERENCES visits (id) ON DELETE CASCADE,
        day TEXT NOT NULL,
        text TEXT NOT NULL
    );
    CREATE INDEX questions_by_visit ON questions (visit);
    CREATE TABLE letters (
        id TEXT PRIMARY KEY,
        visit TEXT NOT NULL,
        created TEXT NOT NULL,
        delivered TEXT NOT NULL,  -- empty until it is
        letter TEXT NOT NULL
    );
    CREATE INDEX letters_by_delivery ON letters (delivered = '', created);
    CREATE TABLE spending (day TEXT PRIMARY KEY, dollars REAL NOT NULL) WITHOUT ROWID
    """,
)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """Bring an empty or older database up to date. Call this in a transaction, in case it fails halfway."""
    for migration in MIGRATIONS[version_of(db) :]:
        for statement in migration.split(";"):
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
