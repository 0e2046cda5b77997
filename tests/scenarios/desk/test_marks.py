"""Who is offered, however an export marks the hidden, inactive or gone, and what the operator is told."""

import csv
from datetime import datetime

import pytest
import time_machine
from openpyxl import Workbook

from parlour.cli import main
from policies.core.errors import OperatorError
from scenarios.desk import staff
from scenarios.desk.staff import read_staff

NAMES = ("Ann Lee", "Bo Li", "Cy Fox")


@pytest.fixture(autouse=True)
def today():
    with time_machine.travel(datetime(2027, 6, 15, 12)):
        yield


@pytest.fixture
def table(tmp_path):
    def save(headings, *rows):
        """A file of Ann, Bo and Cy. Several cells are parted by a |."""
        with (path := tmp_path / "staff.csv").open("w", newline="", encoding="utf-8") as file:
            lines = zip(("Name", *NAMES), (headings, *rows), strict=False)
            csv.writer(file).writerows([name, *cells.split("|")] for name, cells in lines)
        return path

    return save


def offered(path):
    return [person.name for person in read_staff(path) if not person.unlisted]


def told(path):
    return " ".join(staff.staff_warnings(path))


HIDDEN = [
    ("Verborgen", "nee", "ja"),
    ("Verborgen", "", "x"),
    ("Privat", "Aus", "Ein"),
    ("Privat", "Falsch", "Wahr"),
    ("Privé", "Faux", "Vrai"),
    ("Privado", "Falso", "Verdadero"),
    ("Masqué(e)", "Non", "Oui"),
    ("Oculto en el directorio", "N", "S"),
    ("Aus Adresslisten ausblenden", "0.0", "1.0"),
    ("msExchHideFromAddressLists", "<not set>", "TRUE"),
    ("Sensitivity", "Normal", "Private"),
    ("Vertraulichkeit", "Normal", "Vertraulich"),
    ("Gevoeligheid", "Normaal", "Privé"),
    ("Critère de diffusion", "Normal", "Confidentiel"),
    ("Confidencialidad", "Normal", "Privado"),
    ("includeInGlobalAddressList", "true", "false"),
    ("Zichtbaar J/N", "J", "N"),
    ("Visibilité", "Publique", "Masquée"),
    ("Nicht im Telefonbuch", "", "x"),
    ("Kategorien", "Kollegen", "Kollegen;Privat"),
    ("Status", "Actief", "Verborgen"),
]
GONE = [
    ("Status", "Active", "Resigned"),
    ("Status", "Active", "Retired"),
    ("Status", "Full-time", "Terminated - Voluntary"),
    ("Position Status", "A - Active", "T - Terminated"),
    ("Worker Status", "Active", "No longer employed"),
    ("Lifecycle status", "Employed", "Garden leave"),
    ("Medewerkerstatus", "In dienst", "Uit dienst"),
    ("Status", "Actief", "Oud-medewerker"),
    ("Mitarbeiterstatus", "Aktiv", "Nicht aktiv"),
    ("Beschäftigungsstatus", "Vollzeit", "im Ruhestand"),
    ("Statut", "Non cadre", "Retraitée"),
    ("Statut du salarié", "Présent(e)", "Sorti(e)"),
    ("Estado", "Activa", "Jubilada"),
    ("Situación", "Alta", "Dado de baja"),
    ("Actief", "ja", "nee"),
    ("Inactive", "no", "yes"),
    ("InActive", "", "✔️"),
    ("Konto gesperrt", "nein", "ja"),
    ("Uit dienst", "N", "J"),
    ("userAccountControl", "66048", "66050"),
    ("Status (payroll)|Status (HR)", "Salaried|Active", "Salaried|Resigned"),
]


@pytest.mark.parametrize(("heading", "plain", "marked"), HIDDEN)
def test_someone_marked_hidden_is_unlisted(table, heading, plain, marked):
    path = table(heading, plain, marked)
    assert [person.unlisted for person in read_staff(path)] == [False, True]
    assert told(path) == ""


@pytest.mark.parametrize(("heading", "plain", "marked"), GONE)
def test_someone_marked_gone_is_left_out(table, heading, plain, marked):
    path = table(heading, plain, marked)
    assert [(person.name, person.unlisted) for person in read_staff(path)] == [("Ann Lee", False)]
    assert told(path) == ""


@pytest.mark.parametrize(
    ("heading", "staying", "passed"),
    [
        ("Termination Date", "0000-00-00", "2027-06-14"),
        ("Last working day", "2027-06-15", "2027-01-12"),
        ("employeeLeaveDateTime", "2027-07-01T22:00:00Z", "2026-12-31T22:00:00Z"),
        ("accountExpires", "9223372036854775807", "133500000000000000"),
        ("accountExpires", "0", "1,335E+17"),
        ("Datum uit dienst", "01-07-2027", "31-05-2027"),
        ("End date", "07/01/2027", "05/31/2027"),
        ("Austrittsdatum", "31.12.9999", "01.03.27"),
        ("Austritt am", "01.01.1900", "3. März 2027"),
        ("Date of leaving", "Spring 2028", "Summer 2026"),
        ("Vertragsende", "unbefristet", "45000"),
        ("Date de sortie", "1er août 2027", "1er févr. 2027"),
        ("Fecha de baja", "junio de 2027", "30 de abril de 2027"),
    ],
)
def test_a_leaving_date_counts_once_it_has_passed(table, heading, staying, passed):
    path = table(heading, staying, passed, "")
    assert offered(path) == ["Ann Lee", "Cy Fox"]
    assert f'"{heading}" has passed for Bo Li ({passed}), whom' in told(path)
    assert "Ann Lee" not in told(path)


def test_the_same_file_reads_differently_after_someones_last_day(tmp_path):
    workbook = Workbook()
    for row in (["Name", "Leaving date"], ["Ann Lee"], ["Bo Li", datetime(2027, 6, 15)]):
        workbook.active.append(row)
    workbook.save(path := tmp_path / "staff.xlsx")
    assert offered(path) == ["Ann Lee", "Bo Li"]
    with time_machine.travel(datetime(2027, 6, 16, 12)):
        assert offered(path) == ["Ann Lee"]


@pytest.mark.parametrize(
    ("heading", "plain", "doubtful"),
    [
        ("Status", "Active", "Emeritus"),
        ("Status", "Aktiv", "Retired, rehired"),
        ("Status", "Active", "Resigned 31/12/2027"),
        ("Active", "yes", "ask HR"),
        ("Sichtbar", "x", ""),
        ("Hidden", "", "ask first"),
        ("Show on the lobby screen", "Yes", "No"),
        ("Phase", "aktiv", "ausgetreten"),
        ("Kategorien", "Kollegen", "Ex-Kollegen"),
        ("Org Unit Path", "/Sales", "/Former Employees"),
        ("distinguishedName", "CN=Ann,OU=Staff,DC=example", "CN=Bo,OU=Disabled Users,DC=example"),
        ("Department", "Archives", "Leavers"),
        ("Notes", "Private number on request", "Good with Excel. Left in March 2026"),
        ("Bemerkung", "", "ausgeschieden zum 31.03.2026"),
        ("Termination date|Status", "|Active", "2020-01-31|Active"),
        ("Status|Last day", "Active|", "Resigned|2027-07-31"),
    ],
)
def test_a_doubtful_mark_hides_someone_and_the_operator_is_told(table, heading, plain, doubtful):
    path = table(heading, plain, doubtful)
    assert [person.unlisted for person in read_staff(path)] == [False, True]
    assert f'"{heading.split("|")[0]}" may mean hidden or gone, so the kiosk does not offer Bo Li (' in told(
        path
    )


@pytest.mark.parametrize(
    ("heading", "plain", "doubtful"),
    [
        ("Status", "Full-time", "Band 7"),
        ("Status", "Active", "On leave"),
        ("Estado", "Activo", "Baja por maternidad"),
        ("Status", "Aktiv", "Elternzeit"),
        ("Active", "yes", ""),
        ("End date", "", "04/07/2027"),
        ("End date", "", "to be agreed"),
        ("Opmerking", "", "werkt hier niet meer"),
        ("Notes", "", "Covers for Cy, who retired"),
    ],
)
def test_someone_who_probably_works_here_is_offered_and_the_operator_is_told(table, heading, plain, doubtful):
    path = table(heading, plain, doubtful)
    assert offered(path) == ["Ann Lee", "Bo Li"]
    assert f'"{heading}"' in told(path)
    assert f"Bo Li ({doubtful or 'empty'}), whom the kiosk still offers" in told(path)


@pytest.mark.parametrize(
    ("heading", "first", "second"),
    [
        ("Status", "Full-time", "Part time"),
        ("Status", "Married", "Single"),
        ("Status", "Available", "Do not disturb"),
        ("Status", "Active", "Contractor"),
        ("Statut", "Cadre", "Employée"),
        ("Estado civil", "Casada", "Soltero"),
        ("Privat", "030 1234567", "bo@example.org"),
        ("Telefon privat", "201", "202"),
        ("Private address", "1 High Street", ""),
        ("Categories", "Private banking", "Personal"),
        ("Service", "Retraite", "Archives"),
        ("Start date", "2020-01-31", "2021-03-01"),
        ("In dienst", "01-03-2015", "15-08-2020"),
        ("Gender", "F", "M"),
        ("Floor", "1", "2"),
        ("2sv Enforced", "False", "False"),
    ],
)
def test_a_column_about_something_else_hides_nobody_and_needs_no_word(table, heading, first, second):
    path = table(heading, first, second)
    assert (offered(path), told(path)) == (["Ann Lee", "Bo Li"], "")


@pytest.mark.parametrize(
    ("heading", "first", "second"),
    [
        ("Sperrvermerk", "", "x"),
        ("Flex", "yes", "no"),
        ("Op de lijst", "", "nee"),
        ("VIP", "", "★"),
        ("Privacy", "oui", "non"),
        ("MFA status", "Enabled", "Disabled"),
        ("Stage", "Settled", "Resigned"),
        ("Payroll status", "P1", "P9"),
        ("Badge valid until", "", "2026-01-31"),
    ],
)
def test_any_other_column_of_marks_is_named(table, heading, first, second):
    path = table(heading, first, second)
    assert offered(path) == ["Ann Lee", "Bo Li"]
    assert f'does not understand the marks under "{heading}"' in told(path)


def test_marks_with_no_heading_are_named_by_their_place(tmp_path):
    workbook = Workbook()
    for row in (["Name"], ["Ann Lee"], ["Bo Li", None, "x"]):
        workbook.active.append(row)
    workbook.save(path := tmp_path / "staff.xlsx")
    assert '"column 3"' in told(path)


def test_a_mark_beside_a_name(tmp_path):
    (path := tmp_path / "staff.csv").write_text("Name\nAnn Left\nBo Li (left)\nCy Fox (Sales)\n")
    assert offered(path) == ["Ann Left", "Cy Fox"]


def test_bamboohr_has_a_number_under_employee(tmp_path):
    text = "Employee #,First Name,Last Name,Status\n1,Ann,Lee,Active\n2,Bo,Li,Inactive\n"
    (path := tmp_path / "staff.csv").write_text(text)
    assert offered(path) == ["Ann Lee"]


def test_marks_in_vcards(tmp_path):
    details = ("CLASS:PUBLIC", "CATEGORIES:Team,Privé", "X-STATUS:Retired", "NOTE:Uit dienst", "X-VIP:TRUE")
    cards = (
        f"BEGIN:VCARD\nFN:Ann {last}\n{line}\nEND:VCARD\n"
        for last, line in zip("ABCDE", details, strict=True)
    )
    (path := tmp_path / "staff.vcf").write_text("".join(cards), encoding="utf-8")
    assert offered(path) == ["Ann A", "Ann E"]
    assert '"X-VIP"' in told(path)


def test_a_file_in_which_everyone_has_gone_names_the_column(table):
    with pytest.raises(OperatorError, match='everyone is marked as gone: 2 by the column "Status"'):
        read_staff(table("Status", "Retired", "Resigned"))


def test_the_people_and_the_warnings_come_from_one_reading(table, monkeypatch):
    path = table("VIP", "x")
    read_staff(path)
    monkeypatch.delattr(staff, "read_table")
    assert '"VIP"' in told(path)


def test_a_file_that_cannot_be_read_has_no_warnings(tmp_path):
    assert staff.staff_warnings(tmp_path / "none.csv") == staff.staff_warnings(None) == []


def test_the_directory_command_tells_the_operator_apart_from_its_list(table, capsys):
    path = table("Status|Sperrvermerk", "Active|x", "Retired|")
    assert main(["directory", str(path), "--json"]) == 0
    done = capsys.readouterr()
    assert len(done.out.splitlines()) == 1
    assert 'Left out as inactive or gone: 1 by the column "Status".' in done.err
    assert '"Sperrvermerk"' in done.err
