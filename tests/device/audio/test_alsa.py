"""The real PortAudio and ALSA, with its `plug` conversions, on a card that records from a file."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

RATE = 48000
# As on a Pi: `default` can only play, and the card is converted from its one true number of channels.
ALSA = """
pcm.!default {{ type asym playback.pcm {{ type null }} }}
pcm.speakerphone {{
    type plug
    slave {{
        pcm {{ type file slave.pcm {{ type null }} file "/dev/null" infile "{recording}" }}
        channels {channels} format S16_LE rate {rate}
    }}
}}
"""
# A process of its own, since PortAudio and ALSA read their surroundings once.
LISTEN = """
import json, queue
from device.audio.soundcard import SoundCard
card, blocks = SoundCard(echo="none"), queue.SimpleQueue()
card.tap = lambda raw, cleaned: blocks.put((card.card.name, raw))
card.start(lambda pcm: None, lambda status: None)
heard = [blocks.get(timeout=30) for _ in range(10)]
card.close()
print(json.dumps([heard[0][0], [int(sample) for _, block in heard for sample in block]]))
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs ALSA")


def tone(hertz):
    """The same in every block, since ALSA's `file` skips some."""
    block = 3000 * np.sin(np.arange(RATE // 50) * 2 * np.pi * hertz / RATE)
    return np.tile(block.astype(np.int16), 50)


VOICE, SILENCE = tone(400), tone(0)
RAW = [tone(hertz) for hertz in (700, 900, 1100, 1300, 1500, 1700, 1900)]


def listen(folder, channels):
    """The name of what was opened, and the samples that it gave."""
    np.stack(channels, axis=1).tofile(folder / "recording")
    config = folder / "alsa.conf"
    config.write_text(ALSA.format(recording=folder / "recording", channels=len(channels), rate=RATE))
    env = os.environ | {"ALSA_CONFIG_PATH": str(config), "JACK_NO_START_SERVER": "1"}
    done = subprocess.run([sys.executable, "-c", LISTEN], env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_speakerphone_that_is_the_default_input_also_speaks(tmp_path):
    name, _ = listen(tmp_path, [VOICE])
    assert name == "speakerphone"


CARDS = {
    "mono": [VOICE],
    "two live channels": [VOICE, RAW[0]],
    "six-channel array": [VOICE, *RAW[:5]],
    "eight-channel array": [VOICE, *RAW],
    "right is dead": [VOICE, SILENCE],
    "left is dead": [SILENCE, VOICE],
}


@pytest.mark.parametrize("channels", CARDS.values(), ids=CARDS)
def test_one_channel_is_heard_unmixed_and_at_its_full_level(tmp_path, channels):
    _, heard = listen(tmp_path, channels)
    assert np.array_equal(heard, VOICE[: len(heard)])
