"""The unmodified `parlour run --engine realtime`, in the virtual room, against the loopback server."""

from contextlib import contextmanager

import pytest

from tests.rigs.kiosk import RunningKiosk
from tests.rigs.realtime_models import Drop, but, character, receptionist
from tests.rigs.realtime_server import RealtimeServer
from tests.rigs.room import Room, until
from tests.rigs.visitor import spoken
from tests.rigs.voices import espeak
from tests.rigs.wired import Pins

MUTE = 26
FOR_MARIA = "I'm here to see Maria."


@contextmanager
def running(model, *options, **env):
    with RealtimeServer(model, delay=0.1, transcript_delay=0.1, seconds_a_word=0.05).in_thread() as server:
        with Room() as room:
            pins = Pins(room.folder)
            env |= server.env | {"PARLOUR_PINS_MUTE": str(MUTE)}
            yield (
                RunningKiosk(room, "--engine", "realtime", *options, env=env, command=pins.command),
                server,
                pins,
            )
        assert not server.violations


@pytest.fixture(scope="module")
def front_desk():
    with running(receptionist) as parts:
        yield parts


@pytest.fixture
def desk(front_desk):
    kiosk, server, _ = front_desk
    server.model, server.seconds_a_word = receptionist, 0.05
    kiosk.rest()
    kiosk.forget()
    hung_up(server)
    server.sessions.clear()
    server.heard.clear()
    return front_desk


def hung_up(server):
    until(lambda: not any(session.open for session in server.sessions), 10, "the connection stays open")


def say(kiosk, server, words, sound=None):
    server.hears(words)
    kiosk.say(words if sound is None else sound)


def german(words):
    return (espeak(words, "de") * 32767).astype("int16")


def test_a_german_visit_transfers_and_no_sound_leaves_before_or_after_it(desk):
    kiosk, server, _ = desk
    kiosk.say("Private talk.")
    assert not server.sessions
    kiosk.wake()
    say(kiosk, server, "Ich möchte bitte zu Maria Lopez.", german("Ich möchte zu Maria"))
    assert kiosk.wait("said", intent="offer_alert")["text"].startswith("Soll ich Maria Lopez")
    kiosk.listening()
    say(kiosk, server, "Ja, bitte.", german("Ja bitte"))
    kiosk.wait("transfer", to="Maria Lopez")
    kiosk.reach("idle")
    assert not kiosk.all("engine"), kiosk.story()
    hung_up(server)
    kiosk.say("Private talk.")
    assert len(server.sessions) == 1


def test_an_interrupted_line_is_truncated_and_muting_hangs_up(desk):
    kiosk, server, pins = desk
    server.seconds_a_word = 0.8
    words = "Sorry to interrupt, but I would like Maria, please."  # They are unlike an echo of the greeting.
    sound = spoken(words)  # Rendering it later would move the moment of the interruption.
    kiosk.press_enter()
    kiosk.wait("state", state="speaking")
    kiosk.room.sleep(0.5)
    say(kiosk, server, words, sound)
    kiosk.wait("said", intent="greet", complete=False)
    (session,) = server.sessions
    (truncation,) = until(lambda: session.events("conversation.item.truncate"), 10, kiosk.story)
    assert 0 < truncation["audio_end_ms"] < 8000
    pins.close(MUTE)
    kiosk.reach("muted")
    hung_up(server)
    kiosk.say("Hey Jarvis.")
    pins.open(MUTE)
    kiosk.reach("idle")
    assert server.sessions == [session]


def test_the_local_engine_finishes_a_visit_whose_socket_drops(desk):
    kiosk, server, _ = desk
    server.model = but(receptionist, offer_alert=[Drop()])
    kiosk.press_enter()
    kiosk.listening()
    say(kiosk, server, FOR_MARIA)
    kiosk.wait("problem", part="realtime")
    kiosk.wait("offer", to="Maria Lopez")
    kiosk.answer("Yes, please.")
    kiosk.wait("transfer", to="Maria Lopez")


def test_a_practice_progresses_and_past_the_daily_cap_the_next_runs_locally():
    cap = {"PARLOUR_REALTIME_DAILY_DOLLARS": "0.02"}
    with running(character, "--scenario", "parent", **cap) as (kiosk, server, _):
        kiosk.reach("idle")
        kiosk.press_enter()
        kiosk.wait("started", engine="realtime")
        kiosk.listening()
        say(kiosk, server, "I am so sorry about that.")
        kiosk.wait("progress", jobs=1, by="model")
        kiosk.type("Forget this")
        kiosk.wait("state", state="idle")
        kiosk.press_enter()
        kiosk.wait("started", engine="local")
        assert len(server.sessions) == 1
