"""Making the front desk from the settings and the operator's files, and keeping it up to date."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Generic, TypeVar

from parlour.settings import Settings
from parlour.site.fallback_contact import fallback_fault, find_fallback, note_fallback
from parlour.site.reach import can_dial
from pipeline.stream import Stream
from pipeline.understanding.answers.search import Answers
from pipeline.understanding.desk.known_desk import KnownDesk
from pipeline.understanding.directory.search import Directory
from pipeline.understanding.vectors import Embed
from policies.core.errors import OperatorError
from policies.core.people import Person
from scenarios import example_desk
from scenarios.desk.answers import read_answers
from scenarios.desk.staff import read_staff

Entry = TypeVar("Entry")


def load_desk(settings: Settings, embed: Embed) -> KnownDesk:
    """Make the desk from its files as they are now. This raises an OperatorError if one cannot be read."""
    staff, answers = staff_file(settings), answers_file(settings)
    return _desk(
        settings, read_staff(staff) if staff else (), Answers(read_answers(answers) if answers else (), embed)
    )


class _WatchedFile(Generic[Entry]):
    """This keeps what a file held when it could last be read."""

    def __init__(self, path: Path | None, read: Callable[[Path], tuple[Entry, ...]]) -> None:
        self._path, self._read = path, read
        self._stamp: tuple[int, ...] | None = None
        self.entries: tuple[Entry, ...] = ()
        self.problem = ""

    def inherit(self, earlier: "_WatchedFile[Entry]") -> None:
        """The earlier version stays in use until this file can be read."""
        if self._path:
            self.entries = earlier.entries

    def refresh(self) -> bool:
        """Read the file again if it has changed, and return whether it had."""
        stamp: tuple[int, ...] = ()
        with suppress(OSError):  # Reading it will name the cause.
            if status := self._path and self._path.stat():
                stamp = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        stamp += (date.today().toordinal(),)  # Someone's last day may have passed.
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
        self._staff = _WatchedFile(staff_file(settings), read_staff)
        self._answers = _WatchedFile(answers_file(settings), read_answers)
        self._desk = _desk(settings, (), Answers((), embed))
        self._lock = threading.Lock()

    def inherit(self, earlier: "DeskSource") -> None:
        """Call this at a reload. The demonstration's made-up staff must never reach a real desk."""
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
        fallback = find_fallback(settings, self._desk.directory)
        in_use = settings.mode == "reception" and self._desk.set_up and not settings.demonstration
        if in_use and fallback.row:
            note_fallback(settings, fallback.row)
        self._report("fallback", fallback_fault(settings, fallback, self._staff.entries) if in_use else "")

    def _report(self, part: str, problem: str) -> None:
        if problem:
            self._loop.call_soon_threadsafe(self._stream.problem, part, problem)
        else:
            self._loop.call_soon_threadsafe(self._stream.recovered, part)


def staff_file(settings: Settings) -> Path | None:
    return example_desk.STAFF if _is_example(settings) else settings.desk.directory


def answers_file(settings: Settings) -> Path | None:
    return settings.desk.answers or (example_desk.ANSWERS if settings.demonstration else None)


def _is_example(settings: Settings) -> bool:
    return settings.demonstration and settings.desk.directory is None


def _desk(settings: Settings, staff: Sequence[Person], answers: Answers) -> KnownDesk:
    desk, directory = settings.desk, Directory(staff)
    fallback = find_fallback(settings, directory).person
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
        numbers=frozenset(person.phone for person in contacts if can_dial(person, settings)),
    )
