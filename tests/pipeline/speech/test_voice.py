import asyncio
import os
import signal

import pytest

from pipeline.engines.engine import EngineFailed, Sound
from pipeline.speech.models import Models
from pipeline.speech.speaking import phrase_cache, piper_process
from pipeline.speech.speaking.phrasing import LONGEST_PHRASE, phrases, speakable
from pipeline.speech.speaking.voice import Voice, piper_name
from policies.core.state import Expect
from tests.rigs import piper_stand_in

pytestmark = pytest.mark.slow

OWN = "en_US-ljspeech-medium"


@pytest.fixture
def problems():
    return []


@pytest.fixture
async def voice(models, tmp_path, problems):
    voice = Voice(Models(tmp_path, models.root, problem=problems.append), OWN)
    yield voice
    await voice.close()


@pytest.fixture
def stand_in(monkeypatch):
    """Piper takes a second to load, and a test of how its process is handled needs no real speech."""
    monkeypatch.setattr(piper_process, "COMMAND", piper_stand_in.COMMAND)


@pytest.fixture
def workers(monkeypatch):
    """Every process that the voice starts."""
    started, start = [], asyncio.create_subprocess_exec

    async def note(*command, **options):
        started.append(await start(*command, **options))
        return started[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", note)
    return started


async def test_a_line_is_understood_and_a_missing_voice_gives_way(voice, recogniser, problems):
    sound = await voice.render("Please call 0161 496 0753 tomorrow.", 16000, "en_US-nobody-medium")
    heard = recogniser.transcribe(sound, Expect.DICTATION).text
    assert "".join(filter(str.isdigit, heard)) == "01614960753"
    assert "en_US-nobody-medium is missing" in problems[0]


async def test_a_process_that_dies_or_hangs_is_replaced(voice, stand_in, workers, monkeypatch):
    await voice.start()
    workers[0].kill()
    async with asyncio.timeout(60):
        while len(workers) < 2:  # before anyone asks for a line
            await asyncio.sleep(0.02)
    assert await voice.render("Good morning.", 16000)

    monkeypatch.setattr(piper_process, "TIMEOUT", 0.2)
    os.kill(workers[1].pid, signal.SIGSTOP)
    assert await voice.render("Good evening.", 16000)
    await voice.close()
    assert len(workers) >= 3 and all(worker.returncode is not None for worker in workers)


async def test_an_abandoned_line_does_not_become_the_sound_of_the_next(voice, stand_in):
    await voice.start()
    abandoned = asyncio.create_task(voice.render("This sentence goes on for a good deal longer.", 16000))
    while not voice._busy.locked():
        await asyncio.sleep(0)
    abandoned.cancel()
    assert len(await voice.render("Hello.", 16000)) < 2 * 16000 * 1.5


async def test_only_warmed_lines_are_stored_and_they_need_no_process(
    voice, stand_in, models, tmp_path, monkeypatch
):
    await voice.warm(["Good morning."])
    warmed = await voice.render("Good morning.", 16000)
    await voice.render("Your name is Ann.", 16000)
    assert len(list((tmp_path / "speech").iterdir())) == 1

    monkeypatch.setattr(piper_process, "COMMAND", ("false",))
    restarted = Voice(Models(tmp_path, models.root), OWN)
    assert len(await restarted.render("Good morning.", 16000)) == len(warmed)
    with pytest.raises(EngineFailed, match="keeps stopping"):
        await restarted.render("Your name is Ann.", 16000)
    await restarted.close()


async def test_a_phrase_that_is_larger_than_the_memory_cache_is_still_spoken(
    stand_in, models, tmp_path, monkeypatch
):
    monkeypatch.setattr(phrase_cache, "MOST_IN_MEMORY", 100)
    voice = Voice(Models(tmp_path, models.root), OWN)
    assert await voice.render("Good morning.", 16000)
    await voice.close()


def test_the_phrases_in_memory_are_bounded_and_the_used_ones_stay():
    recent, sound = phrase_cache.memory_cache(), Sound(bytes(phrase_cache.MOST_IN_MEMORY // 3), 16000)
    for phrase in "abcd":
        recent[OWN, phrase] = sound
        recent.get((OWN, "a"))
    assert [phrase for phrase in "abcd" if recent.get((OWN, phrase))] == ["a", "c", "d"]


def test_the_phrases_on_disk_are_bounded_and_a_cut_one_is_not_played(tmp_path, monkeypatch):
    monkeypatch.setattr(phrase_cache, "MOST_ON_DISK", 2)
    stored = phrase_cache.DiskCache(tmp_path)
    for phrase in "abc":
        stored.put(OWN, phrase, Sound(bytes(1000), 16000))
    stored.prune()
    cut, _ = tmp_path.iterdir()
    os.truncate(cut, 500)
    assert sum(stored.get(OWN, phrase) is not None for phrase in "abc") == 1


def test_a_character_never_has_the_kiosks_voice():
    assert piper_name("", OWN) == OWN
    assert piper_name("Male", "en_US-john-medium") == "en_US-norman-medium"


@pytest.mark.parametrize(
    ("line", "spoken"),
    [
        ("Call 112 now.", "Call one one two now."),
        ("On +31 20 555 0134.", "On plus three one, two zero, five five five, zero one three four."),
        ("At ann.lee2@acme.co.uk.", "At ann dot lee two, at acme dot co dot U K."),
        ("It cost £1,250.50 on 2026-03-14 at 9:30.", "It cost £1,250.50 on 2026-03-14 at 9:30."),
        ("Hello [[həloʊ]] *there*", "Hello həloʊ there"),
    ],
)
def test_numbers_and_addresses_are_spelled_out(line, spoken):
    assert speakable(line) == spoken


def test_a_line_is_cut_so_that_its_first_sound_comes_soon():
    line = "Dr. J. Smith is in. If you like, I can take a message for him and send it now. ..."
    assert phrases(line) == [
        "Dr. J. Smith is in.",
        "If you like,",
        "I can take a message for him and send it now.",
    ]
    endless = "word " * 200
    assert max(map(len, phrases(endless))) <= LONGEST_PHRASE
    assert " ".join(phrases(endless)) == endless.strip()
