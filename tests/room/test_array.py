"""A microphone array behind a desktop's sound server, which mixes any channel that is not asked for."""

import subprocess
import sys

import numpy as np
import pytest

from tests.rigs.room import RATE, Room

POSITIONS = ("front-left", "front-right", "front-center", "lfe", "rear-left", "rear-right")
VOICE, RAW = 400, (800, 1200, 1600, 2000, 2400)  # a pitch for each channel
LISTEN = """
import queue, sys
from device.audio.soundcard import SoundCard
card, blocks = SoundCard(echo="none"), queue.SimpleQueue()
card.start(blocks.put, lambda status: None)
heard = b""
while len(heard) < 48000:
    heard += blocks.get(timeout=30)
card.close()
sys.stdout.buffer.write(heard[16000:48000])
"""


@pytest.mark.parametrize("pitches", [(VOICE, *RAW), (0, VOICE)], ids=["array", "left is dead"])
def test_only_the_voice_is_heard(pitches):
    count, layout = len(pitches), ",".join(POSITIONS[: len(pitches)])
    with Room() as room:
        tones = 3000 * np.sin(np.outer(np.arange(30 * RATE), pitches) * 2 * np.pi / RATE)
        tones.astype("<i2").tofile(room.folder / "tones")
        card = f"sink_name=array rate={RATE} channels={count} channel_map={layout} norewinds=1"
        room.pactl("load-module", "module-null-sink", card)
        play = f"pacat --raw --device=array --rate={RATE} --channels={count} --channel-map={layout}"
        room.spawn([*play.split(), room.folder / "tones"])
        listener = room.spawn(
            [sys.executable, "-c", LISTEN], env={"PULSE_SOURCE": "array.monitor"}, stdout=subprocess.PIPE
        )
        heard = np.frombuffer(listener.communicate(timeout=60)[0], np.int16)
    # Block by block, so that a dropout does no harm.
    spectra = np.abs(np.fft.rfft(heard.reshape(-1, RATE // 50)))
    voice, *raw = np.median(spectra, axis=0)[[pitch // 50 for pitch in (VOICE, *RAW)]]
    assert voice > 100 * max(1, *raw)
