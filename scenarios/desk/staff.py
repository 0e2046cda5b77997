"""Reading the staff, as Outlook, Google Contacts, Entra ID or Excel save them."""

import hashlib
import re
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from pathlib import Path

from policies.core.errors import OperatorError
from policies.core.people import Person
from scenarios.desk.marks.columns import Verdict
from scenarios.desk.marks.rows import Marks
from scenarios.files.limits import MOST_PHRASES, refuse_if_huge, too_large
from scenarios.files.table import LONGEST_CELL, Row, headings, read_table
from scenarios.files.text import read_bytes
from scenarios.files.vcards import read_vcards
from scenarios.languages.english.word_lists import HONORIFICS, SUFFIXES
from scenarios.languages.tokens import squash

NAME = headings(
    "display name, full name, name, employee name, staff name, contact name, employee, staff member, person,"
    "naam, volledige naam, weergavenaam, anzeigename, nom complet, nom d'affichage, nom, nombre completo,"
    "nombre para mostrar, nombre y apellidos, nombre, mitarbeiter, collaborateur, empleado"
)
FIRST = headings("first name, given name, forename, first, voornaam, roepnaam, vorname, prénom")
LAST = headings(
    "last name, surname, family name, last, achternaam, nachname, nom de famille, apellidos, apellido"
)
DEPARTMENT = headings(
    "department, dept, organization department, organization 1 department, department name, team, division,"
    "afdeling, abteilung, service, département, departamento"
)
TITLE = headings(
    "job title, organization title, organization 1 title, employee title, position, role, job, functie, title"
)
ALIASES = headings(
    "aliases, alias, nickname, nicknames, known as, also known as, aka, preferred name, other names"
)
HANDLES = headings("handles, topics, responsibilities, responsible for, deals with, keywords")
DEPUTY = headings("deputy, deputy name, backup, cover, stand-in, delegate, substitute, assistant's name")
DESK_PHONE = headings(
    "sip, sip address, sip uri, extension, ext, extn, phone extension, business phone, business phones,"
    "work phone, office phone, desk phone, direct line, direct dial, ddi, phone, phone number, phone no,"
    "telephone, telephone number, tel, tel no, primary phone, business phone 2, telefoon, toestel,"
    "telefoon op werk, durchwahl, telefon, telefon geschäftlich, téléphone, teléfono"
)
MOBILE = headings("mobile phone, mobile, mobile number, cell, cell phone, mobiel, mobiltelefon")
EMAIL = headings(
    "work email, business email, email, email address, mail, primary email, primary smtp address, emailadres,"
    "e-mail-adresse, adresse e-mail, courriel, correo, e-mail display name"
)
LOGIN = headings("user principal name, user name")

# These hold no marks, except that a name may have one beside it: "Bo Li (left)".
_KNOWN = dict.fromkeys((*ALIASES, *HANDLES, *DEPUTY, *DESK_PHONE, *MOBILE, *EMAIL, "usertype"), "")
_KNOWN |= dict.fromkeys((*NAME, *FIRST, *LAST), "name") | dict.fromkeys((*DEPARTMENT, *TITLE), "roles")
_NOT_STAFF = headings("guest, group, location, room")
_NOT_AT_WORK = re.compile(r"home|fax|pager|personal|private")
_ASIDE = re.compile(r"\s*(?:\(([^()]*)\)|\[[^\[\]]*\]|[\"“]([^\"“”]*)[\"”])")
_ADDRESS = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)*")
LONGEST_NAME = 100


@dataclass(frozen=True)
class StaffFile:
    people: tuple[Person, ...]
    warnings: tuple[str, ...]  # Each is worded to follow the file's name.
    left_out: str  # It says how many have gone, and by which column.


def read_staff(path: Path) -> tuple[Person, ...]:
    """Return everyone who works here, unlisted people among them, in the file's order."""
    return read_staff_file(path).people


def staff_warnings(path: Path | None) -> list[str]:
    """Say what the operator should know about the file's marks, if there is a file that can be read."""
    try:
        return [f"{path}: {warning}" for warning in read_staff_file(path).warnings] if path else []
    except OperatorError:
        return []


def read_staff_file(path: Path) -> StaffFile:
    refuse_if_huge(path)
    return _parsed(path, hashlib.sha256(read_bytes(path)).digest(), date.today())


@lru_cache(maxsize=3)  # It holds the file in use, an upload, and the example that both are compared with.
def _parsed(path: Path, _digest: bytes, today: date) -> StaffFile:
    """The digest is only a key for the cache, so that an edited file is read again."""
    if path.suffix.lower() in (".vcf", ".vcard"):
        rows = read_vcards(path)
    else:
        rows = read_table(path, _is_header, '"Name", or "First name" and "Last name"')
    nobody = OperatorError(f"{path}: this file names nobody. Give each person a row or a contact.")
    if not any(any(_written_names(row)) for row in rows):
        raise nobody  # Otherwise every row would pass for its department's own line.
    marks = Marks(rows, _KNOWN, today)
    people, phrases = [], 0
    for row in filter(_is_staff, rows):
        verdict = marks.verdict(row, _as_spoken(_written_names(row)[0][:LONGEST_NAME]) or f"row {row.number}")
        if verdict is not Verdict.GONE and (person := _person(path, row)):
            people.append(replace(person, unlisted=verdict is Verdict.HIDDEN))
            if (phrases := phrases + len(person.aliases) + len(person.handles)) > MOST_PHRASES:
                raise too_large(path, MOST_PHRASES, "aliases and topics")
    if not people and marks.left_out():
        raise OperatorError(
            f"{path}: everyone is marked as gone: {marks.left_out()}. If that is wrong, delete the column."
        )
    if not people:
        raise nobody
    return StaffFile(tuple(dict.fromkeys(people)), tuple(marks.warnings()), marks.left_out())


def _is_header(found: set[str]) -> bool:
    return not found.isdisjoint((*NAME, *FIRST, *LAST))


def _is_staff(row: Row) -> bool:
    if "usertype" in row.header.places:
        return squash(row.first(["usertype"])[:LONGEST_NAME]) not in _NOT_STAFF
    # The Microsoft 365 admin centre marks a guest only in their sign-in name.
    return "#EXT#" not in row.first(LOGIN)


def _person(path: Path, row: Row) -> Person | None:
    written, in_parts = _written_names(row)
    department = row.first(DEPARTMENT)
    if len(written) > LONGEST_NAME or len(department) > LONGEST_NAME:
        raise OperatorError(
            f"{path}, row {row.number}: a name or department is over {LONGEST_NAME} characters. "
            "Shorten it, or look for a stray quotation mark."
        )
    # A row with a department and a number but no name is that department's own line.
    name = _as_spoken(written) or (department if _phone(row) or _email(row) else "")
    if not any(map(str.isalpha, name)):
        return None
    # A nickname is written Robert "Bob" Hall or Robert (Bob) Hall. Brackets at the end hold only a note.
    nicknames = [m[1] or m[2] for m in _ASIDE.finditer(written) if m[2] or (m[1] and m.end() < len(written))]
    aliases = [*_items(row, ALIASES), *nicknames, _as_spoken(in_parts)]
    titles = (title[:LONGEST_CELL] for title in row.all(TITLE))
    return Person(
        name=name,
        department=department,
        title=next((title for title in titles if squash(title) not in HONORIFICS), ""),
        aliases=tuple(dict.fromkeys(alias for alias in aliases if alias and squash(alias) != squash(name))),
        handles=tuple(_items(row, HANDLES)),
        phone=_phone(row),
        email=_email(row),
        deputy=row.first(DEPUTY),
    )


def _written_names(row: Row) -> tuple[str, str]:
    """Return the name to show, and the one that the first and last name columns make."""
    whole, first, last = row.first(NAME), row.first(FIRST), row.first(LAST)
    # Beside "First name" alone, "Name" is the surname; beside "Surname" alone, it is the first name.
    if whole and bool(first) != bool(last) and squash(first or last) not in squash(whole):
        whole, first, last = "", first or whole, last or whole
    in_parts = " ".join(filter(None, (first, row.first(["tussenvoegsel"]), last)))
    # BambooHR's "Employee #" is a number, and some "Name" columns are sign-in names.
    is_code = "@" in whole or (first and last and any(map(str.isdigit, whole)))
    return whole if whole and not is_code else in_parts, in_parts if first and last else ""


def _as_spoken(written: str) -> str:
    parts = [part.strip() for part in _ASIDE.sub("", written).split(",")]
    parts = [part for part in parts if part and squash(part) not in SUFFIXES]
    return " ".join(parts[1:2] + parts[:1])


def _items(row: Row, columns: tuple[str, ...]) -> list[str]:
    items = (item for cell in row.all(columns) for item in re.split(r"[;,|/]|:::", cell[:LONGEST_CELL]))
    return [item.strip() for item in items if squash(item) not in ("", "n", "a", "none")]


def _labelled(row: Row, kind: str, *, home: bool = False) -> list[str]:
    """Read Google's numbered columns, with those marked as work first."""
    found = []
    for n in range(1, 10):
        if value := row.first([f"{kind}{n}value"]):
            label = row.first([f"{kind}{n}label", f"{kind}{n}type"]).lower()
            if home or not _NOT_AT_WORK.search(label):
                found.append(("work" not in label, n, value))
    return [value for _, _, value in sorted(found)]


def _phone(row: Row) -> str:
    for cell in (*row.all(DESK_PHONE), *_labelled(row, "phone"), *row.all(MOBILE)):
        # Excel keeps a leading zero as '020 or ="020", and Entra ID's lists read ["020"].
        number = re.split(r':::|",', cell)[0].strip("'=\"[] ")
        number = re.sub(r"^(\d+)[.,]0$", r"\1", number)  # A spreadsheet may have made 201 into 201.0.
        if number.lower().startswith("sip:") or "@" in number or any(map(str.isdigit, number)):
            return number
    return ""


def _email(row: Row) -> str:
    # A home telephone is never rung, but a home address is better than a message that reaches nobody.
    cells = (*row.all(EMAIL), *_labelled(row, "email"), *row.all(LOGIN), *_labelled(row, "email", home=True))
    return next(
        (found[0].strip("'") for cell in cells if (found := _ADDRESS.search(cell[:LONGEST_CELL]))), ""
    )
