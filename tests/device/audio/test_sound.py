import numpy as np
import pytest
import soxr

from device.audio.backlog import Backlog
from device.audio.cards import NoCard, choose
from device.audio.echo import EchoFilter
from device.audio.playback import Playback
from device.audio.samples import RATE
from device.audio.soundcard import decibels
from tests.rigs.visitor import cough, spoken


def device(index, name, inputs, outputs):
    return {"index": index, "name": name, "max_input_channels": inputs, "max_output_channels": outputs}


DEVICES = [
    device(0, "bcm2835 Headphones", 0, 2),
    device(1, "Line in", 2, 0),
    device(2, "Jabra SPEAK 410 USB: Audio", 1, 2),
]


def test_a_card_is_chosen_by_part_of_its_name_or_else_the_default_or_else_usb():
    assert choose(DEVICES, "output", "jabra", 0)["index"] == 2
    assert choose(DEVICES, "output", "", 0)["index"] == 0
    assert choose(DEVICES, "input", "", -1)["index"] == 2


def test_an_unknown_name_lists_those_that_there_are():
    with pytest.raises(NoCard, match=r"audio\.microphone.*Line in.*Jabra"):
        choose(DEVICES, "input", "Headphones", 1)


def test_a_line_is_played_only_once_its_last_sample_is_consumed_and_a_hold_keeps_the_place():
    playback, played = Playback(RATE), []
    playback.write(np.ones(RATE, np.int16).tobytes(), RATE)
    playback.when_played(lambda: played.append(True))
    playback.pull(RATE // 2)
    playback.held = True
    assert playback.pull(RATE) is None
    assert (playback.played, played) == (0.5, [])
    playback.held = False
    playback.pull(RATE // 2)
    assert played


def through(echo_filter, microphone, speaker, rate):
    size = rate // 50
    blocks = range(0, len(microphone) - size, size)
    pcm = b"".join(echo_filter.clean(microphone[at : at + size], speaker[at : at + size]) for at in blocks)
    return np.frombuffer(pcm, np.int16)


@pytest.mark.parametrize("rate", [16000, 44100, 48000])
def test_the_echo_is_removed_at_any_rate(rate):
    speaker = soxr.resample(np.tile(spoken("Welcome, and who have you come to see today?"), 2), RATE, rate)
    echo = np.roll(speaker // 2, rate // 16)
    cleaned = through(EchoFilter(rate, "cancel"), echo, speaker, rate)
    assert len(cleaned) == pytest.approx(len(echo) * RATE / rate, rel=0.02)
    assert decibels(cleaned[len(cleaned) // 2 :]) < decibels(echo) - 25


def test_with_no_echo_a_visitor_is_heard_untouched_even_over_a_steady_tone():
    visitor = np.concatenate([np.zeros(RATE, np.int16), spoken("Sorry, could I stop you there?")])
    tone = (8000 * np.sin(np.arange(len(visitor)) * 2 * np.pi * 220 / RATE)).astype(np.int16)
    cleaned = through(EchoFilter(RATE, "cancel"), visitor, tone, RATE)
    assert decibels(cleaned[: 2 * RATE]) == pytest.approx(decibels(visitor[: 2 * RATE]), abs=1)


@pytest.mark.parametrize("gain", [0.1, 0.5])
def test_an_answer_straight_after_an_echoing_question_keeps_its_first_sound(gain):
    question, answer = (
        spoken("Good morning. Shall I put you through to Maria?", "female"),
        spoken("Yes, please."),
    )
    question = question[: len(question) // 320 * 320]
    delay = np.zeros(RATE // 8, np.int16)
    microphone = np.concatenate([delay, (question * gain).astype(np.int16), delay[:800], answer])
    echo_filter = EchoFilter(RATE, "cancel")
    through(echo_filter, microphone[: len(question) + 1], question, RATE)
    rest = microphone[len(question) :]
    cleaned = b"".join(echo_filter.clean(rest[at : at + 320], None) for at in range(0, len(rest) - 320, 320))
    echo_tail, opening = slice(0, len(delay)), slice(len(delay) + 800, len(delay) + 4800)
    cleaned = np.frombuffer(cleaned, np.int16)
    assert decibels(cleaned[echo_tail]) < -50
    assert decibels(cleaned[opening]) == pytest.approx(decibels(rest[opening]), abs=1)


GREETING = "Hello, I'm the automated assistant at this demonstration desk."


def echo_of(speaker, delay):
    return np.concatenate([np.zeros(delay), 0.4 * speaker])[: len(speaker)]


def levels(samples):
    return samples[: len(samples) // 320 * 320].reshape(-1, 320).std(axis=1)


@pytest.mark.parametrize("delay", [0.1, 0.32])
@pytest.mark.parametrize("seconds_in", [0.8, 0.95, 1.1, 1.25, 1.4])
def test_a_cough_takes_none_of_the_kiosks_own_voice_around_the_canceller(seconds_in, delay):
    """The recogniser would make words of that voice, and the words would end the line."""
    speaker = spoken(GREETING)[: 5 * RATE // 2]
    visitor = np.zeros(len(speaker))
    visitor[round(seconds_in * RATE) :][: len(cough())] = cough()
    microphone = (visitor + echo_of(speaker, round(delay * RATE))).clip(-32768, 32767).astype(np.int16)
    cleaned = levels(through(EchoFilter(RATE, "cancel"), microphone, speaker, RATE))
    coughed = levels(visitor)[: len(cleaned)]
    assert (cleaned - coughed).max() < 200
    assert cleaned.max() > coughed.max() / 2


@pytest.mark.parametrize("seconds_in", [0.5, 0.9, 1.3, 1.7])
def test_the_echo_stays_out_when_its_delay_slips(seconds_in):
    speaker, slip = spoken(GREETING)[: 5 * RATE // 2], round(seconds_in * 50) * 320
    microphone = np.concatenate([echo_of(speaker, 4800)[:slip], echo_of(speaker, 5114)[slip:]])
    cleaned = through(EchoFilter(RATE, "cancel"), microphone.astype(np.int16), speaker, RATE)
    assert levels(cleaned).max() < 200


def test_half_duplex_hears_nothing_while_the_kiosk_speaks():
    speech = spoken("Welcome, and who have you come to see today?")
    assert not through(EchoFilter(RATE, "half duplex"), speech, speech, RATE).any()


def test_a_microphone_that_has_fallen_behind_is_reopened_only_when_nobody_would_notice():
    loud, quiet = np.tile(np.int16([9000, -9000]), 160), np.zeros(320, np.int16)
    backlog = Backlog()

    def reopens(delay, microphone, speaker):
        return any(backlog.should_reopen(delay, microphone, speaker) for _ in range(200))

    assert not reopens(0.02, quiet, None)
    assert not reopens(0.15, loud, None)
    assert not reopens(0.15, quiet, loud)
    assert reopens(0.15, quiet, quiet)
    assert reopens(0.15, quiet, None)
