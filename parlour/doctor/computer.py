"""Checks of the computer itself: its clock, disk, power and heat."""

import asyncio
import re
import shutil
import subprocess
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryFile

from parlour.doctor.findings import CheckResult, Examination
from parlour.records import Records
from parlour.records.clock import desk_time
from parlour.records.expiry import EARLIEST_TRUE_YEAR
from pipeline.stream import Stream

LITTLE_ROOM, NO_ROOM = 500, 20  # These are megabytes.
THERMOMETER = Path("/sys/class/thermal/thermal_zone0/temp")
WARM, SLOWED = 70, 80  # A Pi slows itself down from 80 °C.
LOW_VOLTAGE_NOW, LOW_VOLTAGE_SINCE_BOOT = 1 << 0, 1 << 16  # These are bits of `vcgencmd get_throttled`.


async def clock(exam: Examination) -> AsyncIterator[CheckResult]:
    now = desk_time(exam.settings)
    reading = f"It is {now:%H:%M %Z on %A %d %B %Y}."
    fix = "Connect the network, and run: sudo timedatectl set-ntp true"
    if now.year < EARLIEST_TRUE_YEAR:
        text = f"{reading} Opening hours and secure connections need the true date."
        yield CheckResult("failed", text, fix)
    elif await _output_of("timedatectl", "show", "--value", "--property=NTPSynchronized") == "no":
        yield CheckResult("warning", f"{reading} No time server keeps it right.", fix)
    else:
        yield CheckResult("ok", f"{reading} If that is not the time here, set desk.timezone.")


async def disk(exam: Examination) -> AsyncIterator[CheckResult]:
    folder = exam.settings.state_dir
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryFile(dir=folder) as trial:
            trial.write(b"trial")
    except OSError as error:
        fix = "Make room, or let Parlour write there. An SD card that has turned read-only must be replaced."
        yield CheckResult("failed", f"Nothing can be saved in {folder}: {error.strerror}.", fix)
        return
    free = shutil.disk_usage(folder).free // 10**6
    verdict = f"{free:,} MB are free in {folder}."
    if free >= LITTLE_ROOM:
        yield CheckResult("ok", verdict)
    else:
        fix = "Make room, for instance with: sudo apt clean; sudo journalctl --vacuum-size=50M"
        yield CheckResult("failed" if free < NO_ROOM else "warning", verdict, fix)


async def records(exam: Examination) -> AsyncIterator[CheckResult]:
    kept = Records(exam.settings, Stream())
    try:
        await kept.database.verify()
        visits = (await kept.visits.page(size=1)).total
        waiting = await kept.outbox.count_undelivered()
    finally:
        await kept.close()
    yield CheckResult("ok", f"The database is sound. Visits stored: {visits:,}.")
    for copy in kept.database.set_aside_files():
        fix = "Delete that file. If this happens again, replace the SD card."
        yield CheckResult("warning", f"A damaged database was set aside as {copy}.", fix)
    if waiting:
        fix = "Read them with `parlour visits messages`, and test the alerts."
        yield CheckResult("warning", f"Messages not yet delivered: {waiting}.", fix)


async def power(exam: Examination) -> AsyncIterator[CheckResult]:
    reading = re.fullmatch(r"throttled=(0x[0-9a-f]+)", await _output_of("vcgencmd", "get_throttled"))
    fix = "Use the official power supply, and give a speakerphone a powered USB hub."
    if reading is None:
        yield CheckResult("skipped", "Only a Raspberry Pi reports its supply voltage.")
    elif int(reading[1], 16) & LOW_VOLTAGE_NOW:
        yield CheckResult("failed", "The supply voltage is too low.", fix)
    elif int(reading[1], 16) & LOW_VOLTAGE_SINCE_BOOT:
        yield CheckResult("warning", "The supply voltage has been too low since the Pi was switched on.", fix)
    else:
        yield CheckResult("ok", "The supply voltage has held since the Pi was switched on.")


async def heat(exam: Examination) -> AsyncIterator[CheckResult]:
    try:
        degrees = int(THERMOMETER.read_text()) // 1000
    except (OSError, ValueError):
        yield CheckResult("skipped", "This machine does not report its temperature.")
        return
    reading = f"The processor is at {degrees} °C."
    if degrees < WARM:
        yield CheckResult("ok", reading)
    else:
        fix = f"Fit a heat sink or a fan, and let air into the case. From {SLOWED} °C replies get slower."
        yield CheckResult("failed" if degrees >= SLOWED else "warning", reading, fix)


async def _output_of(*command: str) -> str:
    """The output is empty on a machine that lacks the program."""
    try:
        done = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True, timeout=10)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.strip()
