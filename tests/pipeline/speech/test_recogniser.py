from collections import Counter

import numpy as np
import pytest
import soundfile
import soxr

from pipeline.audio.recording import read_recording
from pipeline.engines.engine import Transcript
from pipeline.speech.hearing import confidence
from pipeline.speech.hearing.whisper import Guess, Whisper, WhisperToken
from pipeline.understanding.assent import judge
from policies.core.errors import OperatorError
from policies.core.state import Expect
from scenarios.languages.load import load_languages
from tests.rigs.voices import NOISES, RATE, as_turn, espeak, hiss, mixed, noise, pcm, silence

pytestmark = pytest.mark.slow


def verdict(transcript):
    return judge(transcript.text, load_languages(), sure=transcript.sure).verdict


def guess(text, no_speech=0.1, **odds):
    """A guess whose first word had these rivals."""
    return Guess(text, -0.7, no_speech, (WhisperToken(text.lower().strip("."), Counter(odds)),))


@pytest.mark.parametrize(
    ("line", "expected"),
    [("Yes, please.", "yes"), ("Sure, go ahead.", "yes"), ("No, thank you.", "no"), ("No.", "no")],
)
def test_an_answer_is_heard_also_when_faint_or_in_noise(recogniser, said, line, expected):
    turn = as_turn(said[line])
    for samples in (turn, turn / 30, mixed(turn, hiss(2), 15)):
        assert verdict(recogniser.transcribe(pcm(samples), Expect.ANSWER)) == expected


@pytest.mark.parametrize("kind", NOISES)
def test_a_noise_has_no_words(recogniser, kind):
    for seed in range(3):
        assert recogniser.transcribe(pcm(as_turn(noise(kind, seed))), Expect.ANSWER).text == ""


def test_another_language_is_a_turn_but_never_a_sure_one(recogniser):
    samples = espeak("Buenos días, tengo una cita con el señor García a las diez.", "es")
    heard = recogniser.transcribe(pcm(as_turn(samples)), Expect.ANSWER)
    assert heard.text and not heard.sure


@pytest.mark.parametrize("sound", [b"", b"\1", bytes(RATE), pcm(hiss(8) / 20)], ids=len)
def test_an_empty_room_has_no_words(recogniser, sound):
    assert recogniser.transcribe(sound, Expect.REQUEST).text == ""


@pytest.mark.parametrize(
    ("heard", "expected"),
    [
        (guess("Okay.", okay=0.95), "yes"),
        (guess("Yeah.", yeah=0.5, yes=0.4), "yes"),
        (guess("Yes.", yes=0.45, guess=0.2), "yes"),
        (guess("Yes.", yes=0.26, yeah=0.25), "vague"),
        (guess("Okay.", okay=0.6, oh=0.2), "vague"),
        (guess("Okay.", okay=0.85, no=0.05), "vague"),
        (guess("Yeah.", no_speech=0.5, yeah=0.9), "vague"),
        (guess("Okay.", okay=0.5, no=0.3), "no"),
        (guess("Now.", now=0.9, no=0.03), "no"),
    ],
)
def test_a_lone_word_is_a_yes_only_if_it_had_no_serious_rival(heard, expected):
    assert verdict(confidence.as_answer(heard)) == expected


def test_only_a_faint_yes_with_no_hint_of_a_no_is_listened_to_again():
    assert confidence.is_doubtful_yes(guess("Yes.", yes=0.3, kiss=0.1))
    assert not confidence.is_doubtful_yes(guess("Yes.", yes=0.3, no=0.1))
    assert not confidence.is_doubtful_yes(guess("Yes.", yes=0.9))


@pytest.mark.parametrize(
    ("heard", "is_noise"),
    [
        (guess("Thank you.", no_speech=0.5, thank=0.7), True),
        (guess("Thank you.", thank=0.9), False),
        (guess("Thanks for watching!", thanks=0.9), True),
        (guess("(coughing)"), True),
        (guess("(speaking in foreign language)", no_speech=0.35), False),
        (guess("No.", no_speech=0.9, no=0.25), False),
    ],
)
def test_what_whisper_writes_for_a_cough_is_dropped_but_a_faint_no_is_not(heard, is_noise):
    assert confidence.is_noise(heard) == is_noise


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I want to go to go to go to go to go", "I want to go"),
        ("It is five five five five two", "It is five five five five two"),
        ("[coughs] Is Ann in?", "Is Ann in?"),
    ],
)
def test_loops_and_named_noises_go_but_repeated_digits_stay(text, words):
    assert confidence.words_of(guess(text)) == words


def test_a_long_turn_is_taken_in_only_once_however_often_it_pauses(recogniser, said, monkeypatch):
    listened, listen = [], Whisper.listen
    monkeypatch.setattr(
        Whisper, "listen", lambda self, sound: listened.append(len(sound)) or listen(self, sound)
    )
    turn = silence(0)
    for sentence in list(said.values())[-2:] * 3:
        turn = np.concatenate([turn, as_turn(sentence)])
        heard = recogniser.transcribe(pcm(turn), Expect.STORY)
    assert heard.text.lower().count("friday") == heard.text.count("every week") == 3
    assert sum(listened) <= 1.5 * len(turn)
    assert listened[-1] <= len(turn) / 3


def test_a_turn_longer_than_whispers_window_loses_nothing(recogniser, said):
    turn = np.concatenate([as_turn(sentence) for sentence in list(said.values())[-1:-3:-1] * 4])
    assert len(turn) > 30 * RATE
    text = recogniser.transcribe(pcm(turn), Expect.STORY).text
    assert text.lower().count("friday") == text.count("every week") == 4
    assert recogniser.transcribe(bytes(len(pcm(turn))), Expect.STORY) == Transcript("")


@pytest.mark.parametrize(
    ("name", "rate", "channels"), [("a.wav", 8000, 1), ("a.flac", 44100, 2), ("a.ogg", 48000, 2)]
)
def test_a_recording_may_have_any_rate_channels_and_format(recogniser, said, tmp_path, name, rate, channels):
    samples = soxr.resample(as_turn(said["Yes, please."]), RATE, rate)
    soundfile.write(tmp_path / name, np.column_stack([samples] * channels), rate)
    assert verdict(recogniser.transcribe(read_recording(tmp_path / name), Expect.ANSWER)) == "yes"


def test_a_file_that_is_no_recording_is_named(tmp_path):
    with pytest.raises(OperatorError, match=r"notes\.wav: No such file"):
        read_recording(tmp_path / "notes.wav")
    (tmp_path / "notes.wav").write_text("not sound")
    with pytest.raises(OperatorError, match=r"notes\.wav as sound"):
        read_recording(tmp_path / "notes.wav")


def test_a_last_consonant_after_a_finished_stretch_adds_no_word(recogniser, said):
    turn = np.concatenate([as_turn(sentence) for sentence in list(said.values())[-2:]])
    heard = recogniser.transcribe(pcm(turn), Expect.REQUEST)
    burst = np.concatenate([silence(0.2)[:-400], list(said.values())[-1][4000:4400]])
    assert recogniser.transcribe(pcm(np.concatenate([turn, burst])), Expect.REQUEST) == heard
