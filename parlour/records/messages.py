"""A message or an alarm as it is stored. The database's word for either is a letter."""

import json
import sqlite3
from dataclasses import asdict, dataclass
from typing import Literal

UNDELIVERED = "(delivered = '') = 1"  # This wording makes SQLite use its index.


class UnreadableMessage(sqlite3.DatabaseError):
    """SQLite checks its own structure, but cannot see damage to the text in a row."""


@dataclass(frozen=True, kw_only=True)
class StoredMessage:
    id: str
    visit: str
    kind: Literal["message", "alarm"]
    created: str  # Times are in ISO 8601, and this one is in the desk's time zone.
    to: str
    email: str = ""
    sender: str = ""
    reason: str = ""
    reply_to: str = ""
    complete: bool = True
    accepted_by: tuple[str, ...] = ()  # Each destination that has the message is listed by its key.
    delivered: str = ""  # The time is empty until the message is delivered.
    how: str = ""  # Any text here is shown in place of "delivered".

    @property
    def state(self) -> str:
        if self.delivered:
            return self.how or "delivered"
        return "partly delivered" if self.accepted_by else "not delivered yet"


def from_json(text: str | bytes) -> StoredMessage:
    try:
        values = json.loads(text)["letter"]
        return StoredMessage(**{**values, "accepted_by": tuple(values["accepted_by"])})
    except (ValueError, KeyError, TypeError):
        raise UnreadableMessage("a message is unreadable") from None


def insert(db: sqlite3.Connection, message: StoredMessage) -> None:
    statement = (
        "INSERT OR REPLACE INTO letters (visit, created, delivered, letter, id) VALUES (?, ?, ?, ?, ?)"
    )
    db.execute(statement, _row(message))


def update(db: sqlite3.Connection, message: StoredMessage) -> None:
    """Unlike `insert`, this does not bring back a message that has been erased meanwhile."""
    statement = "UPDATE letters SET visit = ?, created = ?, delivered = ?, letter = ? WHERE id = ?"
    db.execute(statement, _row(message))


def undelivered(db: sqlite3.Connection) -> list[StoredMessage]:
    return list(map(from_json, undelivered_json(db)))


def undelivered_json(db: sqlite3.Connection) -> list[bytes]:
    rows = db.execute(f"SELECT CAST(letter AS BLOB) FROM letters WHERE {UNDELIVERED} ORDER BY created")
    return [text for (text,) in rows]


def _row(message: StoredMessage) -> tuple[str, ...]:
    # Typed text can hold half a surrogate pair, which SQLite would refuse.
    text = json.dumps({"letter": asdict(message)}, ensure_ascii=False).encode(errors="replace").decode()
    return message.visit, message.created, message.delivered, text, message.id
