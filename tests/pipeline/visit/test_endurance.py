"""The real pipeline on a simulated sound card, with more than it is usually given."""

import asyncio

import numpy as np

from device.audio.echo import RATE
from pipeline.turns.ear import LONGEST_TURN
from policies.core.state import Expect
from tests.rigs.simulated import next_event, simulated_kiosk
from tests.rigs.soak import soak
from tests.rigs.visitor import spoken


async def test_mixed_visits_leak_no_task_thread_or_descriptor():
    warm, last, endings = await soak(20, warm_up=10)
    assert last[1:] == warm[1:]
    assert sum(endings.values()) == 20
    assert "fault" not in endings


async def test_someone_who_never_stops_talking_is_answered_in_the_end(monkeypatch):
    monkeypatch.setitem(LONGEST_TURN, Expect.REQUEST, 6)
    talk = np.tile(await asyncio.to_thread(spoken, "and then we went on to the next place on the list"), 400)
    async with simulated_kiosk() as kiosk:
        await kiosk.pipeline.wake("button").settled()
        kiosk.card.visitor.write(talk.tobytes(), RATE)
        await next_event(kiosk, "said", complete=True)
        assert kiosk.card.visitor.queued > 0
