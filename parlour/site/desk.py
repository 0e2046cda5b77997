"""Making the front desk from the settings and the operator's files, and keeping it up to date."""

import asyncio
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Generic, TypeVar

from device.phone.dialling import sip_address
from parlour.records.alerts import has_channels, has_mail
from parlour.settings import Settings
from parlour.site.fallback import Fallback, find_fallback, note_fallback
from pipeline.stream import Stream
from pipeline.understanding.answers.search import Answers
from pipeline.understanding.desk.known_desk import KnownDesk
from pipeline.understanding.directory.search import Directory
from pipeline.understanding.vectors import Embed
from policies.core.errors import OperatorError
from policies.core.people import FRONT_DESK, Person
from scenarios import example_desk
from scenarios.desk.answers import read_answers
from scenarios.desk.staff import read_staff, staff_warnings

Entry = TypeVar("Entry")


def load_desk(settings: Settings, embed: Embed) -> KnownDesk:
    """The desk as its files are now. Raises an OperatorError if one cannot be read."""
    staff, answers = _staff_file(settings), _answers_file(settings)
    return _desk(
        settings, read_staff(staff) if staff else (), Answers(read_answers(answers) if answers else (), embed)
    )


class _Watched(Generic[Entry]):
    """What a file held when it could last be read."""

    def __init__(self, path: Path | None, read: Callable[[Path], tuple[Entry, ...]]) -> None:
        self._path, self._read = path, read
        self._stamp: tuple[int, ...] | None = None
        self.entries: tuple[Entry, ...] = ()
        self.problem = ""

    def inherit(self, earlier: "_Watched[Entry]") -> None:
        """The earlier version stays in use until this file can be read."""
        if self._path:
            self.entries = earlier.entries

    def refresh(self) -> bool:
        """Whether the file has changed, for better or worse."""
        stamp: tuple[int, ...] = ()
        with suppress(OSError):  # reading it will name the cause
            if status := self._path and self._path.stat():
                stamp = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        stamp += (date.today().toordinal(),)  # someone's last day may have passed
        if stamp == self._stamp:
            return False
        self._stamp = stamp
        try:
            self.entries, self.problem = self._read(self._path) if self._path else (), ""
        except OperatorError as error:
            self.problem = f"{error} The last good version stays in use." if self.entries else str(error)
        return True


class DeskSource:
    """Make it on the event loop's thread. `current` may then be called from any thread."""

    def __init__(self, settings: Settings, embed: Embed, stream: Stream, *, live: bool = False) -> None:
        """Only a `live` desk stores anything, or needs a route for emergencies."""
        self._settings, self._embed, self._stream, self._live = settings, embed, stream, live
        self._loop = asyncio.get_running_loop()
        self._staff = _Watched(_staff_file(settings), read_staff)
        self._answers = _Watched(_answers_file(settings), read_answers)
        self._desk = _desk(settings, (), Answers((), embed))
        self._lock = threading.Lock()

    def inherit(self, earlier: "DeskSource") -> None:
        """At a reload. The demonstration's made-up staff must never reach a real desk."""
        if not earlier._settings.demonstration:
            self._staff.inherit(earlier._staff)
            self._answers.inherit(earlier._answers)

    def current(self) -> KnownDesk:
        with self._lock:
            if self._answers.refresh():
                self._desk = replace(self._desk, answers=Answers(self._answers.entries, self._embed))
                self._report("answers", self._answers.problem)
            if self._staff.refresh():
                self._desk = _desk(self._settings, self._staff.entries, self._desk.answers)
                self._report("directory", self._staff.problem)
                if self._live:
                    self._watch_fallback()
            return self._desk

    def _watch_fallback(self) -> None:
        settings = self._settings
        fallback = _fallback(settings, self._desk.directory)
        in_use = settings.mode == "reception" and self._desk.set_up and not settings.demonstration
        if in_use and fallback.row:
            note_fallback(_fallback_name(settings), settings, fallback.row)
        self._report("fallback", _fallback_fault(settings, fallback, self._staff.entries) if in_use else "")

    def _report(self, part: str, problem: str) -> None:
        if problem:
            self._loop.call_soon_threadsafe(self._stream.problem, part, problem)
        else:
            self._loop.call_soon_threadsafe(self._stream.recovered, part)


def check_desk(settings: Settings) -> list[str]:
    """The faults that must be mended before this desk is left alone with visitors, each with its fix."""
    staff, answers = (
        _Watched(_staff_file(settings), read_staff),
        _Watched(_answers_file(settings), read_answers),
    )
    staff.refresh()
    answers.refresh()
    faults = [problem for problem in (staff.problem, answers.problem) if problem]
    if settings.demonstration:
        return faults
    if settings.desk.directory is None:
        faults.append(
            f'{settings.file}: desk.directory: name your staff file, as in directory = "staff.csv".'
        )
    if fault := _fallback_fault(settings, _fallback(settings, Directory(staff.entries)), staff.entries):
        faults.append(f"{settings.file}: {fault}")
    return faults


def _fallback_fault(settings: Settings, fallback: Fallback, staff: tuple[Person, ...]) -> str:
    person = fallback.person
    if person is None:
        return (
            "desk.fallback: name the person who gets emergencies and visitors who need help. "
            "Under [desk.fallback], give a name and an email or a phone."
        )
    if fallback.has_left:
        return (
            f"desk.fallback: {_fallback_name(settings)} gets the emergencies, but is no longer in the staff "
            "file. Name another fallback contact, or put them back, marked as unlisted if need be."
        )
    if _out_of_reach([person], settings) and not (fallback.row and _is_starter(staff)):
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


def desk_warnings(settings: Settings) -> list[str]:
    """Gaps in the directory that the desk can work around. Empty if `check_desk` cannot read it."""
    staff = _Watched(settings.desk.directory, read_staff)
    staff.refresh()
    if _is_starter(staff.entries):
        return [f"{settings.desk.directory}: these are still the example's staff. Put in your own."]
    gaps = [f"{settings.desk.directory}: {gap}" for gap in _gaps(Directory(staff.entries), settings)]
    return staff_warnings(settings.desk.directory) + gaps


def _gaps(directory: Directory, settings: Settings) -> Iterator[str]:
    people, phone = directory.people, settings.phone
    if lost := [f"{p.name} ({p.deputy})" for p in people if p.deputy and not directory.named(p.deputy)]:
        yield (
            f"the deputy is unknown, unlisted or one of two with that name for {_some(lost)}. "
            "Write the deputy's full name or e-mail address as in their own row."
        )
    given = settings.desk.fallback
    if given.email and not settings.demonstration and people:
        row, owner = _fallback(settings, directory).row, directory.named(given.email)
        if owner and owner != row:
            yield f"emergencies for {given.name} go to {given.email}, which is {owner.name}'s. Check that."
        elif not row:
            yield f"{given.name} gets the emergencies, but is not in this file. Check that they still should."
    if phone.enabled and (
        odd := [p.name for p in people if p.phone and not sip_address(p.phone, phone.server)]
    ):
        yield (
            f"the phone cannot dial {_some(odd)}. "
            "Write one number (which needs phone.server), or an address such as sip:201@192.0.2.10."
        )
    if not settings.demonstration and (cut_off := _out_of_reach(people, settings)):
        yield (
            f"only the console's desk page can tell {_some(cut_off)} of a visitor. "
            "Give each an e-mail address and set alerts.email, or set alerts.channels."
        )


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")


def _out_of_reach(people: Sequence[Person], settings: Settings) -> list[str]:
    """The names of those whom no alert or call can reach."""
    if has_channels(settings):
        return []
    mails = has_mail(settings)
    return [p.name for p in people if not ((mails and p.email) or _can_dial(p, settings))]


def _can_dial(person: Person, settings: Settings) -> bool:
    return settings.phone.enabled and sip_address(person.phone, settings.phone.server) is not None


def _is_starter(staff: tuple[Person, ...]) -> bool:
    """As `parlour init` wrote it. There is no point in reaching made-up people."""
    return staff == read_staff(example_desk.STAFF)


def _is_example(settings: Settings) -> bool:
    return settings.demonstration and settings.desk.directory is None


def _staff_file(settings: Settings) -> Path | None:
    return example_desk.STAFF if _is_example(settings) else settings.desk.directory


def _answers_file(settings: Settings) -> Path | None:
    return settings.desk.answers or (example_desk.ANSWERS if settings.demonstration else None)


def _fallback_name(settings: Settings) -> str:
    name = settings.desk.fallback.name.strip()
    if not name and settings.demonstration:
        return example_desk.FALLBACK if _is_example(settings) else FRONT_DESK.name
    return name


def _fallback(settings: Settings, directory: Directory) -> Fallback:
    return find_fallback(_fallback_name(settings), settings, directory)


def _desk(settings: Settings, staff: Sequence[Person], answers: Answers) -> KnownDesk:
    desk, directory = settings.desk, Directory(staff)
    fallback = _fallback(settings, directory).person
    contacts = (*directory.people, fallback) if fallback else directory.people
    return KnownDesk(
        company=desk.company or (example_desk.COMPANY if _is_example(settings) else ""),
        directory=directory,
        answers=answers,
        hours=desk.opening_hours,
        fallback=fallback,
        emergency_number=desk.emergency_number,
        while_waiting=desk.while_waiting,
        deliveries=desk.deliveries,
        after_hours=desk.after_hours,
        demonstration=settings.demonstration,
        set_up=bool(staff),
        numbers=frozenset(person.phone for person in contacts if _can_dial(person, settings)),
    )
