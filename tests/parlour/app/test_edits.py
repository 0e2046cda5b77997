"""What an edit or a reload must not cost."""

import asyncio

import pytest

from parlour.records.database import Database, StorageError
from parlour.site.checks import faults_of
from parlour.web.editor import Change, Editor
from policies.core.errors import OperatorError
from tests.rigs.running_site import STAFF, running_site
from tests.rigs.servers import eventually

PARCEL, FIRE = "I have a parcel for Omar.", "Help, there's a fire!"
WITHOUT_GRACE = STAFF.replace("Grace Okafor,grace@example.com\n", "")


def recipients(mail):
    return [address for addresses, _ in mail.received for address in addresses]


async def test_a_reload_with_a_broken_staff_file_keeps_the_last_good_list(site, tmp_path):
    (tmp_path / "staff.csv").write_text("nothing,useful\n")
    await site.kiosk.reload()
    await site.type("I'm here to see Maria.")
    assert site.all("offer", "to") == ["Maria Lopez"]
    assert "last good version" in site.kiosk.stream.problems["directory"]


async def test_a_reload_keeps_a_message_that_only_memory_holds(site, mail, monkeypatch):
    async def no_disk(*_):
        raise StorageError

    await mail.down()
    monkeypatch.setattr(Database, "run", no_disk)
    await site.type(PARCEL)
    await site.leave()
    await site.kiosk.reload()
    await mail.up()
    await eventually(lambda: recipients(mail) == ["omar@example.com"], 10)


async def test_a_reload_repeats_nothing_that_is_in_flight(site, mail):
    async def take_it_but_say_so_after_the_reload(*message):
        answer = await take_it(*message)
        await eventually(lambda: site.all("reloaded"))
        await asyncio.sleep(0.3)  # The outbox has time for several retries.
        return answer

    take_it, mail.handle_DATA = mail.handle_DATA, take_it_but_say_so_after_the_reload
    await site.type(PARCEL)
    await site.leave()
    await eventually(lambda: mail.received)
    await site.kiosk.reload()
    await eventually(lambda: site.all("outbox", "undelivered")[-1:] == [0])
    assert len(mail.received) == 1


async def test_emergencies_follow_a_fallback_contact_whose_name_changes(site, mail, tmp_path):
    (tmp_path / "staff.csv").write_text(STAFF.replace("Grace Okafor", "Grace Bello"))
    await eventually(lambda: site.kiosk.desk.directory.named("Grace Bello"))
    await site.type(FIRE)
    assert recipients(mail) == ["grace@example.com"] and not site.kiosk.stream.problems


@pytest.mark.parametrize("in_settings", ["", 'fallback.email = "grace@example.com"\n'])
async def test_a_fallback_contact_who_leaves_is_a_lasting_fault_and_is_not_mailed(
    settings_file, mail, tmp_path, in_settings
):
    settings_file.write_text(settings_file.read_text().replace("[alerts]", f"{in_settings}[alerts]"))
    async with running_site(settings_file) as site:
        (tmp_path / "staff.csv").write_text(WITHOUT_GRACE)
        await eventually(lambda: "fallback" in site.kiosk.stream.problems, 5)
    async with running_site(settings_file) as site:
        assert "no longer in the staff file" in site.kiosk.stream.problems["fallback"]
        assert "no longer in the staff file" in faults_of(site.kiosk.settings)[0]
        await site.type(FIRE)
        assert site.all("said", "intent")[-1] == "alarm_unconfirmed" and recipients(mail) == []

        await Editor(site.kiosk).apply(
            Change(settings={"desk.fallback.name": "Omar Haddad", "desk.fallback.email": ""})
        )
        await eventually(lambda: recipients(mail) == ["omar@example.com"])
        assert "fallback" not in site.kiosk.stream.problems


async def test_the_console_refuses_a_change_that_would_cut_emergency_mail(site, tmp_path):
    channel = {"alerts.channels": ["json://127.0.0.1:9/hook"]}  # which is no reason to stay silent
    for change, cause in [
        (Change(settings=channel | {"desk.fallback.name": "Grace O."}), "no emergency is mailed"),
        (Change(settings=channel, files={tmp_path / "staff.csv": WITHOUT_GRACE.encode()}), "no longer in"),
    ]:
        with pytest.raises(OperatorError, match=cause):
            await Editor(site.kiosk).apply(change)
    assert site.kiosk.desk.fallback.email == "grace@example.com"


async def test_an_unlisted_fallback_contact_still_gets_emergencies(site, mail, tmp_path):
    (tmp_path / "staff.csv").write_text(
        "Name,Email,Unlisted\nAnn Lee,,\nGrace Okafor,grace@example.com,yes\n"
    )
    await eventually(lambda: site.kiosk.desk.directory.named("Ann Lee"))
    await site.type(FIRE)
    assert recipients(mail) == ["grace@example.com"] and not site.kiosk.stream.problems
