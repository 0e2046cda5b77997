"""The real pipeline on a simulated sound card, with more than it is usually given."""

import asyncio

import numpy as np
import pytest

from device.audio.samples import RATE
from pipeline.speech.hearing import whisper
from pipeline.speech.speaking import piper_process, voice
from pipeline.turns.ear import LONGEST_TURN
from policies.core.state import Expect
from tests.rigs import piper_stand_in
from tests.rigs.simulated import next_event, simulated_kiosk
from tests.rigs.soak import soak
from tests.rigs.visitor import spoken

pytestmark = pytest.mark.sound


@pytest.fixture
def options(models, tmp_path, monkeypatch):
    """Nobody listens to the kiosk here, so it speaks silence, which must stay out of the real cache."""
    monkeypatch.setattr(piper_process, "COMMAND", piper_stand_in.COMMAND)
    monkeypatch.setattr(voice, "LULL", 0.05)
    monkeypatch.setattr(whisper, "THREADS", 1)
    return {"cache_dir": tmp_path / "cache", "local.models": models.root}


async def test_mixed_visits_leak_no_task_thread_or_descriptor(options, monkeypatch):
    async def real_speech(self, text, *_):  # the synthetic visitor borrows the kiosk's voice
        return (await asyncio.to_thread(spoken, text)).tobytes()

    monkeypatch.setattr(voice.Voice, "render", real_speech)
    warm, last, endings = await soak(20, warm_up=10, options=options)
    assert last[1:] == warm[1:]
    assert sum(endings.values()) == 20
    assert "fault" not in endings


async def test_someone_who_never_stops_talking_is_answered_in_the_end(options, monkeypatch):
    monkeypatch.setitem(LONGEST_TURN, Expect.REQUEST, 6)
    talk = np.tile(await asyncio.to_thread(spoken, "and then we went on to the next place on the list"), 400)
    async with simulated_kiosk(options) as kiosk:
        await kiosk.pipeline.wake("button").settled()
        kiosk.card.visitor.write(talk.tobytes(), RATE)
        await next_event(kiosk, "said", complete=True)
        assert kiosk.card.visitor.queued > 0
