"""Spoken practices with the unmodified `parlour run`, an echo path, and LEDs on mock pins."""

import pytest

from tests.rigs.kiosk import RunningKiosk
from tests.rigs.room import Room, until
from tests.rigs.visitor import spoken
from tests.rigs.wired import Pins

PROGRESS = (5, 6, 13, 19)

pytestmark = pytest.mark.echo


@pytest.fixture
def booth():
    with Room(echo=0.3) as room:
        pins = Pins(room.folder)
        yield RunningKiosk(room, "--scenario", "parent", command=pins.command), pins


def practise(booth, *turns):
    kiosk, pins = booth
    sounds = [spoken(turn) for turn in turns]
    kiosk.wake()
    for turn in sounds:
        kiosk.answer(turn)
        kiosk.wait("heard")
        kiosk.wait("state", state="speaking")
        if turn is not sounds[-1]:
            kiosk.listening()
    return kiosk, pins


def test_a_well_handled_practice_lights_four_leds_and_is_reviewed(booth):
    kiosk, pins = practise(
        booth,
        "I am really sorry, and you have every right to be upset. What happened after those meetings?",
        "So you came in twice, and nothing changed, and you feel that nobody listened to you.",
        "I will talk to the teacher today, and I will call you by Friday morning.",
    )
    review = kiosk.wait("review", timeout=60)
    until(lambda: all(pins.ever_lit(*PROGRESS)), 10, kiosk.story)  # The LEDs may follow the event.
    assert review["live"] == 4


def test_a_dismissive_practice_lights_none(booth):
    kiosk, pins = practise(booth, "You need to calm down. That is the school's policy.")
    assert pins.ever_lit(*PROGRESS) == [False] * 4, kiosk.story()
