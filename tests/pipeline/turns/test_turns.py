import numpy as np
import pytest
from pipecat.audio.vad.vad_analyzer import VADState

from device.audio.samples import RATE
from pipeline.audio.background_level import BackgroundLevel
from pipeline.engines.engine import Transcript
from pipeline.turns.intonation import Intonation
from pipeline.turns.pauses import FINISHED, UNFINISHED, UNSURE, pause_needed
from pipeline.turns.strategies import is_mumble, repeats
from pipeline.turns.vad import TwoStageVAD
from policies.core.state import Expect
from tests.rigs.visitor import spoken


@pytest.mark.parametrize(
    ("text", "expects", "wait"),
    [
        ("Yes.", Expect.ANSWER, FINISHED),
        ("Oh, thanks.", Expect.ANSWER, UNSURE),
        ("Yes, actually", Expect.ANSWER, UNFINISHED),
        ("I'm here to see Maria.", Expect.REQUEST, FINISHED),
        ("Who should I talk to?", Expect.REQUEST, FINISHED),
        ("I'm here to see", Expect.REQUEST, UNFINISHED),
        ("I have a parcel and, um...", Expect.REQUEST, UNFINISHED),
        ("Good morning, my name is Tom Baker.", Expect.REQUEST, UNSURE),
        ("It's 0 7 7 0 0", Expect.DICTATION, UNFINISHED),
        ("It's 07700 900123.", Expect.DICTATION, UNSURE),
        ("I was sorry to hear that because", Expect.STORY, UNFINISHED),
    ],
)
def test_the_wait_depends_on_the_words(text, expects, wait):
    assert pause_needed(text, expects) == wait[expects]


def test_a_learner_gets_longer_the_less_they_sound_finished():
    statement = "That must have been a hard week for you."
    waits = [pause_needed(statement, Expect.STORY, intonation=chance) for chance in (0.95, 0.6, 0.1)]
    assert pause_needed("What happened next?", Expect.STORY) < waits[0] < waits[1] < waits[2]


@pytest.mark.parametrize(
    ("heard", "echo"),
    [
        ("the automated assistant", True),
        ("I'm the automated a system", True),
        ("No.", False),
        ("I'm here to see Maria.", False),
    ],
)
def test_an_echo_of_the_line_is_told_from_a_visitor(heard, echo):
    assert repeats(heard, "Hello, I'm the automated assistant. I know who you are here to see.") is echo


def test_a_doubtful_mumble_does_not_interrupt_but_a_doubtful_objection_does():
    assert is_mumble(Transcript("An among.", sure=False))
    assert not is_mumble(Transcript("No, wait.", sure=False))
    assert not is_mumble(Transcript("Maria Lopez."))


@pytest.mark.parametrize("deaf", [False, True])
async def test_a_short_quiet_no_is_a_voice_unless_the_kiosk_is_deaf(deaf):
    vad = TwoStageVAD(lambda: deaf)
    vad.set_sample_rate(RATE)
    pcm = bytes(RATE) + (spoken("No.") // 20).tobytes() + bytes(RATE)
    states = [await vad.analyze_audio(pcm[at : at + 640]) for at in range(0, len(pcm), 640)]
    assert states[0] is states[-1] is VADState.QUIET
    assert (VADState.SPEAKING in states) is not deaf


async def test_a_whole_sentence_sounds_more_finished_than_half_of_it_whatever_came_before():
    intonation, sentence = Intonation(), spoken("That must have been a very hard week for you.")
    half, whole = (part.tobytes() + bytes(RATE // 2) for part in (sentence[: len(sentence) // 2], sentence))
    first = await intonation.chance_finished(half)
    assert await intonation.chance_finished(half) == first < await intonation.chance_finished(whole)


def block(level):
    return np.full(320, level, np.int16).tobytes()


@pytest.mark.parametrize(
    ("room", "blocks", "phrase", "threshold"),
    [(500, 300, 8000, 1000), (500, 300, 2000, 500), (5000, 60, 8000, 0), (0, 300, 8000, 0)],
    ids=["babble", "a quiet visitor", "a passing remark", "silence"],
)
def test_only_lasting_talk_raises_the_bar_and_never_above_the_visitor(room, blocks, phrase, threshold):
    background = BackgroundLevel()
    for level in [room] * blocks + [phrase] * 50:
        background.add(block(level))
    assert background.threshold == pytest.approx(threshold, rel=0.01)
