"""The doctor, through a kiosk's real web server, on gpiozero's mock pins."""

import asyncio
import re
from dataclasses import replace

import pytest
from gpiozero import LED

from parlour.doctor import wiring
from parlour.doctor.examine import examine
from parlour.doctor.sound import judge_echo, judge_microphone, judge_speaker
from parlour.settings.hardware import AudioSettings
from tests.rigs.back_office import site
from tests.rigs.reports import collect, report
from tests.rigs.servers import eventually

LEDS = {"red": 17, "green": 27, "blue": 22} | {f"progress {n}": p for n, p in enumerate((5, 6, 13, 19), 1)}


@pytest.fixture
async def kiosk(serve, settings):
    async with serve(settings) as running:
        yield running.stream


class Fitter:
    """Looks at the LEDs and presses the buttons, as they are really wired."""

    def __init__(self, pins, leds=LEDS, buttons=(("talk", 23), ("yes", 24))):
        self._pins, self._leds, self._buttons = pins, leds, dict(buttons)
        self._pressing = None

    def tell(self, text):
        if self._pressing:
            self._pressing.cancel()
        if number := self._buttons.get(text.split()[2]):
            self._pressing = asyncio.create_task(self._keep_pressing(self._pins.pin(number)))

    async def confirms(self, question):
        lit = [name for name, number in self._leds.items() if self._pins.pin(number).state]
        return lit == re.findall(r"Is the (.*) LED", question)

    async def _keep_pressing(self, pin):
        while True:
            await asyncio.sleep(0.03)
            pin.drive_low()
            pin.drive_high()


async def findings(settings, *parts, operator=None):
    return [finding async for _, finding in examine(settings, parts, operator)]


def failures(found):
    return [f"{finding.text} {finding.fix}" for finding in found if finding.verdict == "failed"]


async def test_each_led_and_button_of_a_running_kiosk_is_tried(settings, pins, kiosk):
    found = await findings(settings, "service", "lights", "buttons", operator=Fitter(pins))
    assert [finding.verdict for finding in found] == ["ok"] * 10


async def test_with_no_kiosk_running_the_doctor_takes_the_pins_itself(settings, pins):
    found = await findings(settings, "service", "lights", "buttons", operator=Fitter(pins))
    assert [finding.verdict for finding in found] == ["skipped"] + ["ok"] * 9


async def test_crossed_wires_are_named_and_the_lights_go_back_to_the_state(settings, pins, kiosk):
    kiosk.publish(report("state", state="listening"))
    found = await findings(settings, "lights", operator=Fitter(pins, LEDS | {"red": 22, "blue": 17}))
    red, blue = failures(found)
    assert "GPIO17" in red and "GPIO22" in blue and len(found) == 7
    assert [number for number in LEDS.values() if pins.pin(number).state] == [27]


async def test_a_button_that_was_never_pressed_is_given_back(settings, pins, kiosk, monkeypatch):
    monkeypatch.setattr(wiring, "PRESS_SECONDS", 0.2)
    talk, yes = failures(await findings(settings, "buttons", operator=Fitter(pins, buttons=())))
    assert "GPIO23 to ground" in talk and "GPIO24" in yes
    events = collect(kiosk)
    Fitter(pins).tell("Press the yes button.")
    await eventually(lambda: {"event": "heard", "text": "yes"} in events)


async def test_a_pin_that_another_program_holds_is_named(settings, pins):
    with LED(13):
        [failure] = failures(await findings(settings, "lights"))
    assert "GPIO13 (progress 3)" in failure


async def test_the_sound_is_tested_only_between_visits(settings, kiosk):
    assert [finding.verdict for finding in await findings(settings, "sound")] == ["ok"] * 4
    for state, cause in (("listening", "Someone is using"), ("muted", "mute switch")):
        kiosk.publish(report("state", state=state))
        assert cause in failures(await findings(settings, "sound"))[0]


async def test_the_kiosks_own_problems_are_shown(tmp_path, kiosk):
    kiosk.problem("web", "Port 8080 is in use.")
    kiosk.problem("phone", "The PBX refused the password.")
    found = await findings(site(tmp_path, phone={"enabled": True}), "service", "phone")
    assert [finding.verdict for finding in found] == ["ok", "warning", "failed"]
    assert "Port 8080" in found[1].text and "PBX" in found[2].text


@pytest.mark.parametrize(
    ("measured", "audio", "verdicts", "advice"),
    [
        ({}, {}, "ok ok ok", ""),
        ({"clipped": 0.02}, {}, "failed ok ok", "lower its gain"),
        ({"room": -30, "echo": -15, "echo_left": -29}, {}, "warning ok ok", "noise"),
        ({"room": -90, "echo": -90, "echo_left": -90}, {}, "warning warning ok", "mute button"),
        ({"echo": -60}, {}, "ok warning ok", 'audio.speaker = "Headphones"'),
        ({"played": False}, {}, "ok failed ok", "cable"),
        ({"echo": -60}, {"volume": 0}, "ok failed ok", "audio.volume"),
        ({"echo_left": -35}, {}, "ok ok failed", "audio.half_duplex = true"),
        ({"echo_left": -25}, {"echo_cancelling": False}, "ok ok failed", "audio.echo_cancelling = true"),
        ({"echo_left": -35}, {"half_duplex": True}, "ok ok ok", ""),
    ],
)
def test_what_the_levels_mean(healthy, measured, audio, verdicts, advice):
    report, audio = replace(healthy, **measured), AudioSettings(**audio)
    found = [judge_microphone(report), judge_speaker(report, audio, None), judge_echo(report, audio)]
    assert [finding.verdict for finding in found] == verdicts.split()
    assert advice in " ".join(finding.fix for finding in found)
