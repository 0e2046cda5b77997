import re

import pytest

from parlour.cli import main
from parlour.settings.load import load_settings, parse_settings
from parlour.site.checks import faults_of
from parlour.site.folder import SAMPLE_SCENARIO, starter_settings, write_site
from policies.core.errors import OperatorError
from scenarios.booth.roleplay import examine


def test_the_starter_site_passes_its_check(tmp_path):
    assert main(["init", str(tmp_path / "new" / "site")]) == 0
    assert main(["check", "--config", str(tmp_path / "new" / "site")]) == 0
    assert examine(SAMPLE_SCENARIO.read_text(), "sample")[1] == []


def test_with_staff_of_ones_own_it_needs_a_way_to_reach_them(tmp_path):
    (tmp_path / "staff.csv").write_text("Name,Email\nZoe Marsh,zoe@example.org\n")
    file = write_site(tmp_path)
    assert "Zoe" in (tmp_path / "staff.csv").read_text()
    assert "no way to reach" in " ".join(faults_of(load_settings(file)))


def test_settings_are_never_overwritten(tmp_path):
    (tmp_path / "parlour.toml").write_text("# mine")
    with pytest.raises(OperatorError, match="already there"):
        write_site(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["# mine"]


def test_a_file_is_not_taken_for_the_folder(tmp_path):
    (tmp_path / "site").touch()
    with pytest.raises(OperatorError, match="Name another folder"):
        write_site(tmp_path / "site")


def test_the_consoles_starter_names_nobody(tmp_path):
    desk = parse_settings(starter_settings(), tmp_path / "parlour.toml").desk
    assert (desk.company, desk.directory, desk.answers, desk.fallback.name) == ("", None, None, "")


def test_every_setting_in_a_comment_works(tmp_path):
    text = re.sub(r"(?m)^# (?=[\w-]+ = )", "", starter_settings())
    assert parse_settings(text, tmp_path / "parlour.toml").desk.hours == {"mon-fri": "9:00-17:30"}
