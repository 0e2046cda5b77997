"""The lights and buttons, on gpiozero's mock pins."""

import asyncio
import os
import subprocess
import sys

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPin, MockPWMPin

from device.panel.lights import PATTERNS
from parlour.app.devices import make_buttons, make_lights
from parlour.settings import Settings
from parlour.settings.load import parse_settings
from pipeline.stream import Stream
from policies.core.errors import OperatorError
from tests.rigs.reports import report
from tests.rigs.servers import eventually

SETTINGS = Settings.model_validate({"pins": {"yes": 24, "no": 25, "mute": 16}})
RED, GREEN, BLUE = STATUS = (17, 27, 22)


@pytest.fixture(params=[MockPin, MockPWMPin])
def pins(request, monkeypatch):
    with MockFactory(pin_class=request.param) as factory:
        monkeypatch.setattr(Device, "pin_factory", factory)
        yield factory


@pytest.fixture
async def stream(pins):
    stream, lights = Stream(), make_lights(SETTINGS)
    stream.subscribe(lights.show)
    stream.publish(report("state", state="idle"))
    yield stream
    lights.close()
    assert lit(pins, (*STATUS, *SETTINGS.pins.progress)) == []


def lit(pins, among):
    return [number for number in among if pins.pin(number).state]


def test_every_pattern_has_a_rhythm_of_its_own():
    assert len({pattern.rhythm for pattern in PATTERNS.values()}) == len(PATTERNS)


async def test_a_state_blinks_until_the_next_one(pins, stream):
    stream.publish(report("state", state="thinking"))
    for expected in ([BLUE], [], [BLUE]):
        await eventually(lambda expected=expected: lit(pins, STATUS) == expected)
    stream.publish(report("state", state="listening"))
    await asyncio.sleep(0.15)
    assert lit(pins, STATUS) == [GREEN]


async def test_progress_follows_the_count_and_clears_between_visits(pins, stream):
    for jobs in (1, 4, 2):
        stream.publish(report("progress", jobs=jobs))
        assert lit(pins, SETTINGS.pins.progress) == list(SETTINGS.pins.progress[:jobs])
    stream.publish(report("ended", reason="finished"))
    assert lit(pins, SETTINGS.pins.progress) == []


async def test_an_idle_kiosk_shows_what_needs_the_operator(pins, stream):
    stream.problem("phone", "not registered")
    assert lit(pins, STATUS) == [RED, GREEN]
    stream.publish(report("outbox", undelivered=1))
    assert lit(pins, STATUS) == [RED, BLUE]
    stream.publish(report("state", state="listening"))
    stream.publish(report("outbox", undelivered=0))
    assert lit(pins, STATUS) == [GREEN]
    stream.recovered("phone")
    stream.publish(report("state", state="idle"))
    assert lit(pins, STATUS) == [GREEN]


async def test_buttons_and_the_mute_switch(pins):
    seen = []
    buttons = make_buttons(SETTINGS, seen.append, seen.append)
    for number in (23, 24, 25, 16):
        await asyncio.to_thread(pins.pin(number).drive_low)
    assert buttons.muted
    for number in (23, 16):
        await asyncio.to_thread(pins.pin(number).drive_high)
    assert seen == ["talk", "yes", "no", True, False] and not buttons.muted
    buttons.close()


async def test_a_switch_that_is_closed_at_the_start_is_muted(pins, monkeypatch):
    monkeypatch.setattr(pins.pin(16), "drive_high", pins.pin(16).drive_low)  # the pull-up loses
    buttons = make_buttons(SETTINGS, print, print)
    assert buttons.muted
    buttons.close()


def test_without_gpio_the_terminal_shows_the_lights_and_no_warning():
    program = """
import asyncio
from parlour.app.devices import *
from policies.core.reports import *
async def main():
    lights = make_lights(Settings())
    assert not make_buttons(Settings(), print, print).muted
    for entry in [StateChanged("listening"), ProgressMade(2, "", "local")]:
        lights.show(entry)
asyncio.run(main())
"""
    environment = {**os.environ, "GPIOZERO_PIN_FACTORY": "absent", "PYTHONUTF8": "1"}
    environment.pop("JOURNAL_STREAM", None)
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, env=environment)
    assert (run.stdout, run.stderr) == ("", "  □□□□ ● listening\n  ■■□□ ● listening\n")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [("mute = 17", "red and mute both use GPIO17"), ("red = 40", "BCM"), ("progress = [5, 6]", "four pins")],
)
def test_a_mistake_in_the_pins_is_named(line, complaint, tmp_path):
    with pytest.raises(OperatorError, match=complaint):
        parse_settings(f"[pins]\n{line}", tmp_path / "parlour.toml")
