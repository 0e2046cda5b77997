"""A spoken visitor, the unmodified `parlour run`, Kamailio and a real second phone."""

import signal

import pytest

from tests.rigs.kiosk import RunningKiosk
from tests.rigs.pbx import PASSWORD, DeskPhone, Pbx, seconds_of, wait_for
from tests.rigs.room import RATE, SPEAKER, Room

HOST = 700  # hertz
STAFF = "Name,Ext,Deputy\nMaria Lopez,201\nJames Whitfield,202\nPriya Raman,486,David Chen\nDavid Chen,204\n"


@pytest.fixture(scope="module")
def pbx(tmp_path_factory):
    with Pbx(tmp_path_factory.mktemp("pbx")) as pbx:
        yield pbx


@pytest.fixture(scope="module")
def running(pbx):
    with Room() as room:
        (room.folder / "staff.csv").write_text(STAFF)
        (room.folder / "parlour.toml").write_text(
            '[desk]\ndirectory = "staff.csv"\nfallback.name = "Maria Lopez"\n'
            f'[phone]\nenabled = true\nserver = "{pbx.server}"\n'
        )
        yield RunningKiosk(room, "--config", room.folder, env={"PARLOUR_PHONE_PASSWORD": PASSWORD})


@pytest.fixture
def kiosk(running):
    running.rest()
    running.forget()
    return running


def agree_to(kiosk, name):
    kiosk.wait("offer", to=name)
    kiosk.listening()
    kiosk.answer("Yes, please.")
    kiosk.wait("transfer", to=name)


def seconds_of_sound(samples):
    frames = samples[: len(samples) // 320 * 320].reshape(-1, 320)
    return (frames.std(axis=1) > 200).sum() * 320 / RATE


def test_a_spoken_visitor_is_put_through_with_sound_both_ways(kiosk, pbx, tmp_path):
    room = kiosk.room
    with DeskPhone(tmp_path, "201", pbx, hertz=HOST) as desk:
        kiosk.wake()
        kiosk.answer("I am here to see Maria Lopez.")
        agree_to(kiosk, "Maria Lopez")
        began = room.now()
        desk.pick_up(60)
        wait_for(lambda: seconds_of_sound(desk.heard()) > 1, "the announcement")
        assert seconds_of(HOST, room.tape(began)[:, SPEAKER]) < 0.3, "the host was heard before the key"

        desk.press("1")
        kiosk.wait("state", state="connected")
        joined, heard = room.now(), len(kiosk.all("heard"))
        wait_for(lambda: seconds_of(HOST, room.tape(joined)[:, SPEAKER]) > 1, "the host in the lobby")
        before = len(desk.heard())
        kiosk.say("Hello Maria, I am downstairs.")
        wait_for(lambda: seconds_of_sound(desk.heard()[before:]) > 0.8, "the visitor at the desk")

        desk.command("hangup")
        kiosk.wait("ended", reason="transferred")
    assert len(kiosk.all("heard")) == heard, "the call was transcribed"


def test_no_wait_stops_the_ringing(kiosk, pbx, tmp_path):
    with DeskPhone(tmp_path, "202", pbx) as desk:
        kiosk.type("James Whitfield, please.")
        agree_to(kiosk, "James Whitfield")
        desk.wait("CALL_INCOMING", 60)
        kiosk.room.hush(0.3)
        kiosk.say("No, wait.")
        kiosk.wait("heard")
        desk.wait("CALL_CLOSED", 10)  # well before it would ring out
        kiosk.listening()
        assert not desk.saw("CALL_ESTABLISHED")


def test_a_busy_hosts_deputy_is_rung_and_sigterm_hangs_up_on_them(kiosk, pbx, tmp_path):
    """It stops the kiosk, so it comes last."""
    with DeskPhone(tmp_path, "204", pbx) as desk:
        kiosk.type("Priya Raman, please.")
        kiosk.wait("offer", to="Priya Raman")
        kiosk.listening()
        kiosk.type("Yes, please.")
        kiosk.wait("offer", to="David Chen")
        assert "204" not in pbx.dialled()
        kiosk.listening()
        kiosk.type("Yes, please.")
        desk.pick_up(60)
        desk.press("1")
        kiosk.wait("state", state="connected")

        kiosk.process.send_signal(signal.SIGTERM)
        assert kiosk.process.wait(30) == 0, kiosk.story()
        desk.wait("CALL_CLOSED")  # this phone would never hang up by itself
    assert "Traceback" not in kiosk.log.read_text()
