"""Messages and alerts, sent by the real Apprise to real servers."""

import re
from pathlib import Path

import pytest

from parlour.app.front_desk import lobby
from parlour.records import outbox
from parlour.records.alerts import check_alerts, send_test_alert
from policies.core.orders import RaiseAlarm, Saved, Told, Transfer
from policies.core.people import Person
from tests.rigs.back_office import MARIA, NO_ADDRESS, OFFICE, back_office, counts, site
from tests.rigs.servers import eventually

ALERT = Transfer(MARIA, by_phone=False, visitor="Sam", about="the audit")


async def test_a_message_outlives_an_outage_and_a_restart_and_arrives_once(by_both, mail, hook):
    await mail.down()
    async with back_office(by_both) as office:
        left = await office.leave_message(to=NO_ADDRESS, sender="Zoë", reply_to="0123", complete=False)
        assert left == [Saved(True)]
        await eventually(lambda: "outbox" in office.stream.problems)
    async with back_office(by_both) as office:
        assert await office.states() == ["partly delivered"]
        await mail.up()
        await eventually(lambda: counts(office) == [1, 0])
        assert await office.states() == ["sent to the fallback contact"] and not office.stream.problems
    [(recipients, message)], [posted] = mail.received, hook.received
    assert recipients == [OFFICE.email]
    assert message["Subject"] == posted["title"] == "A message for Bo Chen (incomplete)"
    assert "From: Zoë\nMessage: The parcel is here\nReply to: 0123" in posted["message"]
    assert "From: Zoë" in message.get_content()


async def test_an_outage_writes_nothing(by_mail, mail):
    await mail.down()
    async with back_office(by_mail) as office:
        await office.leave_message()
        files = [by_mail.state_dir, by_mail.state_dir / "records.db"]
        before = [path.stat().st_mtime_ns for path in files]
        await eventually(lambda: "outbox" in office.stream.problems)
    async with back_office(by_mail) as office:
        await eventually(lambda: "outbox" in office.stream.problems)
    assert [path.stat().st_mtime_ns for path in files] == before


@pytest.mark.parametrize("address", ["", "gone@example.com", "not an address"])
async def test_the_fallback_contact_gets_what_cannot_reach_the_person(by_mail, mail, address):
    mail.unknown.add(address)
    async with back_office(by_mail) as office:
        await office.leave_message(to=Person(name="Bo Chen", email=address))
        await eventually(lambda: counts(office) == [1, 0])
        assert await office.states() == ["sent to the fallback contact"]
    [(recipients, message)] = mail.received
    assert recipients == [OFFICE.email] and "cannot reach Bo Chen" in message.get_content()


async def test_two_processes_send_a_message_once(by_both, mail):
    async with back_office(by_both) as first, back_office(by_both) as second:
        await first.leave_message()
        second.outbox.retry()
        await eventually(lambda: counts(first)[-1:] == [0])
    assert len(mail.received) == 1


async def test_a_visitors_words_stay_text(tmp_path, mail, hook):
    words = "hi\r\nBcc: x@example.com\r\n\r\n<b>{0}</b> @channel [pay](http://x.example) \x1b[2J \ud800"
    chat = f"mmost://127.0.0.1:{hook.port}/3ccdd113474722377935511fc85d3dd4"
    settings = site(tmp_path, alerts={"email": f"{mail.url}&to=old@example.com", "channels": [chat]})
    async with back_office(settings) as office:
        assert await office.leave_message(words, NO_ADDRESS, sender=words, reply_to="sam@example.org") == [
            Saved(True)
        ]
        await eventually(lambda: counts(office) == [1, 0])
    [(recipients, message)], [posted] = mail.received, hook.received
    assert recipients == [OFFICE.email] and message["Bcc"] is None
    assert message.get_content_type() == "text/plain"
    assert "Message: hi Bcc: x@example.com <b>{0}</b> @channel" in message.get_content()
    assert "sam@example.org" in posted["text"].replace("\\", "")
    assert not [markup for markup in ("@channel", "<b>", "](", "\x1b") if markup in posted["text"]]


async def test_the_visitor_is_told_only_what_is_true(by_mail, mail):
    async with back_office(by_mail) as office:
        assert await office.order(ALERT) == [Told("person", 1)]
        assert await office.order(Transfer(NO_ADDRESS, by_phone=False)) == [Told("fallback", 2)]
        await mail.down()
        assert await office.order(ALERT) == [Told("nobody", 3)]
        with office.lobby.page_open("desk"):
            assert await office.order(ALERT) == [Told("desk", 4)]
        assert await office.order(ALERT) == [Told("nobody", 5)]


async def test_a_hung_channel_does_not_keep_the_visitor_waiting(by_both, hook):
    hook.answering.clear()
    async with back_office(by_both) as office:
        assert await office.order(ALERT) == [Told("person", 1)]
        hook.answering.set()


async def test_the_link_in_an_alert_works_once_and_expires(by_mail, mail, monkeypatch):
    def token():
        return mail.received[-1][1].get_content().split("https://kiosk.example/reply/")[1].strip()

    async with back_office(by_mail) as office:
        office.lobby.reply_url = "https://kiosk.example/reply"
        outcomes = await office.order(ALERT)
        assert office.lobby.invited(token()).visitor == office.lobby.invited(token()).visitor == "Sam"
        assert not any(office.lobby.reply_by_token(wrong, "wait") for wrong in ("", "é", token()[:-1]))
        assert office.lobby.reply_by_token(token(), "coming")
        assert not office.lobby.reply_by_token(token(), "message")
        assert outcomes == [Told("person", ticket=1)] and office.lobby.next_news()[1] == "coming"
        monkeypatch.setattr(lobby, "LINK_SECONDS", 0)
        await office.order(ALERT, "v2")
        assert office.lobby.invited(token()) is None


@pytest.mark.parametrize("outage", [False, True])
async def test_an_alarm_arrives_once_even_after_an_outage(by_mail, mail, outage):
    if outage:
        await mail.down()
    async with back_office(by_mail) as office:
        assert await office.order(RaiseAlarm(OFFICE, "fire")) == [Told("nobody" if outage else "person")]
        if outage:
            await mail.up()
        await eventually(lambda: counts(office) == [1, 0])
        assert office.lobby.waiting()[0].emergency
    [(recipients, message)] = mail.received
    assert (recipients, message["Subject"]) == ([OFFICE.email], "EMERGENCY at the front desk")


async def test_the_demonstration_desk_sends_nothing(by_both, mail, hook):
    async with back_office(by_both.model_copy(update={"file": None})) as office:
        assert await office.order(Transfer(MARIA, by_phone=True)) == [Told("desk", 1)]
        assert await office.order(RaiseAlarm(OFFICE, "fire")) == [Told("desk")]
        assert await office.leave_message() == [Saved(True)]
        assert set(await office.states()) == {"shown on the demonstration desk"}
    assert mail.received == hook.received == counts(office) == []


async def test_a_test_alert_reports_each_destination(tmp_path, mail, hook, monkeypatch):
    await hook.down()
    monkeypatch.setenv("PARLOUR_ALERTS_EMAIL", mail.url)
    settings = site(tmp_path, alerts={"channels": [hook.url]})
    assert await send_test_alert(settings, OFFICE) == [("e-mail", True), ("channel 1 (json)", False)]


def test_a_bad_url_is_named_without_its_password(tmp_path):
    [mistake] = check_alerts(site(tmp_path, alerts={"channels": ["json://localhost", "slak://hunter2@x"]}))
    assert "channel 2 (slak)" in mistake and "hunter2" not in mistake


def test_the_manuals_urls_can_be_used(tmp_path):
    manual = (Path(__file__).parents[3] / "docs/formats.md").read_text()
    urls = re.findall(r"`(\w+://\S+)`", manual)
    assert len(urls) > 5 and check_alerts(site(tmp_path, alerts={"channels": urls})) == []


async def test_an_old_message_waits_long_but_follows_one_that_gets_through(by_mail, mail, monkeypatch):
    monkeypatch.setattr(outbox, "RETRY_SECONDS", (900,))
    await mail.down()
    async with back_office(by_mail) as office:
        await office.leave_message("old")
        await eventually(lambda: "outbox" in office.stream.problems)
        await mail.up()
        await office.leave_message("new")
        await eventually(lambda: len(mail.received) == 2)
