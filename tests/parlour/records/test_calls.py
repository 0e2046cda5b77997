"""The switchboard's part in a call. The phone itself is tested against a real PBX elsewhere."""

import asyncio

from parlour.app.front_desk.switchboard import PhoneLine
from policies.core.orders import Connected, HangUp, RaiseAlarm, Told, Transfer, Unanswered
from tests.rigs.back_office import MARIA, OFFICE, back_office
from tests.rigs.servers import eventually

RING = Transfer(MARIA, by_phone=True, visitor="Sam", about="the audit")
LOBBY_MICROPHONE = object()


class NotingPhone:
    def __init__(self):
        self.calls, self.hang_ups = [], 0

    async def call(self, number, announcement, intercom, answer):
        self.calls.append((number, announcement.decode(), intercom is LOBBY_MICROPHONE))
        answer(Connected())

    async def hang_up(self):
        self.hang_ups += 1


async def as_bytes(text):
    await asyncio.sleep(0)
    return text.encode()


async def test_the_host_hears_who_is_waiting_and_the_visits_end_hangs_up(settings):
    phone = NotingPhone()
    async with back_office(settings, PhoneLine(phone, LOBBY_MICROPHONE, as_bytes)) as office:
        assert await office.order(RING) == [Connected()]
        await office.switchboard.visit_ended("an earlier visit")
        assert phone.hang_ups == 0
        await office.switchboard.visit_ended("v1")
    [(number, announcement, bridged)] = phone.calls
    assert (number, bridged, phone.hang_ups) == ("201", True, 1)
    assert "Sam is here for Maria Lopez" in announcement and "the audit" in announcement


async def test_cancelling_while_the_announcement_is_rendered_rings_nobody(settings):
    phone = NotingPhone()
    async with back_office(settings, PhoneLine(phone, LOBBY_MICROPHONE, as_bytes)) as office:
        await asyncio.gather(office.order(RING), office.order(HangUp()))
    assert phone.calls == []


async def test_a_call_that_cannot_be_made_is_answered(settings):
    async def dead_voice(text):
        raise RuntimeError

    for line in (None, PhoneLine(NotingPhone(), LOBBY_MICROPHONE, dead_voice)):
        async with back_office(settings, line) as office:
            assert await office.order(RING) == [Unanswered("failed")]


async def test_an_alarm_that_no_alert_carried_is_read_out_by_phone(settings):
    phone = NotingPhone()
    async with back_office(settings, PhoneLine(phone, LOBBY_MICROPHONE, as_bytes)) as office:
        assert await office.order(RaiseAlarm(OFFICE, "there is a fire")) == [Told("nobody")]
        await office.switchboard.visit_ended("v1")
        await eventually(lambda: phone.hang_ups)
    [(number, announcement, bridged)] = phone.calls
    assert (number, bridged) == ("100", False) and "there is a fire" in announcement


class RingingPhone(NotingPhone):
    """Nobody picks up until the test says so."""

    async def call(self, number, announcement, intercom, answer):
        self.calls.append(number)
        self.answer = answer


async def test_neither_the_visits_end_nor_the_next_visitor_cuts_off_an_emergency_call(settings):
    phone = RingingPhone()
    async with back_office(settings, PhoneLine(phone, LOBBY_MICROPHONE, as_bytes)) as office:
        await office.order(RING)
        phone.answer(Unanswered("no answer"))
        await office.order(RaiseAlarm(OFFICE, "he has collapsed"))
        await eventually(lambda: len(phone.calls) == 2)
        await office.switchboard.visit_ended("v1")
        assert await office.order(RING, visit="v2") == [Unanswered("busy")]
        assert (phone.calls, phone.hang_ups) == (["201", "100"], 0)

        phone.answer(Unanswered("no answer"))
        await office.order(RING, visit="v2")
        assert phone.calls == ["201", "100", "201"]
