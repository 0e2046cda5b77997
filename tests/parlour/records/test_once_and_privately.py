"""Every alert arrives once, at the right person, and a shared channel learns no more than it must."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from aiohttp import web
from aiosmtpd.smtp import AuthResult
from apprise import Apprise, URLBase
from apprise.plugins.office365 import NotifyOffice365

from parlour.app.front_desk import switchboard
from parlour.records import alerts, outbox
from parlour.records.alerts import send_test_alert
from parlour.web.console.setup import _mail_url
from policies.core.orders import RaiseAlarm, Told, Transfer
from tests.rigs.back_office import MARIA, NO_ADDRESS, OFFICE, back_office, counts, site
from tests.rigs.servers import eventually

WHY = "my HIV results"
ALERT = Transfer(MARIA, by_phone=False, visitor="Sam", about=WHY)
ALARM = RaiseAlarm(OFFICE, "I have taken too many tablets")


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(switchboard, "PATIENCE_SECONDS", 0.05)


@pytest.fixture
def by_channel(tmp_path, hook):
    return site(tmp_path, alerts={"channels": [hook.url]})


def recipients(mail):
    return [address for addresses, _ in mail.received for address in addresses]


def outcomes(office):
    return [event["outcome"] for event in office.events if event["event"] == "outcome"]


async def test_an_emergency_is_on_the_disk_before_anyone_is_sent_it(by_channel, hook, monkeypatch):
    assert not alerts.check_alerts(by_channel)  # This loads Apprise, so that a sending would be quick.
    monkeypatch.setattr(outbox, "SAVING_SECONDS", 30)
    hook.answering.clear()
    async with back_office(by_channel) as office:
        with closing(sqlite3.connect(by_channel.state_dir / "records.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            raising = asyncio.create_task(office.order(ALARM))
            await asyncio.sleep(0.3)
            assert hook.received == []
            other.rollback()
            await eventually(lambda: hook.received)
            assert "tablets" in other.execute("SELECT letter FROM letters").fetchone()[0]
        hook.answering.set()
        assert await raising == [Told("channel")]


async def test_a_disk_that_hangs_does_not_hold_an_emergency_up(by_mail, mail, monkeypatch):
    monkeypatch.setattr(outbox, "SAVING_SECONDS", 0.1)
    monkeypatch.setattr(switchboard, "PATIENCE_SECONDS", 3)  # This is less than SQLite waits for a lock.
    async with back_office(by_mail) as office:
        with closing(sqlite3.connect(by_mail.state_dir / "records.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            office.visit("queued ahead of it")
            assert await office.order(ALARM) == [Told("person")]
        await eventually(lambda: counts(office)[-1:] == [0])
    assert len(mail.received) == 1


async def test_a_slow_test_alert_is_not_called_a_failure(by_channel, hook, monkeypatch):
    monkeypatch.setattr(alerts, "TRIAL_SECONDS", 0.2)
    hook.answering.clear()
    [result] = await send_test_alert(by_channel, OFFICE)
    assert "may still arrive" in alerts.trial_result(*result)


async def test_an_emergency_is_mailed_once_though_the_kiosk_stops_meanwhile(by_both, mail, hook, impatient):
    mail.delay = 0.5
    for order in (ALARM, None):
        async with back_office(by_both) as office:
            if order:
                await office.order(order)
    assert (recipients(mail), len(hook.received)) == ([OFFICE.email], 1)


async def test_an_emergency_waits_behind_no_slow_message(by_mail, mail):
    mail.answering.clear()
    async with back_office(by_mail) as office:
        for _ in range(6):
            await office.leave_message()
        await eventually(lambda: len(mail.received) == outbox.MOST_AT_ONCE)
        held, mail.answering = mail.answering, asyncio.Event()
        mail.answering.set()
        assert await office.order(ALARM) == [Told("person")]
        assert office.outbox.undelivered >= 6
        held.set()


async def test_an_undelivered_emergency_follows_a_change_of_fallback_contact(by_mail, mail):
    await mail.down()
    async with back_office(by_mail) as office:
        await office.order(ALARM)
        office.fallback = replace(OFFICE, email="successor@example.com")
        await asyncio.sleep(0.3)  # an attempt may have begun before the change
        await mail.up()
        await eventually(lambda: mail.received)
    assert recipients(mail) == ["successor@example.com"]


async def test_a_webhook_that_is_slower_than_apprise_would_wait_gets_one_copy(by_channel, hook, monkeypatch):
    monkeypatch.setattr(URLBase, "socket_read_timeout", 0.05)
    hook.answering.clear()
    async with back_office(by_channel) as office:
        await office.leave_message()
        await eventually(lambda: hook.received)
        await asyncio.sleep(0.4)
        assert "outbox" not in office.stream.problems
        hook.answering.set()
        await eventually(lambda: counts(office) == [1, 0])
    assert len(hook.received) == 1


async def test_slow_mail_is_pending_and_then_told(by_mail, mail, impatient):
    mail.delay = 0.5
    async with back_office(by_mail) as office:
        assert await office.order(ALERT) == [Told("pending", ticket=1)]
        await eventually(lambda: outcomes(office) == ["told"])
        assert office.lobby.next_news() is None
    assert len(mail.received) == 1


async def test_a_pending_alert_that_fails_is_news_for_its_visitor(by_channel, hook, impatient):
    hook.answering.clear()
    hook.status = 500
    async with back_office(by_channel) as office:
        assert await office.order(ALERT) == [Told("pending", ticket=1)]
        hook.answering.set()
        await eventually(office.lobby.next_news)
        waiting, news = office.lobby.next_news()
        assert (waiting.ticket, waiting.alert_failed, news) == (1, True, "not told")


@pytest.mark.parametrize("reply", ["452 Too busy", "450 Greylisted", "552 Too many recipients"])
async def test_a_temporary_refusal_hands_a_message_to_nobody_else(by_both, mail, hook, reply):
    mail.replies[MARIA.email] = reply
    async with back_office(by_both) as office:
        await office.leave_message(WHY)
        await eventually(lambda: len(mail.asked_for) > 8)
        mail.replies.clear()
        await eventually(lambda: counts(office) == [1, 0])
    assert (recipients(mail), hook.received) == ([MARIA.email], [])


async def test_a_server_that_refuses_everyone_sends_no_message_to_a_channel(by_both, mail, hook):
    mail.unknown |= {MARIA.email, OFFICE.email}
    async with back_office(by_both) as office:
        await office.leave_message(WHY)
        await eventually(lambda: len(mail.asked_for) > 8)
        assert await office.states() == ["not delivered yet"]
    assert hook.received == []


async def test_the_visitor_is_told_when_only_a_channel_has_the_alert(by_both, mail):
    await mail.down()
    async with back_office(by_both) as office:
        assert await office.order(ALERT) == [Told("channel", ticket=1)]


@pytest.mark.parametrize("host", [MARIA, NO_ADDRESS])
async def test_only_the_host_learns_why_a_visitor_has_come(by_both, mail, hook, host):
    async with back_office(by_both) as office:
        await office.order(replace(ALERT, to=host))
        await eventually(lambda: hook.received and mail.received)
    [posted], [(_, message)] = hook.received, mail.received
    assert "Sam" in posted["message"] and host.name in posted["message"] and "HIV" not in str(posted)
    assert (WHY in message.get_content()) == (host is MARIA)


@pytest.mark.parametrize("with_mail", [True, False])
async def test_a_channel_gets_a_visitors_words_only_if_there_is_no_private_route(
    by_both, by_channel, hook, with_mail
):
    async with back_office(by_both if with_mail else by_channel) as office:
        await office.leave_message(WHY)
        await office.order(ALARM)
        await eventually(lambda: counts(office)[-1:] == [0])
    posted = str(hook.received)
    assert "EMERGENCY" in posted
    assert [words in posted for words in (WHY, ALARM.words)] == [not with_mail] * 2


@pytest.mark.parametrize("password", ["open;sesame", "a;from=x@example.com;", "p+s!(1)"])
async def test_a_mail_password_arrives_whole(tmp_path, mail, password):
    given = []

    def check(server, session, envelope, mechanism, login):
        given.append(login.password.decode())
        return AuthResult(success=True)

    await mail.down()
    await mail.up(authenticator=check, auth_require_tls=False)
    settings = site(tmp_path, alerts={"email": f"{mail.url}&user=kiosk&pass={password}"})
    assert await send_test_alert(settings, OFFICE) == [("e-mail", True)]
    assert given == [password]


def test_the_console_sets_up_microsofts_direct_send_with_tls():
    host = "example-com.mail.protection.outlook.com"
    form = {"mail_server": host, "mail_from": "kiosk@example.com", "mail_user": "", "mail_password": ""}
    mail = Apprise.instantiate(_mail_url(form))
    assert (mail.smtp_host, mail.port, mail.secure_mode, mail.password) == (host, 25, "starttls", None)


async def test_microsoft_365_mail_goes_through_graph_to_the_person_alone(tmp_path, hook, monkeypatch):
    sent = []

    async def graph(request):
        if request.path == "/token":
            return web.json_response({"access_token": "token", "expires_in": 3600})
        if request.method == "POST":
            sent.append((await request.json())["message"])
        return web.json_response({}, status=202)

    await hook.down()
    await hook.up(graph)
    monkeypatch.setattr(NotifyOffice365, "graph_url", f"http://127.0.0.1:{hook.port}")
    monkeypatch.setattr(NotifyOffice365, "auth_url", f"http://127.0.0.1:{hook.port}/token")
    url = "o365://kiosk@example.com/ef56ab78-0000/ab12cd34-0000-0000-0000-000000000000/s3cret"
    async with back_office(site(tmp_path, alerts={"email": url})) as office:
        await office.leave_message("<b>Hello</b>")
        await eventually(lambda: counts(office) == [1, 0])
    [message] = sent
    assert [each["emailAddress"]["address"] for each in message["toRecipients"]] == [MARIA.email]
    assert "&lt;b&gt;Hello" in message["body"]["content"]
