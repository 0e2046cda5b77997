"""Spoken visits to the unmodified `parlour run`, with real models, with and without an echo path."""

import numpy as np
import pytest

from tests.rigs.kiosk import RunningKiosk
from tests.rigs.room import Room, silence
from tests.rigs.visitor import cough, spoken

ECHO = pytest.param(0.4, id="echo", marks=pytest.mark.echo)
# Behind a sound server, a new stream's delay slips once by a block. A cough at that moment would hide the
# slip from the echo filter.
SETTLING_SECONDS = 3


@pytest.fixture(params=[pytest.param(0.0, id="no echo"), ECHO])
def visit(request):
    with Room(echo=request.param) as room:
        desk = RunningKiosk(room)
        desk.reach("idle")
        yield desk


only_with_echo = pytest.mark.parametrize("visit", [ECHO], indirect=True)


def hear_an_offer(kiosk):
    kiosk.type("I have come to see Priya Raman.")
    kiosk.wait("offer", to="Priya Raman")


def test_a_wake_a_request_and_a_yes_transfer_and_the_kiosk_never_answers_itself(visit):
    yes = spoken("Yes, please.", "en_US-kristin-medium")
    visit.wake()
    visit.answer("I am here to see Maria Lopez.")
    visit.wait("offer", to="Maria Lopez")
    visit.answer(yes)
    visit.wait("transfer", to="Maria Lopez")
    visit.wait("ended", reason="transferred")
    assert "automated" in visit.all("said")[0]["text"]
    assert len(visit.all("heard")) == 2, visit.story()
    assert all(line["complete"] for line in visit.all("said")), visit.story()


def test_words_straight_after_the_wake_phrase_are_kept_and_a_goodbye_transfers_nobody(visit):
    visit.say(np.concatenate([spoken("Hey Jarvis,"), spoken("Could I speak to James Whitfield?")]))
    visit.wait("offer", to="James Whitfield")
    visit.answer("Thanks, have a nice day.")
    visit.wait("ended", reason="goodbye")
    assert not visit.all("transfer")
    assert visit.all("said")[-1]["complete"]
    assert any("automated" in line["text"] and line["complete"] for line in visit.all("said"))


@only_with_echo
@pytest.mark.parametrize("retraction", ["Actually, no.", "No, thank you."])  # the second is like an echo
def test_a_yes_that_is_taken_back_rings_nobody(visit, retraction):
    words = np.concatenate([spoken("Yes, please."), silence(0.7), spoken(retraction)])
    hear_an_offer(visit)
    visit.answer(words)
    visit.wait("said", complete=True)
    visit.room.sleep(2)
    assert not visit.all("transfer"), visit.story()


@only_with_echo
def test_a_visitor_can_interrupt_but_a_cough_cannot(visit):
    # It is rendered first, or a busy machine would say it after the line that it should interrupt.
    interruption = spoken("Sorry, I would just like to leave a message, please.")
    visit.room.sleep(SETTLING_SECONDS)
    visit.press_enter()
    visit.wait("state", state="speaking")
    visit.room.sleep(1)
    visit.say(cough())
    assert visit.wait("said")["complete"], visit.story()

    visit.type("What can you do?")
    visit.wait("state", state="speaking")
    visit.room.sleep(1)
    visit.say(interruption)
    assert not visit.wait("said")["complete"], visit.story()
    assert "message" in visit.wait("heard")["text"]
