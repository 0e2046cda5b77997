"""What is wrong with a front desk's files, and which gaps in them the desk can work around."""

from collections.abc import Iterator

from parlour.settings import Settings
from parlour.site.desk import answers_file, staff_file
from parlour.site.fallback_contact import fallback_fault, find_fallback
from parlour.site.reach import can_dial, out_of_reach
from pipeline.understanding.directory.search import Directory
from policies.core.errors import OperatorError
from policies.core.people import Person
from scenarios import example_desk
from scenarios.desk.answers import read_answers
from scenarios.desk.staff import read_staff, read_staff_file
from scenarios.desk.wording import first_few


def check_desk(settings: Settings) -> list[str]:
    """Return the faults that must be mended before the desk is left alone with visitors, with their fixes."""
    faults: list[str] = []
    staff: tuple[Person, ...] = ()
    try:
        staff = read_staff(path) if (path := staff_file(settings)) else ()
    except OperatorError as error:
        faults.append(str(error))
    try:
        if path := answers_file(settings):
            read_answers(path)
    except OperatorError as error:
        faults.append(str(error))
    if settings.demonstration:
        return faults
    if settings.desk.directory is None:
        faults.append(
            f'{settings.file}: desk.directory: name your staff file, as in directory = "staff.csv".'
        )
    if fault := fallback_fault(settings, find_fallback(settings, Directory(staff)), staff):
        faults.append(f"{settings.file}: {fault}")
    return faults


def desk_warnings(settings: Settings) -> list[str]:
    if (path := settings.desk.directory) is None:
        return []
    try:
        staff = read_staff_file(path)
    except OperatorError:
        return []  # This is a fault, which `check_desk` reports.
    if staff.people == read_staff(example_desk.STAFF):
        return [f"{path}: these are still the example's staff. Put in your own."]
    return [f"{path}: {each}" for each in (*staff.warnings, *_gaps(Directory(staff.people), settings))]


def _gaps(directory: Directory, settings: Settings) -> Iterator[str]:
    people = directory.people
    if lost := [f"{p.name} ({p.deputy})" for p in people if p.deputy and not directory.named(p.deputy)]:
        yield (
            f"the deputy is unknown, unlisted or one of two with that name for {first_few(lost)}. "
            "Write the deputy's full name or e-mail address as in their own row."
        )
    given = settings.desk.fallback
    if given.email and not settings.demonstration and people:
        row, owner = find_fallback(settings, directory).row, directory.named(given.email)
        if owner and owner != row:
            yield f"emergencies for {given.name} go to {given.email}, which is {owner.name}'s. Check that."
        elif not row:
            yield f"{given.name} gets the emergencies, but is not in this file. Check that they still should."
    if settings.phone.enabled and (odd := [p.name for p in people if p.phone and not can_dial(p, settings)]):
        yield (
            f"the phone cannot dial {first_few(odd)}. "
            "Write one number (which needs phone.server), or an address such as sip:201@192.0.2.10."
        )
    if not settings.demonstration and (cut_off := out_of_reach(people, settings)):
        yield (
            f"only the console's desk page can tell {first_few(cut_off)} of a visitor. "
            "Give each an e-mail address and set alerts.email, or set alerts.channels."
        )
