"""The unmodified `parlour doctor`, on a sound card that echoes."""

import json
import subprocess
import sys

import pytest

from tests.rigs.kiosk import RunningKiosk
from tests.rigs.room import Room

pytestmark = [pytest.mark.echo, pytest.mark.sound]


def doctor(room, *parts, **env):
    process = room.spawn(
        [sys.executable, "-m", "parlour", "doctor", "--json", *parts],
        env={"PARLOUR_STATE_DIR": str(room.folder / "state"), **env},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
    )
    return [json.loads(line) for line in process.communicate(timeout=120)[0].splitlines()]


def test_it_measures_the_echo_while_the_kiosk_holds_the_card():
    with Room(echo=0.3) as room:
        kiosk = RunningKiosk(room)
        kiosk.reach("idle")
        running, _, _, speaker, echo = doctor(room, "service", "sound")
        assert (running["verdict"], speaker["text"]) == ("ok", "The speaker was heard.")
        assert echo["text"].startswith("The echo is") and not kiosk.all("started")


def test_alone_it_opens_the_card_and_finds_an_echo_that_is_not_cancelled():
    with Room(echo=0.3) as room:
        *others, echo, wake = doctor(room, "sound", "wake", PARLOUR_AUDIO_ECHO_CANCELLING="false")
    assert echo["verdict"] == "failed" and "audio.half_duplex = true" in echo["fix"], [*others, echo]
    assert wake["verdict"] == "ok"
