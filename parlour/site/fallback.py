"""The fallback contact, who gets the emergencies. No edit may silently take their route away.

The settings name them, and the staff file may say how to reach them. So the kiosk notes the row that it last
found: that tells a change of name from a departure, and both from a contact who was never in the file.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from parlour.settings import Settings
from pipeline.understanding.directory.search import Directory
from policies.core.people import FRONT_DESK, Person


@dataclass(frozen=True)
class Fallback:
    person: Person | None
    row: Person | None = None  # theirs in the staff file
    has_left: bool = False


def note_file(settings: Settings) -> Path:
    return settings.state_dir / "fallback.json"


def find_fallback(name: str, settings: Settings, directory: Directory) -> Fallback:
    if not name:
        return Fallback(None)
    given, last = settings.desk.fallback, _last_seen(name, settings)
    row = directory.named(name) or directory.named(name, unlisted_too=True)
    if last and not row:
        row = directory.named(last.email, unlisted_too=True)
    if row or not last or not directory.people:  # a staff file that cannot be read says nothing of them
        person = row or last or Person(name=name)
        return Fallback(
            replace(person, email=given.email or person.email, phone=given.phone or person.phone), row
        )
    # What was theirs has left with them, even where the settings repeat it.
    email = "" if given.email.casefold() == last.email.casefold() else given.email
    phone = "" if given.phone == last.phone else given.phone
    return Fallback(replace(FRONT_DESK, email=email, phone=phone), has_left=True)


def note_fallback(name: str, settings: Settings, row: Person) -> None:
    seen = Person(name=name, email=row.email, phone=row.phone)
    if seen != _last_seen(name, settings):
        with suppress(OSError):  # the records report a disk that takes nothing
            settings.state_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            note_file(settings).write_text(json.dumps({"name": name, "email": row.email, "phone": row.phone}))


def _last_seen(name: str, settings: Settings) -> Person | None:
    try:
        seen = Person(**json.loads(note_file(settings).read_text()))
    except (OSError, ValueError, TypeError):
        return None
    return seen if seen.name == name and not settings.demonstration else None
