"""Staff and answers, as each program saves them. The headings are those of the real exports."""

import json

import pytest
from openpyxl import Workbook

from parlour.cli import main
from policies.core.errors import OperatorError
from policies.core.people import Person
from scenarios import example_desk
from scenarios.desk.answers import read_answers
from scenarios.desk.staff import read_staff
from scenarios.files import table

ZOE = Person(name="Zoë Müller", department="Sales", title="Buyer", phone="201", email="zoe@example.com")
EXPORTS = {
    "outlook.csv": (
        '"Title","First Name","Middle Name","Last Name","Suffix","Company","Department","Job Title",'
        '"Business Fax","Business Phone","Home Phone","Mobile Phone","E-mail Address","E-mail Type",'
        '"E-mail Display Name","Notes","Private"\r\n'
        '"Dr.","Zoë","Ann","Müller","","Acme","Sales","Buyer","299","201","555","666",'
        '"/o=Acme/ou=Exchange/cn=zoe","EX","Zoë Müller (zoe@example.com)","Two\r\nlines","False"\r\n'
    ),
    "google.csv": (
        "First Name,Middle Name,Last Name,Phonetic First Name,Name Prefix,Nickname,File As,Organization Name,"
        "Organization Title,Organization Department,Labels,E-mail 1 - Label,E-mail 1 - Value,"
        "E-mail 2 - Label,E-mail 2 - Value,Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value\n"
        "Zoë,,Müller,,,,,Acme,Buyer,Sales,* myContacts,* Home,z@example.org,Work,zoe@example.com,"
        "Mobile,666,Work,201 ::: 202\n"
    ),
    "google-older.csv": (
        "Name,Given Name,Family Name,Group Membership,E-mail 1 - Type,E-mail 1 - Value,Phone 1 - Type,"
        "Phone 1 - Value,Organization 1 - Name,Organization 1 - Title,Organization 1 - Department\n"
        "Zoë Müller,Zoë,Müller,* myContacts,* Home,zoe@example.com,Work,201,Acme,Buyer,Sales\n"
    ),
    "google-admin.csv": (
        "First Name [Required],Last Name [Required],Email Address [Required],Status [READ ONLY],Work Phone,"
        "Home Phone,Employee Title,Department\n"
        "Zoë,Müller,zoe@example.com,Active,201,555,Buyer,Sales\nOld,Hand,old@example.com,Suspended,,,,\n"
    ),
    "entra.csv": (
        "userPrincipalName,displayName,surname,mail,givenName,id,userType,jobTitle,department,accountEnabled,"
        "telephoneNumber,mobilePhone\n"
        'zm@example.org,"Müller, Zoë",Müller,zoe@example.com,Zoë,1,Member,Buyer,Sales,True,201,666\n'
        "old@example.com,Old Hand,Hand,,Old,2,Member,,,False,,\n"
        "g_example.org#EXT#@example.com,A Guest,,g@example.org,,3,Guest,,,True,,\n"
    ),
    "entra-template.csv": (
        "version:v1.0\nName [displayName] Required,User name [userPrincipalName] Required,"
        "Block sign in (Yes/No) [accountEnabled] Required,Job title [jobTitle],Department [department],"
        "Office phone [telephoneNumber]\n"
        "Zoë Müller,zoe@example.com,No,Buyer,Sales,201\nOld Hand,old@example.com,Yes,,,\n"
    ),
    "microsoft-365.csv": (
        "Block credential,Department,Display name,First name,Last name,"
        "Phone number,Title,User principal name\n"
        "False,Sales,Zoë Müller,Zoë,Müller,201,Buyer,zoe@example.com\n"
        "False,,A Guest,,,,,g_example.org#EXT#@example.com\n"
    ),
    "excel-semicolons.csv": (
        "sep=;\r\nStaff list, March;;;;\r\n;;;;\r\n NAME ;Dept.;Position;Ext;E-Mail (work)\r\n"
        "Zoë\u00a0Müller ;Sales;Buyer;201.0;mailto:zoe@example.com\r\n;;;;\r\n"
    ),
    "excel-tabs.txt": "Name\tTeam\tRole\tTel\tMail\nZoë Müller\x00\tSales\tBuyer\t'201\tzoe@example.com",
    "outlook.vcf": (
        "BEGIN:VCARD\r\nVERSION:2.1\r\n"
        "N;CHARSET=Windows-1252;ENCODING=QUOTED-PRINTABLE:M=FCl=\r\nler;Zo=EB;;Dr.\r\n"
        "FN:Dr. Zoë Müller\r\nORG:Acme;Sales\r\nTITLE:Buyer\r\nTEL;HOME;VOICE:555\r\nTEL;WORK;FAX:299\r\n"
        "TEL;WORK;VOICE:201\r\nLABEL;ENCODING=QUOTED-PRINTABLE:Stra=DFe=0D=0A=\r\nTITLE: not one\r\n"
        "EMAIL;PREF;INTERNET:zoe@example.com\r\nPHOTO;ENCODING=BASE64:\r\n AAAA\r\n\r\nEND:VCARD\r\n"
    ),
    "apple.vcf": (
        "BEGIN:VCARD\nVERSION:4.0\nFN:Zoë\n  Müller\nORG:Acme\\; Sons;Sales\nTITLE:Buyer\n"
        'item1.EMAIL;type=INTERNET:zoe@example.com\nTEL;VALUE=uri;TYPE="work,voice":tel:201\nEND:VCARD\n'
        "BEGIN:VCARD\nVERSION:4.0\nKIND:group\nFN:Everyone\nEND:VCARD\n"
    ),
}


@pytest.fixture
def saved(tmp_path):
    def save(text, name="staff.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", EXPORTS)
def test_every_export_reads_as_the_same_person(saved, name, encoding):
    assert read_staff(saved(EXPORTS[name], name, encoding)) == (ZOE,)


def test_a_workbook_with_a_cover_sheet_a_hidden_sheet_and_a_title(tmp_path):
    workbook = Workbook()
    workbook.active.append(["Read me first"])
    old = workbook.create_sheet("Last year")
    old.sheet_state = "hidden"
    for row in (["Name"], ["Old Hand"]):
        old.append(row)
    staff = workbook.create_sheet("Staff")
    heading = [None, "First name", "Surname", "Department", "Job title", "Extension", "Email", "Unlisted"]
    for row in (
        ["Our staff"],
        [],
        heading,
        [None, "Zoë", "Müller", "Sales", "Buyer", 201.0, ZOE.email, False],
    ):
        staff.append(row)
    workbook.save(tmp_path / "staff.XLSX")
    assert read_staff(tmp_path / "staff.XLSX") == (ZOE,)


def test_aliases_needs_a_deputy_and_a_departments_own_line(saved):
    text = "Name,Team,Ext,Aliases,Handles,Deputy\nRobert (Bob) Hall,,,Rob; Hally,keys,Ann Lee\n,Post,300,,,"
    assert read_staff(saved(text)) == (
        Person(name="Robert Hall", aliases=("Rob", "Hally", "Bob"), handles=("keys",), deputy="Ann Lee"),
        Person(name="Post", department="Post", phone="300"),
    )


@pytest.mark.parametrize(
    ("heading", "cell", "unlisted"),
    [
        *[("Unlisted", cell, True) for cell in ("yes", "TRUE", "x", "ja", "ask first")],
        *[("Unlisted", cell, False) for cell in ("", "No", "0", "FALSE", "-")],
        ("Hidden from kiosk?", "Y", True),
        ("Private", "True", True),
        ("Listed", "no", True),
        ("Listed", "yes", False),
        ("Labels", "* myContacts ::: Unlisted", True),
    ],
)
def test_who_is_unlisted(saved, heading, cell, unlisted):
    assert read_staff(saved(f"Name,{heading}\nAnn Lee,{cell}\n"))[0].unlisted is unlisted


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("staff.csv", "", "no header row"),
        ("staff.csv", "Ann Lee,Sales\n", "no header row"),
        ("staff.csv", "Name,Department\n", "names nobody"),
        ("staff.csv", "Name,Department,Phone\n,Sales,201\n", "names nobody"),
        ("staff.csv", 'Name,Department\nAnn Lee,Sales\n"Bo Li,Sales\nCy Fox,IT\n', "row 3: a quotation mark"),
        ("staff.csv", "Name,Department\nLee, Ann,Sales\n", "row 2: there are more cells"),
        ("staff.xlsx", "Name\nAnn Lee\n", "Save it again as .xlsx"),
        ("staff.xls", "", "Save it as .xlsx or CSV"),
        ("staff.vcf", "BEGIN:VCARD\nFN:Ann Lee\nEND:VCARD\nBEGIN:VCARD\nFN:Bo", "contact 2 is cut short"),
    ],
)
def test_a_broken_staff_file_is_refused_with_the_cause(saved, name, text, cause):
    with pytest.raises(OperatorError, match=f"{name}.*{cause}"):
        read_staff(saved(text, name))


def test_too_many_rows_are_refused(saved, monkeypatch):
    monkeypatch.setattr(table, "MOST_ROWS", 2)
    with pytest.raises(OperatorError, match="over 2 rows"):
        read_staff(saved("Name\nAnn\nBo\nCy\n"))


def test_answers_have_several_wordings_and_may_wait_for_an_answer(saved):
    text = "FAQ;\nQuestion;Answer\nWifi? Internet? | Password;Join Guest, it's free.\nIs there a gym?;\n"
    assert read_answers(saved(text)) == tuple(
        (wording, "Join Guest, it's free.") for wording in ("Wifi?", "Internet?", "Password")
    )
    with pytest.raises(OperatorError, match="row 2: this answer has no question"):
        read_answers(saved("Question,Answer\n,Upstairs.\n"))


def test_the_directory_command(tmp_path, capsys):
    def run(*words, status=0):
        assert main(["directory", *map(str, words)]) == status
        return capsys.readouterr()

    listed = run(example_desk.STAFF, "--json").out.splitlines()
    assert [json.loads(line)["name"] for line in listed] == [p.name for p in read_staff(example_desk.STAFF)]
    _, found, count = run(example_desk.STAFF, "--find", "about an invoice").out.splitlines()
    assert (found.split("  ")[0], count) == ("Priya Raman", "1 person.")
    assert "none.csv: No such file" in run(tmp_path / "none.csv", status=1).err
