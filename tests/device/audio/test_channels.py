"""When the first channel is given up for the second."""

import numpy as np
import pytest

from device.audio.channels import ChannelPicker

HISS, SPEECH = 20, 2000


def picked(picker, *levels, seconds=2.0, playing=False, offset=0):
    """The channels that were heard, while each carried noise of the given strength."""
    noise, channels = np.random.default_rng(0), set()
    for _ in range(round(seconds * 50)):
        block = noise.normal(offset, levels, (320, len(levels))).astype(np.int16)
        heard = picker.pick(block, playing=playing)
        channels.add(next(number for number, column in enumerate(block.T) if np.array_equal(column, heard)))
    return channels


@pytest.mark.parametrize("offset", [0, 500])
def test_an_empty_socket_is_left_at_the_first_word_and_for_good(offset):
    picker = ChannelPicker()
    picked(picker, HISS, HISS, offset=offset)
    assert picked(picker, HISS, SPEECH, seconds=0.2, offset=offset) == {1}
    assert picked(picker, HISS, HISS, offset=offset) == {1}


def test_an_array_that_silences_noise_keeps_its_processed_channel():
    assert picked(ChannelPicker(), 0, SPEECH, SPEECH, SPEECH, SPEECH, 0) == {0}


def test_a_channel_is_not_left_for_lacking_the_kiosks_own_voice():
    picker = ChannelPicker()
    assert picked(picker, 0, SPEECH, playing=True) == {0}
    assert picked(picker, 0, SPEECH, seconds=0.3) == {0}  # the echo's tail


def test_of_two_live_microphones_the_first_stays_even_if_quieter_or_the_other_is_knocked():
    picker = ChannelPicker()
    assert picked(picker, SPEECH / 4, SPEECH) == {0}
    assert picked(picker, HISS, SPEECH, seconds=0.5) == {0}


def test_a_microphone_that_is_moved_to_the_first_socket_is_followed():
    picker = ChannelPicker()
    picked(picker, HISS, SPEECH, seconds=10)
    picked(picker, SPEECH, HISS, seconds=1)
    assert picked(picker, SPEECH, HISS) == {0}
