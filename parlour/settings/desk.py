"""Settings for the front desk."""

import difflib
import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import Field, field_validator

from parlour.settings.section import ANY_CASE, Section, SitePath
from policies.reception.hours import Hours
from scenarios.desk.hours import read_week


class FallbackSettings(Section):
    name: str = ""  # For someone in the directory, the rest may be left out.
    email: str = ""
    phone: str = ""

    @field_validator("email")
    @classmethod
    def _is_an_address(cls, email: str) -> str:
        if email and not re.fullmatch(r"[^\s@,;<>]+@[^\s@,;<>]+", email):
            raise ValueError('write one e-mail address, such as "office@example.com".')
        return email


class DeskSettings(Section):
    company: str = ""
    directory: SitePath | None = None
    answers: SitePath | None = None
    fallback: FallbackSettings = FallbackSettings()
    emergency_number: str = "112"
    while_waiting: str = "Please take a seat."
    deliveries: str = "Please leave it at the front desk."
    timezone: str = ""  # Left empty, it is the machine's own.
    hours: dict[str, str] = Field(default_factory=dict)  # A desk with no hours is always open.
    holidays: tuple[date, ...] = ()
    after_hours: Annotated[Literal["message", "transfer"], ANY_CASE] = "message"

    @property
    def opening_hours(self) -> Hours:
        zone = ZoneInfo(self.timezone) if self.timezone else None
        return Hours(read_week(self.hours), frozenset(self.holidays), zone)

    @field_validator("directory", "answers", mode="before")
    @classmethod
    def _empty_is_none(cls, path: object) -> object:
        return path or None

    @field_validator("emergency_number")
    @classmethod
    def _is_a_number(cls, number: str) -> str:
        if not re.search(r"\d", number):
            raise ValueError('write the number to call in an emergency, such as "112", "999" or "911".')
        return number

    @field_validator("timezone")
    @classmethod
    def _is_a_zone(cls, written: str) -> str:
        try:
            return written and ZoneInfo(written).key
        except (KeyError, ValueError, OSError):
            zones = {
                name.lower(): zone for zone in available_timezones() for name in (zone, zone.split("/")[-1])
            }
        name = written.strip().lower().replace(" ", "_")
        if name in zones:
            return zones[name]
        close = [zones[match] for match in difflib.get_close_matches(name, zones, cutoff=0.8)]
        raise ValueError(f'there is no such time zone. Write one such as "{[*close, "Europe/London"][0]}".')

    @field_validator("hours", mode="before")
    @classmethod
    def _are_hours(cls, hours: object) -> object:
        if not isinstance(hours, dict):
            raise ValueError('write [desk.hours] on a line of its own, and below it: mon-fri = "9:00-17:00".')
        lines = {
            days: ", ".join(map(str, times)) if isinstance(times, list) else str(times or "closed")
            for days, times in hours.items()
        }
        read_week(lines)
        return lines

    @field_validator("holidays", mode="before")
    @classmethod
    def _are_dates(cls, holidays: object) -> object:
        entries = holidays if isinstance(holidays, list | tuple) else [holidays]
        return tuple(day for entry in entries for day in _days_of(str(entry)))


def _days_of(entry: str) -> Iterator[date]:
    fix = 'Write the year first: 2027-12-25, or "2027-12-24 to 2027-12-31".'
    found = re.fullmatch(r"(\d{4}-\d\d-\d\d)(?: *(?:to|-|–|\.\.) *(\d{4}-\d\d-\d\d))?", entry.strip())
    try:
        first, last = (
            date.fromisoformat(day) for day in (found.groups(found[1]) if found else (entry, entry))
        )
    except ValueError:
        raise ValueError(f'"{entry}" is not a date. {fix}') from None
    if not 0 <= (last - first).days <= 366:
        raise ValueError(f'"{entry}" must run forwards, for at most a year. {fix}')
    for ahead in range((last - first).days + 1):
        yield first + timedelta(days=ahead)
