"""Checks of each LED and button. Only a person can see the one and press the other."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from pathlib import Path

from device.panel.lights import PRIMARIES, PROGRESS
from parlour.doctor.findings import CheckResult, Examination

BOARD_MODEL = Path("/proc/device-tree/model")
PRESS_SECONDS: float = 15
UNSEEN = "Their pins are free. To try each one, run the doctor in a terminal beside the kiosk."


async def lights(exam: Examination) -> AsyncIterator[CheckResult]:
    wired = exam.settings.pins
    numbers = (wired.red, wired.green, wired.blue, *wired.progress)
    pins = dict(zip((*PRIMARIES, *PROGRESS), numbers, strict=True))
    claimed = (await exam.hardware.run("status"))["lights"]
    for finding in _unclaimed(pins, claimed, attended=bool(exam.operator)):
        yield finding
    if not exam.operator:
        return
    try:
        for name in claimed:
            await exam.hardware.run("light", name)
            if await exam.operator.confirms(f"Is the {name} LED lit, and no other?"):
                yield CheckResult("ok", f"The {name} LED works.")
                continue
            fix = f"Check that GPIO{pins[name]} leads to it through a resistor, and which way round it is."
            if name in PRIMARIES:
                fix += " If the other two colours are lit, change pins.common_anode."
            yield CheckResult("failed", f"The {name} LED is wrong.", fix)
    finally:
        await exam.hardware.run("light")


async def buttons(exam: Examination) -> AsyncIterator[CheckResult]:
    wired = exam.settings.pins
    pins = {name: pin for name in ("talk", "yes", "no", "mute") if (pin := getattr(wired, name))}
    claimed = (await exam.hardware.run("status"))["buttons"]
    for finding in _unclaimed(pins, claimed, attended=bool(exam.operator)):
        yield finding
    if not exam.operator:
        return
    for name in claimed:
        thing = "mute switch" if name == "mute" else f"{name} button"
        exam.operator.tell(
            f"Flip the {thing}, and flip it back." if name == "mute" else f"Press the {thing}."
        )
        try:
            await asyncio.wait_for(exam.hardware.run("button", name), PRESS_SECONDS)
        except TimeoutError:
            fix = f"Check that it joins GPIO{pins.get(name)} to ground."
            yield CheckResult("failed", f"Nothing came from the {thing}.", fix)
        else:
            yield CheckResult("ok", f"The {thing} works.")


def _unclaimed(pins: Mapping[str, int], claimed: Sequence[str], *, attended: bool) -> Iterator[CheckResult]:
    if not pins:
        yield CheckResult("skipped", "None is set under [pins].")
    elif not claimed and not _is_a_pi():
        yield CheckResult("skipped", "This machine has no GPIO.")
    elif not claimed:
        fix = "Run `sudo apt install python3-lgpio`, add Parlour's user to the group gpio, and restart it."
        yield CheckResult("failed", "The pins cannot be reached.", fix)
    elif taken := [name for name in pins if name not in claimed]:
        for name in taken:
            fix = "Another program or a HAT has it. Choose another under [pins], and restart Parlour."
            yield CheckResult("failed", f"GPIO{pins[name]} ({name}) cannot be used.", fix)
    elif not attended:
        yield CheckResult("skipped", UNSEEN)


def _is_a_pi() -> bool:
    return BOARD_MODEL.exists() and b"Raspberry Pi" in BOARD_MODEL.read_bytes()
