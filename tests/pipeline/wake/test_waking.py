import numpy as np
import pvporcupine
import pytest

from pipeline.speech.hearing.recogniser import Recogniser
from pipeline.wake.detectors import MicroWakeWord
from pipeline.wake.phrase import BLOCK, make_detector, spoken_phrase, wakes, without_phrase
from policies.core.errors import OperatorError
from policies.core.state import Expect
from tests.rigs.voices import NOISES, RATE, as_turn, espeak, hiss, mixed, noise, pcm, silence

pytestmark = pytest.mark.slow

PHRASES = ("Hey Jarvis.", "Computer.", "Hello reception.")
KEY = "not-a-real-key"


@pytest.fixture
def problems():
    return []


@pytest.fixture
def detector(recogniser, problems):
    return lambda phrase, key="": make_detector(phrase, 0.5, key, recogniser, problems.append)


@pytest.fixture
def television(said):
    return np.tile(np.concatenate([as_turn(samples) for samples in list(said.values())[-2:]]), 6)


def after_waking(detector, samples):
    """All that the gate would pass on."""
    sound = pcm(samples)
    for at in range(0, len(sound), BLOCK):
        if (after := detector.feed(sound[at : at + BLOCK])) is not None:
            return after + sound[at + BLOCK :]
    pytest.fail("It did not wake.")


@pytest.mark.parametrize("phrase", PHRASES)
def test_it_wakes_to_its_phrase_and_to_nothing_else(detector, said, phrase):
    listening = detector(phrase)
    assert [line for line, samples in said.items() if wakes(listening, pcm(as_turn(samples)))] == [phrase]
    assert wakes(listening, pcm(mixed(as_turn(said[phrase]), hiss(3), 15)))
    assert not any(wakes(listening, pcm(as_turn(noise(kind, 0)))) for kind in NOISES)


def test_the_small_model_hears_the_default_phrase_by_itself(said):
    assert wakes(MicroWakeWord("hey jarvis", 0.5), pcm(as_turn(said["Hey Jarvis."])))


@pytest.mark.parametrize(("voice", "line"), [("en-us", "Hey, Jarvis!"), ("en-gb", "Hey Jarvis.")])
def test_the_default_phrase_wakes_for_a_robotic_voice_but_half_of_it_does_not(detector, voice, line):
    listening = detector("hey jarvis")
    assert wakes(listening, pcm(as_turn(espeak(line, voice))))
    assert not wakes(listening, pcm(as_turn(espeak("Jarvis.", voice))))


@pytest.mark.parametrize("phrase", PHRASES)
def test_words_straight_after_the_phrase_are_kept(detector, recogniser, said, phrase):
    samples = np.concatenate([silence(1), said[phrase], said["Can I leave a message?"], silence(0.3)])
    heard = recogniser.transcribe(after_waking(detector(phrase), samples), Expect.REQUEST)
    assert without_phrase(heard.text, phrase).lower().startswith("can i leave a message")


def test_a_quiet_room_is_never_transcribed_and_a_television_seldom(detector, monkeypatch):
    sounds, overhear = [], Recogniser.overhear
    monkeypatch.setattr(Recogniser, "overhear", lambda self, pcm: sounds.append(pcm) or overhear(self, pcm))
    assert not wakes(detector("computer"), pcm(hiss(20) / 20))
    assert not sounds
    chatter = np.concatenate([as_turn(espeak("No way.")), silence(0.3)] * 20)
    assert not wakes(detector("computer"), pcm(chatter))
    assert len(sounds) <= 7 + len(chatter) / RATE / 3


def test_someone_at_the_kiosk_is_heard_over_a_television(detector, said, television):
    room = television[: 21 * RATE] / 6
    room[18 * RATE :][: len(said["Computer."])] += said["Computer."]
    assert wakes(detector("computer"), pcm(room))


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Hey, Jarvis. Is Ann in?", "Is Ann in?"),
        ("Jarvis, is Ann in?", "is Ann in?"),
        ("Vis, is Ann in?", "is Ann in?"),
        ("Hey Jarvis!", ""),
        ("Is Ann in?", "Is Ann in?"),
        ("Travis Reed, please.", "Travis Reed, please."),
        ("I'm here for Tom Jarvis.", "I'm here for Tom Jarvis."),
    ],
)
def test_the_phrase_is_taken_out_of_the_first_transcript(text, rest):
    assert without_phrase(text, "hey jarvis") == rest


@pytest.mark.parametrize("phrase", [" ", "?!", "_", "a" * 999, "one two three four five six seven"], ids=len)
def test_a_phrase_that_cannot_be_said_is_refused(detector, phrase):
    with pytest.raises(OperatorError, match="1 to 6 words"):
        detector(phrase)


class LoudnessEngine:
    """Stands in for Porcupine, whose key is checked online. It wakes to any sound."""

    frame_length = 512

    def process(self, frame):
        assert len(frame) == self.frame_length
        return 0 if any(frame) else -1


def test_with_a_key_porcupine_gets_a_built_in_keyword_or_a_file(detector, problems, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(pvporcupine, "create", lambda **options: asked.append(options) or LoudnessEngine())
    file = tmp_path / "Hello-Desk_en_raspberry-pi_v4_0_0.ppn"
    file.touch()
    for phrase in ("Computer", "hey jarvis", str(file)):
        assert wakes(detector(phrase, KEY), pcm(hiss(0.1)))
    assert not wakes(detector("hello reception", KEY), pcm(hiss(0.1)))
    built_in = pvporcupine.KEYWORD_PATHS
    assert [one["keyword_paths"] for one in asked] == [
        [built_in["computer"]],
        [built_in["jarvis"]],
        [str(file)],
    ]
    assert spoken_phrase(str(file)) == "hello desk"
    assert not problems


def test_a_rejected_key_is_reported_unquoted_and_the_kiosk_still_wakes(detector, problems, said, monkeypatch):
    def refuse(access_key, **_):
        raise pvporcupine.PorcupineActivationRefusedError(f"{access_key} was refused")

    monkeypatch.setattr(pvporcupine, "create", refuse)
    assert wakes(detector("hey jarvis", KEY), pcm(as_turn(said["Hey Jarvis."])))
    [problem] = problems
    assert "Check PICOVOICE_ACCESS_KEY" in problem and KEY not in problem


def test_a_keyword_file_that_cannot_be_used_gives_way_to_its_phrase(detector, problems, said, tmp_path):
    file = tmp_path / "Hello-Reception_en_linux_v4_0_0.ppn"
    detector(str(file), KEY)
    file.touch()
    assert wakes(detector(str(file)), pcm(as_turn(said["Hello reception."])))
    assert "is not there" in problems[0] and "needs PICOVOICE_ACCESS_KEY" in problems[1]
