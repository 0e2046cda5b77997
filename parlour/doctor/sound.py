"""Checks of the microphone, the speaker, the echo between them, and the wake phrase."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import closing

from device.audio.samples import RATE
from device.audio.soundcheck import SoundReport
from parlour.app.hearing import DeviceHearing
from parlour.doctor.findings import CheckResult, Examination
from parlour.doctor.without_kiosk import synthesise
from parlour.settings.hardware import AudioSettings
from parlour.site.models import model_store
from pipeline.wake.phrase import spoken_phrase, wakes

# These are decibels relative to full scale. Speech at arm's length is near -25.
DEAD, NOISY, HARMLESS_ECHO = -88, -35, -48
ABOVE_THE_ROOM = 6
MOST_CLIPPED = 0.001
WAKE_SECONDS: float = 15
MIXER = "alsamixer (F6 chooses the card, F4 shows its microphone), and keep that with: sudo alsactl store"


async def sound(exam: Examination) -> AsyncIterator[CheckResult]:
    if exam.operator:
        exam.operator.tell("Please stay quiet. The kiosk listens to the room, and then says a sentence.")
    report, audio = SoundReport(**await exam.hardware.run("sound")), exam.settings.audio
    if audio.echo_cancelling and judge_echo(report, audio).verdict == "failed":
        # One cough or hiccup of the card is no reason to give up interrupting.
        report = SoundReport(**await exam.hardware.run("sound"))
    yield CheckResult("ok", f"{report.card} is open at {report.rate} Hz.")
    yield judge_microphone(report)
    heard = None
    if exam.operator and not _echoes(report):
        heard = await exam.operator.confirms("Did you hear the kiosk speak?")
    yield judge_speaker(report, audio, heard)
    if report.played:
        yield judge_echo(report, audio)


def judge_microphone(report: SoundReport) -> CheckResult:
    level = f"The microphone hears the room at {report.room:.0f} dB"
    if report.clipped > MOST_CLIPPED:
        text = f"The microphone clips: {report.clipped:.1%} of its samples are at the limit."
        return CheckResult("failed", text, f"Move the speaker away from it, or lower its gain in {MIXER}")
    if max(report.room, report.echo) < DEAD:
        # This is no failure, since a speakerphone may pass nothing at all until someone speaks.
        fix = f"If the wake phrase is not heard, check its own mute button, or raise its gain in {MIXER}"
        return CheckResult("warning", "The microphone gave only silence.", fix)
    if report.room > NOISY:
        fix = f"Move it away from the noise, or lower its gain in {MIXER}"
        return CheckResult("warning", f"{level}, nearly as loud as a visitor.", fix)
    return CheckResult("ok", f"{level}, and does not clip.")


def judge_speaker(report: SoundReport, audio: AudioSettings, heard: bool | None) -> CheckResult:
    """`heard` is the word of the person at the kiosk, if there is one."""
    fix = (
        "Check its cable and power, audio.speaker and audio.volume, and its level in alsamixer. "
        'For the Pi\'s own socket, set audio.speaker = "Headphones".'
    )
    if not report.played:
        fix = "Stop other programs that keep this machine busy, or try another USB port or cable."
        return CheckResult("failed", "The speaker fell behind, or stalled.", fix)
    if not audio.volume:
        return CheckResult("failed", "The speaker's volume is 0.", "Raise audio.volume.")
    if _echoes(report) or heard:
        return CheckResult("ok", "The speaker was heard.")
    if heard is None:
        text = "The speaker took the sentence, but the microphone did not hear it."
        return CheckResult("warning", text, f"That is normal for a speakerphone. If it was silent: {fix}")
    return CheckResult("failed", "The speaker was not heard.", fix)


def judge_echo(report: SoundReport, audio: AudioSettings) -> CheckResult:
    if audio.half_duplex:
        return CheckResult("ok", "Echo does no harm in half duplex, but visitors cannot interrupt.")
    if not _echoes(report):
        return CheckResult("ok", "No echo reaches the microphone.")
    levels = f"The echo is {report.echo:.0f} dB, and {report.echo_left:.0f} dB is left of it"
    if report.echo_left <= max(HARMLESS_ECHO, report.room + ABOVE_THE_ROOM):
        return CheckResult("ok", f"{levels}.")
    if audio.echo_cancelling:
        fix = "Lower audio.volume, or move the speaker away. Failing that, set audio.half_duplex = true."
    else:
        fix = "Set audio.echo_cancelling = true, or audio.half_duplex = true."
    return CheckResult("failed", f"{levels}, so the kiosk may interrupt itself.", fix)


async def wake(exam: Examination) -> AsyncIterator[CheckResult]:
    settings, problems = exam.settings, list[str]()
    phrase = spoken_phrase(settings.wake.phrase)
    spoken = await synthesise(settings, f"{phrase}.")
    with closing(
        DeviceHearing(settings, model_store(settings)).detector(settings, problems.append)
    ) as detector:
        woke = wakes(detector, bytes(2 * RATE) + spoken)
    for problem in problems:
        yield CheckResult("warning", problem)
    fix = "Raise wake.sensitivity, or choose a wake.phrase of ordinary words and three syllables or more."
    if woke:
        yield CheckResult("ok", f'The detector knows "{phrase}" in a synthetic voice.')
    else:
        yield CheckResult("warning", f'The detector missed "{phrase}" in a synthetic voice.', fix)
    if exam.operator:
        exam.operator.tell(f'Stand where a visitor would, and say "{phrase}".')
        try:
            await asyncio.wait_for(exam.hardware.run("wake"), WAKE_SECONDS)
        except TimeoutError:
            yield CheckResult("failed", "Your voice did not wake it.", f"Check the microphone. {fix}")
        else:
            yield CheckResult("ok", "Your voice woke it.")


def _echoes(report: SoundReport) -> bool:
    return report.echo > report.room + ABOVE_THE_ROOM
