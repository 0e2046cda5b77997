"""The fallback contact, who gets the emergencies. No edit may silently take their route away.

The settings name them, and the staff file may say how to reach them. So the kiosk notes the row that it last
found: that tells a change of name from a departure, and both from a contact who was never in the file.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from parlour.records.alerts import has_mail
from parlour.settings import Settings
from parlour.site.reach import out_of_reach
from pipeline.understanding.directory.search import Directory
from policies.core.people import FRONT_DESK, Person
from scenarios import example_desk
from scenarios.desk.staff import read_staff


@dataclass(frozen=True)
class Fallback:
    person: Person | None
    row: Person | None = None  # The staff file may have a row for them.
    has_left: bool = False


def note_file(settings: Settings) -> Path:
    return settings.state_dir / "fallback.json"


def find_fallback(settings: Settings, directory: Directory) -> Fallback:
    name = _name(settings)
    if not name:
        return Fallback(None)
    given, last = settings.desk.fallback, _last_seen(name, settings)
    row = directory.named(name) or directory.named(name, unlisted_too=True)
    if last and not row:
        row = directory.named(last.email, unlisted_too=True)
    if row or not last or not directory.people:  # An unreadable staff file says nothing of them.
        person = row or last or Person(name=name)
        return Fallback(
            replace(person, email=given.email or person.email, phone=given.phone or person.phone), row
        )
    # What was theirs has left with them, even where the settings repeat it.
    email = "" if given.email.casefold() == last.email.casefold() else given.email
    phone = "" if given.phone == last.phone else given.phone
    return Fallback(replace(FRONT_DESK, email=email, phone=phone), has_left=True)


def note_fallback(settings: Settings, row: Person) -> None:
    name = _name(settings)
    seen = Person(name=name, email=row.email, phone=row.phone)
    if seen != _last_seen(name, settings):
        with suppress(OSError):  # The records report a disk that takes nothing.
            settings.state_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            note_file(settings).write_text(json.dumps({"name": name, "email": row.email, "phone": row.phone}))


def fallback_fault(settings: Settings, fallback: Fallback, staff: tuple[Person, ...]) -> str:
    person = fallback.person
    if person is None:
        return (
            "desk.fallback: name the person who gets emergencies and visitors who need help. "
            "Under [desk.fallback], give a name and an email or a phone."
        )
    if fallback.has_left:
        return (
            f"desk.fallback: {_name(settings)} gets the emergencies, but is no longer in the staff "
            "file. Name another fallback contact, or put them back, marked as unlisted if need be."
        )
    # There is no point in reaching the made-up people whom `parlour init` wrote.
    if out_of_reach([person], settings) and not (fallback.row and staff == read_staff(example_desk.STAFF)):
        return (
            f"desk.fallback: there is no way to reach {person.name}. Give them an email and set "
            "alerts.email, or set alerts.channels, or give them a phone and set up [phone]."
        )
    if has_mail(settings) and not person.email:
        return (
            f"desk.fallback: {person.name} has no e-mail address, so no emergency is mailed. "
            "Give them one, or write their name as it is in the staff file."
        )
    return ""


def _name(settings: Settings) -> str:
    name = settings.desk.fallback.name.strip()
    if not name and settings.demonstration:
        return FRONT_DESK.name if settings.desk.directory else example_desk.FALLBACK
    return name


def _last_seen(name: str, settings: Settings) -> Person | None:
    try:
        seen = Person(**json.loads(note_file(settings).read_text()))
    except (OSError, ValueError, TypeError):
        return None
    return seen if seen.name == name and not settings.demonstration else None
