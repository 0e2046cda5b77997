import re
from pathlib import Path

import pytest

from parlour.settings import Settings
from parlour.settings.load import load_settings, setting_keys
from policies.core.errors import OperatorError


@pytest.fixture
def load(tmp_path):
    def read(text, encoding="utf-8", **options):
        (tmp_path / "parlour.toml").write_text(text, encoding)
        return load_settings(tmp_path / "parlour.toml", options)

    return read


def test_options_outrank_variables_which_outrank_the_file(load, monkeypatch):
    text = 'name = "file"\nengine = "realtime"\n[wake]\nphrase = "file"\n'
    monkeypatch.setenv("PARLOUR_WAKE_PHRASE", "variable")
    monkeypatch.setenv("PARLOUR_ENGINE", "auto")
    settings = load(text, engine="local")
    assert (settings.name, settings.wake.phrase, settings.engine) == ("file", "variable", "local")


def test_a_path_is_found_from_the_settings_file(load, tmp_path):
    assert load('[desk]\ndirectory = "staff.csv"').desk.directory == tmp_path / "staff.csv"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_reads_as_people_save_it(load, encoding):
    settings = load('Mode = "Practice"\r\n\r\n[Desk]\r\nCompany = "Café Zoë"\r\n', encoding)
    assert (settings.mode, settings.desk.company) == ("practice", "Café Zoë")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[audio]\nvolum = 3", "audio.volum.*Did you mean volume"),
        ('phrase = "alexa"', r"under \[wake\]"),
        ("[audio]\nvolume = 300", "audio.volume.*100"),
        ('mode = "booth"', "mode.*'reception' or 'practice'"),
        ("mode = reception", "line 1.*quotes"),
        ('mode = "practice"\nMode = "reception"', "mode.*twice"),
        ("[pins]\nred = 27", "red and green both use GPIO27"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(load, text, message):
    with pytest.raises(OperatorError, match=f"parlour.toml: .*{message}"):
        load(text)


def test_every_setting_is_in_the_manual():
    manual = (Path(__file__).parents[3] / "docs" / "settings.md").read_text()
    assert {".".join(key) for key, _ in setting_keys(Settings)} <= set(re.findall(r"`([\w.]+)`", manual))
