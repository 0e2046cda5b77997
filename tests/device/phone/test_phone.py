"""The phone against a real PBX and real desk phones. Each party is a tone of its own."""

import asyncio
import sys
import threading
from contextlib import asynccontextmanager

import numpy as np
import pytest

from device.phone.call import CallLimits
from device.phone.dialling import SipAccount, sip_address
from device.phone.sip_phone import Phone
from policies.core.orders import CallEnded, Connected, Unanswered
from tests.rigs.pbx import PASSWORD, DeskPhone, Pbx, free_port, seconds_of, tone, wait_for

pytestmark = pytest.mark.slow

ANNOUNCEMENT, HOST, VISITOR = 440, 700, 1100


class Lobby:
    """An intercom whose microphone runs in a thread, as a sound card's does."""

    def __init__(self, hertz=VISITOR):
        self.hertz, self.played, self.outcomes = hertz, bytearray(), []
        self.connections = 0
        self.off = threading.Event()

    def connect(self, to_phone):
        self.connections += 1

        def capture():
            while not self.off.wait(0.018):
                to_phone(tone(self.hertz, 0.02).tobytes())

        threading.Thread(target=capture, daemon=True).start()

    def play(self, pcm16k):
        self.played += pcm16k

    def disconnect(self):
        self.off.set()

    def heard_seconds_of(self, hertz):
        return seconds_of(hertz, np.frombuffer(bytes(self.played), np.int16))

    async def ends_with(self, *outcomes):
        await until(lambda: len(self.outcomes) >= len(outcomes))
        assert self.outcomes == list(outcomes)


async def until(check):
    return await asyncio.to_thread(wait_for, check, f"line {check.__code__.co_firstlineno}")


@pytest.fixture(scope="module")
def pbx(tmp_path_factory):
    with Pbx(tmp_path_factory.mktemp("pbx")) as pbx:
        yield pbx


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr("device.phone.call.BEFORE_SPEAKING", 0.2)
    monkeypatch.setattr("device.phone.call.BETWEEN_REPEATS", 0.1)


@pytest.fixture
def number():
    """A fresh one, since the PBX remembers a dead phone's registration."""
    return str(free_port())


@asynccontextmanager
async def kiosk_phone(server="", *, password=PASSWORD, transport="udp", reports=None, **limits):
    account = SipAccount(server=server, user="kiosk", password=password, transport=transport)
    phone = Phone(account, CallLimits(**limits), ([] if reports is None else reports).append)
    await phone.start()
    await phone.settled()
    try:
        yield phone
    finally:
        await phone.close()


async def ring(phone, number, hertz=VISITOR):
    lobby = Lobby(hertz)
    await phone.call(number, tone(ANNOUNCEMENT, 0.3).tobytes(), lobby, lobby.outcomes.append)
    return lobby


async def put_through(phone, desk, number, hertz=VISITOR):
    lobby = await ring(phone, number, hertz)
    await asyncio.to_thread(desk.pick_up)
    desk.press("1")
    await lobby.ends_with(Connected())
    return lobby


@pytest.mark.parametrize(
    ("route", "codec"), [("udp", "g722"), ("tcp", "g711"), ("direct", "g711")], ids=lambda value: value
)
async def test_host_hears_who_waits_presses_a_key_and_talks(pbx, tmp_path, number, route, codec):
    through = None if route == "direct" else pbx
    account = {"server": pbx.server, "transport": route} if through else {}
    with DeskPhone(tmp_path, number, through, codec=codec) as desk:
        async with kiosk_phone(**account) as phone:
            assert phone.status == ("registered" if through else "direct")
            lobby = await ring(phone, number if through else desk.address)
            await asyncio.to_thread(desk.pick_up)
            await until(lambda: desk.heard_seconds_of(ANNOUNCEMENT) >= 0.15)
            assert (lobby.connections, lobby.played, lobby.outcomes) == (0, b"", [])

            desk.press("5")
            await until(lambda: desk.heard_seconds_of(VISITOR) > 0.5 and lobby.heard_seconds_of(HOST) > 0.5)
            desk.command("hangup")
            await lobby.ends_with(Connected(), CallEnded("hung up"))
            assert lobby.off.is_set()


async def test_a_voicemail_gets_the_announcement_again_and_never_the_visitor(pbx, tmp_path, number):
    with DeskPhone(tmp_path, number, pbx, answers_itself=True) as voicemail:
        async with kiosk_phone(pbx.server, key=2) as phone:
            lobby = await ring(phone, number)
            await lobby.ends_with(Unanswered("no answer"))
            await until(lambda: voicemail.saw("CALL_CLOSED"))
        assert voicemail.heard_seconds_of(ANNOUNCEMENT) > 0.35
    assert (lobby.connections, lobby.played) == (0, b"")


@pytest.mark.parametrize(
    ("dialled", "reason"), [("486", "busy"), ("603", "declined"), ("404", "failed"), ("302", "failed")]
)
async def test_an_instant_refusal_is_not_lost_and_no_other_number_is_tried(pbx, dialled, reason):
    before = len(pbx.dialled())
    async with kiosk_phone(pbx.server) as phone:
        await (await ring(phone, dialled)).ends_with(Unanswered(reason))
    assert set(pbx.dialled()[before:]) == {dialled}


async def test_a_real_phone_that_rejects_the_call_is_busy(pbx, tmp_path, number):
    with DeskPhone(tmp_path, number, pbx) as desk:
        async with kiosk_phone(pbx.server) as phone:
            lobby = await ring(phone, number)
            await until(lambda: desk.saw("CALL_INCOMING"))
            desk.command("hangup")
            await lobby.ends_with(Unanswered("busy"))


async def test_a_host_who_listens_and_hangs_up_has_declined(pbx, tmp_path, number):
    with DeskPhone(tmp_path, number, pbx) as desk:
        async with kiosk_phone(pbx.server) as phone:
            lobby = await ring(phone, number)
            await asyncio.to_thread(desk.pick_up)
            desk.command("hangup")
            await lobby.ends_with(Unanswered("declined"))


async def test_no_answer_stops_the_ringing(pbx, tmp_path, number):
    with DeskPhone(tmp_path, number, pbx) as desk:
        async with kiosk_phone(pbx.server, ring=0.5) as phone:
            await (await ring(phone, number)).ends_with(Unanswered("no answer"))
            await until(lambda: desk.saw("CALL_CLOSED"))


@pytest.mark.parametrize("direct", [False, True])
async def test_hanging_up_while_it_rings_stops_it_with_no_outcome(pbx, tmp_path, number, direct):
    with DeskPhone(tmp_path, number, None if direct else pbx) as desk:
        async with kiosk_phone("" if direct else pbx.server) as phone:
            lobby = await ring(phone, desk.address if direct else number)
            await until(lambda: desk.saw("CALL_INCOMING"))
            await phone.hang_up()
            await until(lambda: desk.saw("CALL_CLOSED"))
    assert lobby.outcomes == []


async def test_hanging_up_at_once_rings_nobody(pbx, number):
    async with kiosk_phone(pbx.server) as phone:
        await ring(phone, number)
        await phone.hang_up()
        await (await ring(phone, "486")).ends_with(Unanswered("busy"))
    assert number not in pbx.dialled()


@pytest.mark.parametrize("how", ["hang_up", "close"])
async def test_the_kiosk_can_end_a_call(pbx, tmp_path, number, how):
    with DeskPhone(tmp_path, number, pbx) as desk:
        async with kiosk_phone(pbx.server) as phone:
            lobby = await put_through(phone, desk, number)
            await getattr(phone, how)()
            assert lobby.off.is_set()
            assert lobby.outcomes == [Connected(), CallEnded("hung up")]
            await until(lambda: desk.saw("CALL_CLOSED"))


@pytest.mark.parametrize(("limits", "reason"), [({"silence": 0.5}, "silence"), ({"talk": 0.5}, "limit")])
async def test_silence_under_a_steady_hum_or_the_cap_ends_a_call(pbx, tmp_path, number, limits, reason):
    with DeskPhone(tmp_path, number, pbx, hertz=0) as desk:
        async with kiosk_phone(pbx.server, **limits) as phone:
            lobby = await put_through(phone, desk, number, hertz=100)
            await lobby.ends_with(Connected(), CallEnded(reason))
            await until(lambda: desk.saw("CALL_CLOSED"))


async def test_a_phone_that_dies_ends_the_call_and_the_next_one_works(pbx, tmp_path, number, monkeypatch):
    monkeypatch.setattr("device.phone.sip_stack.DEAD_SECONDS", 1)
    with DeskPhone(tmp_path, number, pbx) as desk:
        async with kiosk_phone(pbx.server) as phone:
            lobby = await put_through(phone, desk, number)
            await until(lambda: lobby.played)
            desk.kill()
            await lobby.ends_with(Connected(), CallEnded("failed"))
            assert lobby.off.is_set()
            await (await ring(phone, "486")).ends_with(Unanswered("busy"))


async def test_a_host_cannot_make_the_kiosk_dial_another_number(pbx, tmp_path, number):
    with DeskPhone(tmp_path, number, pbx) as desk:
        async with kiosk_phone(pbx.server) as phone:
            await put_through(phone, desk, number)
            desk.command("transfer", f"sip:998@{pbx.server}")
            await until(lambda: desk.saw("TRANSFER_FAILED"))
    assert "998" not in pbx.dialled()


async def test_an_incoming_call_is_refused(tmp_path, number):
    with Pbx(tmp_path) as pbx, DeskPhone(tmp_path, number, pbx) as desk:
        async with kiosk_phone(pbx.server):
            desk.command("dial", f"sip:kiosk@{pbx.server}")
            assert "486" in (await until(lambda: desk.saw("CALL_CLOSED")))["param"]
        assert not desk.saw("CALL_ESTABLISHED")


async def test_a_pbx_that_comes_late_is_a_problem_until_it_does(tmp_path, monkeypatch):
    monkeypatch.setattr("device.phone.sip_stack.REGISTER_SECONDS", 0.5)
    monkeypatch.setattr("device.phone.sip_phone.RETRY_SECONDS", 0.3)
    port, reports = free_port(), []
    async with kiosk_phone(f"127.0.0.1:{port}", reports=reports) as phone:
        assert phone.status == "failed"
        assert "does not answer" in reports[0]
        await (await ring(phone, "201")).ends_with(Unanswered("failed"))
        with await asyncio.to_thread(Pbx, tmp_path, port):
            await until(lambda: phone.status == "registered")
            assert reports[-1] == phone.problem == ""
            await phone.close()


@pytest.mark.parametrize("password", ["not-this-one", 'not-"this"-one'])
async def test_a_wrong_password_is_reported_without_being_shown(pbx, password):
    async with kiosk_phone(pbx.server, password=password) as phone:
        assert "PARLOUR_PHONE_PASSWORD" in phone.problem
        assert "not-" not in phone.problem


async def test_a_missing_library_is_a_problem_and_no_crash(pbx, monkeypatch):
    monkeypatch.delitem(sys.modules, "device.phone.sip_stack", raising=False)
    monkeypatch.setitem(sys.modules, "baresip", None)
    async with kiosk_phone(pbx.server) as phone:
        assert "baresip-python" in phone.problem
        await (await ring(phone, "201")).ends_with(Unanswered("failed"))


@pytest.mark.parametrize(
    ("cell", "address"),
    [
        ("201", "sip:201@pbx"),
        ("ext. 201", "sip:201@pbx"),
        ("+44 (0)20 7946-0018", "sip:+442079460018@pbx"),
        ("(905) 555.0134", "sip:9055550134@pbx"),
        ("SIP:ann@phone.example.com:5062", "sip:ann@phone.example.com:5062"),
        ("sip:phone.example.com", "sip:phone.example.com"),
        *[
            (cell, None)
            for cell in (
                *(
                    "",
                    "ask Ann",
                    "201 / 202",
                    "201, 202",
                    "020 7946 0018 x12",
                    "4.42079E+11",
                    "２０１",
                    "201\n",
                ),
                *("201\r\nSubject: x", "sip:201@pbx;maddr=other", "sip:201@pbx?Subject=x", "<sip:201@pbx>"),
                *("sip:201:secret@pbx", "sip:201%0d@pbx", "sip:a@b@c"),
            )
        ],
    ],
)
def test_only_one_number_or_one_plain_address_is_dialled(cell, address):
    assert sip_address(cell, "pbx") == address


def test_a_number_needs_a_pbx():
    assert sip_address("201", "") is None
