"""The checks that need neither sound nor pins."""

import os
import shutil

import pytest

from parlour.cli import main
from parlour.doctor import computer
from parlour.doctor.examine import examine
from pipeline.speech.models import EMBEDDINGS
from tests.rigs.back_office import back_office, site
from tests.rigs.servers import MailServer, unused_port


async def findings(settings, part, **options):
    found = examine(settings, [part], None, **options)
    return [(finding.verdict, f"{finding.text} {finding.fix}") async for _, finding in found]


@pytest.mark.parametrize(
    ("part", "program", "output", "verdict", "words"),
    [
        ("power", "vcgencmd", "throttled=0x0", "ok", "has held"),
        ("power", "vcgencmd", "throttled=0x50000", "warning", "official power supply"),
        ("power", "vcgencmd", "throttled=0x50005", "failed", "official power supply"),
        ("power", "vcgencmd", "no such device", "skipped", "Raspberry Pi"),
        ("clock", "timedatectl", "yes", "ok", "desk.timezone"),
        ("clock", "timedatectl", "no", "warning", "set-ntp"),
    ],
)
async def test_what_the_computer_reports(tmp_path, monkeypatch, part, program, output, verdict, words):
    (tmp_path / program).write_text(f"#!/bin/sh\necho {output}\n")
    (tmp_path / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    [found] = await findings(site(tmp_path), part)
    assert found[0] == verdict and words in found[1]


@pytest.mark.parametrize(("reading", "verdict"), [("52100", "ok"), ("74000", "warning"), ("85000", "failed")])
async def test_heat(tmp_path, monkeypatch, reading, verdict):
    monkeypatch.setattr(computer, "THERMOMETER", tmp_path / "temp")
    computer.THERMOMETER.write_text(f"{reading}\n")
    [found] = await findings(site(tmp_path), "heat")
    assert found[0] == verdict and f"{reading[:2]} °C" in found[1]


async def test_damaged_records_and_a_waiting_message_are_reported(tmp_path):
    settings = site(tmp_path)
    async with back_office(settings) as office:
        await office.leave_message()
    with (settings.state_dir / "records.db").open("r+b") as file:
        file.write(b"\xff" * 100)
    _, damaged, waiting = await findings(settings, "records")
    assert "set aside" in damaged[1] and "not yet delivered: 1" in waiting[1]


async def test_a_damaged_model_is_named_with_its_fix(tmp_path, models):
    copy = shutil.copytree(models.path(EMBEDDINGS), tmp_path / "models" / models.place(EMBEDDINGS).name)
    for other in set(models.root.iterdir()) - {models.place(EMBEDDINGS)}:
        (copy.parent / other.name).symlink_to(other)
    with (copy / "tokenizer.json").open("r+b") as file:
        file.write(b"!")
    found = await findings(site(tmp_path, local={"models": tmp_path / "models"}), "models")
    assert {verdict for verdict, _ in found} == {"failed"}
    assert any("MiniLM-L6-v2 is damaged" in text and "parlour models" in text for _, text in found)


async def test_an_alert_is_sent_only_when_asked_for(tmp_path):
    mail = MailServer()
    await mail.up()
    settings = site(
        tmp_path,
        alerts={"email": mail.url, "channels": [f"json://me:hunter2@127.0.0.1:{unused_port()}"]},
        desk={"fallback": {"name": "Sam", "email": "sam@example.com"}},
    )
    [(verdict, _)] = await findings(settings, "alerts")
    assert (verdict, mail.received) == ("skipped", [])
    email, channel = await findings(settings, "alerts", send_alert=True)
    await mail.down()
    assert (email[0], channel[0], mail.received[0][0]) == ("ok", "failed", ["sam@example.com"])
    assert "channel 1 (json)" in channel[1] and "hunter2" not in channel[1]


async def test_a_key_that_reaches_nothing_fails_without_being_shown(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{unused_port()}/v1")
    assert (await findings(site(tmp_path), "key"))[0][0] == "skipped"
    monkeypatch.setenv("OPENAI_API_KEY", "sk-hunter2")
    [(verdict, text)] = await findings(site(tmp_path), "key")
    assert verdict == "failed" and "hunter2" not in text


def test_the_command_goes_on_after_a_failure_and_says_so_in_its_status(tmp_path, capsys):
    assert main(["doctor", "settings"]) == 0
    (tmp_path / "state").write_text("a file is in the way")
    assert main(["doctor", "disk", "records", "phone"]) == 1
    printed = capsys.readouterr().out
    assert "Fix: Make room" in printed and "No phone is set up" in printed and "Failures: 2." in printed
    assert main(["doctor", "speling"]) == 1
    assert "Choose from: service, settings" in capsys.readouterr().err
