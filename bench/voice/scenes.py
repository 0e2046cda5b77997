"""What is said to each contender, and what is read from the room's recording. Times are in seconds."""

import time

import numpy as np

from bench.voice.speaker import spoken
from tests.rigs.room import RATE, SPEAKER, silence
from tests.rigs.visitor import cough

NEVER = 5.0  # a reply that takes longer counts as lost
ECHO_OF_LAST_LINE = 0.3


def reply_gap(room, said):
    """From the visitor's last sound to the next sound of the speaker; None if there is none."""
    try:
        return round(room.first_sound(said.end, NEVER) - said.end, 3)
    except TimeoutError:
        return None


def replies(contender, scene, clips):
    """For each clip, its reply gap, or "cut in" if the speaker sounded before the clip was over."""
    room, gaps = contender.room, []
    for clip in clips:
        contender.prepare(scene)
        said = room.say(clip)
        early = room.sounds(SPEAKER, said.start + ECHO_OF_LAST_LINE)
        gaps.append("cut in" if len(early) and early[0] < said.end else reply_gap(room, said))
        if scene == "story":
            room.hush(1.0)
    return gaps


def interruptions(contender, clips):
    """From the visitor's first sound to the speaker's last."""
    room, stops = contender.room, []
    for number, clip in enumerate(clips):
        contender.prepare("interruption")
        room.sleep(0.6 + 0.13 * (number % 5))
        said = room.say(clip)
        sounds = room.sounds(SPEAKER, said.start)
        sounds = sounds[sounds < min(said.end, said.start + 1.5)]
        if len(sounds):  # or it came in a pause between sentences
            stops.append(round(sounds[-1] - said.start, 3))
    return stops


def carries_on(parlour, count):
    """Whether the greeting still plays to its end, after a cough and after an "mm-hm"."""
    results = []
    for number in range(count):
        parlour.prepare("interruption")
        parlour.room.sleep(0.8)
        parlour.kiosk.say(cough(number) if number % 2 else spoken("mhm", "en_US-ljspeech-medium"))
        results.append(parlour.kiosk.wait("said")["complete"])
    return results


def wakings(parlour, clips):
    """From the end of the wake phrase to the first sound. The detector may fire before the end."""
    room, gaps = parlour.room, []
    for clip in clips:
        parlour.rest()
        room.sleep(1.0)
        said = room.say(np.concatenate([clip, silence(0.1)]))
        try:
            gaps.append(round(room.first_sound(said.start, 2) - said.end, 3))
            parlour.kiosk.reach("speaking")
        except TimeoutError:
            gaps.append(None)
    return gaps


def idle_cpu(contender, seconds, noise=None):
    """Percent of one core, over all processes."""
    contender.rest()
    contender.room.sleep(2)
    before, began = contender.cpu_seconds(), time.monotonic()
    if noise is None:
        contender.room.sleep(seconds)
    else:
        contender.room.say(noise[: round(seconds * RATE)])
    return round(100 * (contender.cpu_seconds() - before) / (time.monotonic() - began), 1)
