"""A site's desk: edits while it runs, and what `parlour check` has to say."""

import asyncio
import shutil

import pytest

from parlour.settings.load import parse_settings
from parlour.site.desk import DeskSource, load_desk
from parlour.site.desk_checks import check_desk, desk_warnings
from scenarios import example_desk

STAFF = "Name,Phone,Email,Deputy,Unlisted\nAnn Lee,201,ann@example.com,,\n"
FILES = '[desk]\ndirectory = "staff.csv"\nanswers = "answers.csv"\n'
FALLBACK = '[desk.fallback]\nname = "Ann Lee"\n'
PHONE = '[phone]\nenabled = true\nserver = "127.0.0.1"\n'


class Problems(dict):
    """The part of a stream that the desk uses."""

    problem = dict.__setitem__

    def recovered(self, part):
        self.pop(part, None)


@pytest.fixture
def site(tmp_path):
    (tmp_path / "staff.csv").write_text(STAFF)
    (tmp_path / "answers.csv").write_text("Question,Answer\nWhere is the lift?,On the left.\n")
    return lambda text: parse_settings(text, tmp_path / "parlour.toml")


@pytest.fixture
async def running(site, embed):
    problems = Problems()
    source = DeskSource(site(FILES + FALLBACK + PHONE), embed, problems)
    return (lambda: asyncio.to_thread(source.current)), problems


async def test_edits_apply_and_an_untouched_file_is_not_read_again(running, tmp_path):
    current, problems = running
    before = await current()
    assert await current() is before
    (tmp_path / "staff.csv").write_text(STAFF + "Bo Fox,202,,,\n")
    (tmp_path / "answers.csv").write_text("Question,Answer\nWhere is the lift?,On the right.\n")
    desk = await current()
    assert desk.can_ring(*desk.directory.find("Bo Fox"))
    assert desk.answers.find("Is there an elevator?") == "On the right."
    assert before.directory.find("Bo Fox") == ()
    assert not problems


@pytest.mark.parametrize("edit", ["", 'Name\n"Ann', None], ids=["emptied", "half saved", "removed"])
@pytest.mark.parametrize(("file", "part"), [("staff.csv", "directory"), ("answers.csv", "answers")])
async def test_a_broken_edit_keeps_the_last_good_one_and_is_told_until_mended(
    running, tmp_path, file, part, edit
):
    current, problems = running
    await current()
    path = tmp_path / file
    good = path.read_text()
    path.unlink() if edit is None else path.write_text(edit)
    desk = await current()
    assert desk.directory.named("Ann Lee") == desk.fallback
    assert desk.answers.find("Where is the lift?") == "On the left."
    assert list(problems) == [part]
    assert file in problems[part] and "last good version" in problems[part]
    path.write_text(good)
    await current()
    assert not problems


async def test_a_desk_that_starts_with_a_broken_file_offers_no_example_staff(running, tmp_path):
    current, problems = running
    (tmp_path / "staff.csv").write_text("")
    desk = await current()
    assert (desk.set_up, desk.directory.people, list(problems)) == (False, (), ["directory"])


def test_only_listed_peoples_numbers_can_be_dialled(site, tmp_path, embed):
    (tmp_path / "staff.csv").write_text(STAFF + "Bo Fox,202,,,yes\nCy Ray,203 or 204,,,\n")
    assert load_desk(site(FILES + PHONE), embed).numbers == {"201"}
    assert not load_desk(site(FILES), embed).numbers


def test_a_real_desk_needs_a_fallback_contact_who_can_be_reached(site):
    (no_name,), (no_way,) = check_desk(site(FILES)), check_desk(site(FILES + FALLBACK))
    assert "name the person" in no_name
    assert "no way to reach Ann Lee" in no_way
    assert check_desk(site(FILES + FALLBACK + PHONE)) == []


def test_a_starter_site_passes_with_a_warning(site, tmp_path):
    shutil.copy(example_desk.STAFF, tmp_path)
    settings = site(FILES + FALLBACK.replace("Ann Lee", example_desk.FALLBACK))
    assert check_desk(settings) == []
    assert "still the example's staff" in desk_warnings(settings)[0]


def test_gaps_in_the_directory_are_warned_of(site, tmp_path):
    (tmp_path / "staff.csv").write_text(STAFF + "Bo Fox,4.42E+11,,Nobody Known,\n")
    deputy, number, reach = desk_warnings(site(FILES + FALLBACK + PHONE))
    assert "Bo Fox (Nobody Known)" in deputy
    assert "cannot dial Bo Fox." in number
    assert "can tell Bo Fox of" in reach


async def test_a_leaving_date_takes_effect_with_no_edit(running, tmp_path, time_machine):
    current, _ = running
    (tmp_path / "staff.csv").write_text("Name,Leaving date\nAnn Lee,\nBo Fox,2031-03-14\n")
    time_machine.move_to("2031-03-14 12:00")
    assert (await current()).directory.named("Bo Fox")
    time_machine.move_to("2031-03-15 12:00")
    assert not (await current()).directory.named("Bo Fox")
