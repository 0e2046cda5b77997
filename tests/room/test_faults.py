"""What goes wrong around a running `parlour run`, and how it comes back."""

import signal
import socket

import numpy as np
import psutil
import pytest

from tests.rigs.kiosk import RunningKiosk
from tests.rigs.room import Room, until
from tests.rigs.visitor import spoken
from tests.rigs.wired import Pins

RED, TALK, MUTE = 17, 23, 24
SETTINGS = (
    '[desk]\ncompany = "{}"\ndirectory = "staff.csv"\n[desk.fallback]\nname = "Ann Bell"\n[pins]\nmute = 24\n'
)


def problems(kiosk):
    return {entry["part"] for entry in kiosk.all("problem")}


@pytest.fixture(scope="module")
def site():
    """It starts with no sound card, with its port taken, and with the model hub out of reach."""
    with Room(plugged=False) as room, socket.create_server(("127.0.0.1", 0)) as taken:
        (room.folder / "staff.csv").write_text("Name\nAnn Bell\nTom Baker\n")
        (settings := room.folder / "parlour.toml").write_text(SETTINGS.format("Acme"))
        pins, port = Pins(room.folder), taken.getsockname()[1]
        kiosk = RunningKiosk(
            room, "--config", settings, "--port", port, command=pins.command, env={"HF_HUB_OFFLINE": "1"}
        )
        kiosk.reach("fault")
        # The port's problem and the LED may each follow the state.
        until(lambda: "web" in problems(kiosk) and all(pins.ever_lit(RED)), 30, kiosk.story)
        at_boot = problems(kiosk), pins.ever_lit(RED)
        room.plug()
        yield kiosk, pins, settings, at_boot


@pytest.fixture
def kiosk(site):
    kiosk = site[0]
    kiosk.rest()
    kiosk.forget()
    return kiosk


def hears(kiosk):
    kiosk.say("Hey Jarvis.")
    return kiosk.wait("started")["source"] == "voice"


def test_it_waits_for_a_card_at_boot_and_does_without_its_port(site, kiosk):
    parts, red = site[3]
    assert {"sound", "web"} <= parts
    assert red == [True]
    assert hears(kiosk)


@pytest.mark.parametrize("in_mid_sentence", [False, True])
def test_it_hears_again_when_an_unplugged_card_returns(kiosk, in_mid_sentence):
    if in_mid_sentence:
        kiosk.press_enter()
        kiosk.wait("state", state="speaking")
    kiosk.room.unplug()
    kiosk.wait("state", state="fault")
    assert [entry["reason"] for entry in kiosk.all("ended")] == ["fault"] * in_mid_sentence
    kiosk.room.plug()
    kiosk.wait("state", state="idle")
    assert hears(kiosk)


def test_it_hears_again_when_a_stalled_card_moves(kiosk):
    kiosk.room.server.send_signal(signal.SIGSTOP)
    try:
        kiosk.wait("state", state="fault")
    finally:
        kiosk.room.server.send_signal(signal.SIGCONT)
    kiosk.wait("state", state="idle")
    assert hears(kiosk)


def test_the_mute_switch_closes_the_microphone_and_the_talk_button_wakes(site, kiosk):
    pins = site[1]
    pins.close(MUTE)
    kiosk.wait("state", state="muted")
    until(lambda: not kiosk.room.capturing(), 10, "the microphone stays open")
    pins.open(MUTE)
    kiosk.wait("state", state="idle")
    until(kiosk.room.capturing, 10, "the microphone stays closed")
    pins.close(TALK)
    assert kiosk.wait("started")["source"] == "button"
    pins.open(TALK)


def test_a_broken_edit_keeps_the_last_good_settings_and_a_good_one_applies(site, kiosk):
    settings = site[2]
    settings.write_text("[desk]\ncompny = 1\n")
    kiosk.process.send_signal(signal.SIGHUP)
    assert "company" in kiosk.wait("problem", part="settings")["text"]
    kiosk.press_enter()
    assert "Acme" in kiosk.wait("caption")["text"]
    kiosk.rest()

    settings.write_text(SETTINGS.format("Zenith"))
    kiosk.process.send_signal(signal.SIGHUP)
    kiosk.wait("reloaded")
    kiosk.press_enter()
    assert "Zenith" in kiosk.wait("caption")["text"]


def test_a_dead_speech_process_is_replaced(kiosk):
    kiosk.type("Tom Baker, please.")
    kiosk.wait("offer")
    for child in psutil.Process(kiosk.process.pid).children():
        child.kill()
    start = kiosk.room.now()
    kiosk.type("No. My name is Quentin Fairweather.")  # a line with this name has never been rendered
    assert kiosk.wait("said")["complete"]
    assert kiosk.room.first_sound(start)


def test_a_television_wakes_nothing_and_no_log_holds_what_was_said(kiosk):
    news = "Heavy rain is expected in the harbour this evening. Yes, says Tom Baker, and more is on the way."
    kiosk.say(np.concatenate([spoken(news), spoken("Harvest figures are down.", "female")]))
    assert not kiosk.all("started")
    assert not any(word in kiosk.log.read_text() for word in ("harbour", "Quentin", "Baker"))
