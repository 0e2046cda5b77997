"""The conductor with the real policies, and an engine that speaks before its transcript arrives."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

from parlour.app.front_desk.switchboard import DryRun
from parlour.app.visit_factory import VisitFactory
from parlour.settings.load import load_settings
from pipeline.audio.output import NoOutput
from pipeline.engines.engine import Transcript
from pipeline.stream import Stream
from pipeline.visit.conductor import Conductor
from policies.core.proposals import LookUp, UpdateProgress
from tests.rigs.early_engine import EarlyEngine
from tests.rigs.reports import collect

REQUEST = "I have come for Maria Lopez."


class Visit:
    def __init__(self, conductor, events):
        self.conductor, self.events = conductor, events

    async def speak(self, text):
        words = asyncio.get_running_loop().create_future()
        words.set_result(Transcript(text))
        turns, now = self.conductor.turns, asyncio.get_running_loop().time
        heard = len(self.all("heard"))
        turns.begin(now(), may_continue=False)
        turns.pause(words)
        turns.end(now())
        while len(self.all("heard")) == heard:
            await asyncio.sleep(0.01)
        await self.conductor.settled()

    def all(self, event):
        return [entry for entry in self.events if entry["event"] == event]


@asynccontextmanager
async def visit_with(engine, embed, **options):
    stream = Stream()
    events = collect(stream)
    factory = await VisitFactory.load(load_settings(None, options), stream, embed, live=False)
    parts = replace(factory.parts("voice", DryRun(), None), realtime=engine)
    conductor = Conductor(parts, NoOutput(), stream, source="voice", patient=True)
    running = asyncio.create_task(conductor.run())
    await conductor.settled()
    yield Visit(conductor, events)
    await conductor.settled(short_waits=True)
    conductor.leave("left")
    await running


async def test_an_early_engine_completes_a_transfer(embed):
    engine = EarlyEngine({REQUEST: LookUp("Maria Lopez")})
    async with visit_with(engine, embed) as visit:
        engine.order.clear()
        await visit.speak(REQUEST)
        assert engine.order[0] == "spoke"
        assert [offer["to"] for offer in visit.all("offer")] == ["Maria Lopez"]

        engine.order.clear()
        await visit.speak("Yes, please.")
        assert engine.order[0] == "transcribed", "the answer to an offer is judged before anything is said"
    assert [transfer["to"] for transfer in visit.all("transfer")] == ["Maria Lopez"]


async def test_an_early_engine_completes_a_practice(embed):
    turns = [
        "I can see how upsetting this has been.",
        "What happened at the last meeting?",
        "So nothing has changed since you first came to us.",
        "I will ring you on Friday with a plan.",
    ]
    engine = EarlyEngine({turn: UpdateProgress(job, turn) for job, turn in enumerate(turns, 1)})
    async with visit_with(engine, embed, **{"mode": "practice", "practice.scenario": "parent"}) as visit:
        for turn in turns:
            engine.order.clear()
            await visit.speak(turn)
            assert engine.order[0] == "spoke"
    assert [step["jobs"] for step in visit.all("progress") if step["jobs"]] == [1, 2, 3, 4]
    assert visit.all("review")[0]["live"] == 4


async def test_typing_does_not_hold_up_a_pending_yes(embed):
    async with visit_with(None, embed) as visit:
        await visit.speak(REQUEST)
        visit.conductor.wait_longer(3600)
        visit.conductor.press("yes", visit.conductor.state.question)
        await asyncio.wait_for(visit.conductor.settled(short_waits=True), 30)
    assert visit.all("transfer")


async def test_a_broken_subscriber_does_not_stop_a_visit(embed):
    async with visit_with(None, embed) as visit:
        visit.conductor._stream.subscribe(lambda entry: 1 / 0)
        await visit.speak(REQUEST)
    assert visit.all("offer")
