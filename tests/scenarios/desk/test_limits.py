"""Files too large for a Pi are refused with the cause. bench/files.py has the time and the memory."""

from datetime import datetime, time

import pytest
from openpyxl import Workbook
from openpyxl.utils.datetime import MAC_EPOCH

from policies.core.errors import OperatorError
from policies.core.people import Person
from scenarios.desk.answers import read_answers, read_rows
from scenarios.desk.staff import read_staff
from tests.scenarios.desk.large_files import FIRST_STRING, READ, REFUSED, cell, row, workbook

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_past_a_limit_is_refused_with_the_cause(tmp_path, name):
    write, cause = REFUSED[name]
    write(tmp_path / name)
    for read in (read_staff, read_answers):
        with pytest.raises(OperatorError, match=f"{name}: .*{cause}"):
            read(tmp_path / name)


@pytest.mark.parametrize("name", READ)
def test_a_file_that_only_looks_large_is_read_and_its_rows_are_not_padded(tmp_path, name):
    READ[name](path := tmp_path / name)
    assert read_staff(path) == (Person(name="Ann Lee"),)
    assert read_answers(path) == (("Wifi?", "Join Guest."),)
    assert len(read_rows(path)[0].cells) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param(
            "BEGIN:VCARD\nFN:Ann\n" + "CATEGORIES:a\n" * 20_000 + "END:VCARD", "lines in contact 1", id="one"
        ),
        pytest.param("BEGIN:VCARD\nFN:Ann\nEND:VCARD" + "\n" * 3_000_000, "over 2,500,000 lines", id="all"),
    ],
)
def test_vcards_past_a_limit_are_refused_with_the_cause(tmp_path, text, cause):
    (path := tmp_path / "staff.vcf").write_text(text)
    with pytest.raises(OperatorError, match=cause):
        read_staff(path)


def test_each_kind_of_cell_reads_as_its_text(tmp_path):
    texts = {
        7.5: "7.5",
        442079460000: "442079460000",
        True: "True",
        time(9, 30): "09:30",
        datetime(2027, 3, 4): "4 March 2027",
        "R&D <1st floor>": "R&D <1st floor>",
    }
    book = Workbook()
    book.epoch = MAC_EPOCH
    for line in (["Question", "Answer"], *(["What?", value] for value in texts)):
        book.active.append(line)
    book.save(path := tmp_path / "answers.xlsx")
    assert [answer for _, answer in read_answers(path)] == list(texts.values())


def test_text_in_several_styles_is_joined_and_a_formula_gives_its_value(tmp_path):
    styled = (
        '<si><r><t>Ann</t></r><r><t xml:space="preserve"> Lee</t></r><rPh sb="0" eb="1"><t>An</t></rPh></si>'
    )
    rows = [f"<row>{FIRST_STRING}<c><f>200+1</f><v>201</v></c>{cell('Sales', 'D2')}</row>"]
    workbook(path := tmp_path / "staff.xlsx", rows, top=row("Name", "Ext", "Role", "Team"), strings=[styled])
    assert read_staff(path) == (Person(name="Ann Lee", phone="201", department="Sales"),)
