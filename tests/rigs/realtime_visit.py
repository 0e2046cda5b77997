"""A spoken visit in virtual time: the real conductor, policy, engines, SDK and socket, with no sound card."""

import asyncio
import time
from contextlib import asynccontextmanager
from functools import cache

from parlour.app.front_desk.switchboard import DryRun
from parlour.settings.load import load_settings
from parlour.site.booth import make_practice
from pipeline.engines.engine import Sound, Transcript
from pipeline.engines.local import LocalEngine
from pipeline.engines.realtime.account import Account
from pipeline.engines.realtime.engine import RealtimeEngine
from pipeline.stream import Stream
from pipeline.understanding.desk.requests import propose
from pipeline.visit.conductor import Conductor
from pipeline.visit.parts import VisitParts
from scenarios.languages.load import load_languages
from scenarios.phrasebooks import load_phrasebook
from tests.rigs.lobby import make_desk, make_reception
from tests.rigs.realtime_server import KEY, MODELS
from tests.rigs.reports import as_json

LOCAL_RATE = 22050  # tells the local voice from the model's
PAUSE_LAG, LAST_PAUSE = 0.08, 0.22
shared_desk = cache(make_desk)  # as at a kiosk, one desk serves every visit


class LocalVoice:
    async def speak(self, text, voice):
        await asyncio.sleep(0.15)
        yield Sound(bytes(2 * LOCAL_RATE), LOCAL_RATE)


class Speaker:
    """An `Output` that notes when it sounds."""

    def __init__(self):
        self.spans = []  # [start, end]
        self._first = 0
        self._finished = False

    async def begin(self):
        self._first, self._finished = len(self.spans), False

    async def play(self, sound):
        start = max(time.monotonic(), self._end)
        self.spans.append([start, start + len(sound.pcm) / 2 / sound.rate])

    async def finish(self):
        self._finished = True

    async def played(self):
        await asyncio.sleep(self._end - time.monotonic())

    async def stop(self):
        now = time.monotonic()
        self.spans = [[start, min(end, now)] for start, end in self.spans if start <= now]
        played = sum(end - start for start, end in self.spans[self._first :])
        await self.begin()
        return played

    def hold(self, held):
        pass

    @property
    def remaining(self):
        sounded = self._finished and len(self.spans) > self._first
        return max(0, self._end - time.monotonic()) if sounded else None

    @property
    def _end(self):
        return self.spans[-1][1] if self.spans else 0


class Visit:
    def __init__(self, server, mode, policy, understand, account):
        self.server = server
        self.events, self.costs = [], []
        self.speaker, self.stream = Speaker(), Stream()
        self.stream.subscribe(lambda entry: self.events.append(as_json(entry) | {"at": time.monotonic()}))
        usual = {"key": KEY, "url": server.url, "model": MODELS[0], "voice": "marin"}
        account = Account(**usual | account, transcriber="gpt-transcribe", language="English")
        parts = VisitParts(
            mode=mode,
            policy=policy,
            services=DryRun(),
            local=LocalEngine(load_phrasebook(mode), understand, LocalVoice()),
            realtime=RealtimeEngine(account, load_languages(), self.costs.append, spoken=True),
        )
        self.conductor = Conductor(parts, self.speaker, self.stream, source="voice")
        self.quiet_since = time.monotonic()

    @property
    def session(self):
        return self.server.sessions[-1]

    @property
    def gap(self):
        """From the visitor's last sound to the kiosk's next."""
        return next(start for start, _ in self.speaker.spans if start >= self.quiet_since) - self.quiet_since

    @property
    def longest_silence(self):
        """Since the visitor's last sound, and up to the kiosk's last."""
        spans = [span for span in self.speaker.spans if span[1] > self.quiet_since]
        ends = [self.quiet_since, *(end for _, end in spans)]
        return max(start - end for (start, _), end in zip(spans, ends, strict=False))

    def all(self, event, field=None):
        return [entry[field] if field else entry for entry in self.events if entry["event"] == event]

    async def say(self, *turns, **hearing):
        """Speak each turn when the kiosk has finished, and hear it out."""
        for words in turns:
            await self.settled()
            await self.speak(words, **hearing)
        await self.settled()

    async def speak(self, *stretches, on_device=None, device_takes=0, seconds=0.6, **transcriber):
        """One turn, at once, with a short pause after each stretch."""
        turns = self.conductor.turns
        if self.conductor.ended:
            return
        turns.begin(time.monotonic(), may_continue=False)
        for spoken, words in enumerate(stretches, 1):
            turns.resume()
            turns.hear(bytes(2 * round(16000 * seconds)))
            await asyncio.sleep(seconds)
            self.quiet_since = time.monotonic()
            await asyncio.sleep(PAUSE_LAG)
            if self.conductor.ended:
                return
            reading = asyncio.get_running_loop().create_future()
            heard = Transcript(" ".join(stretches[:spoken]) if on_device is None else on_device)
            asyncio.get_running_loop().call_later(device_takes, reading.set_result, heard)
            self.server.hears(words, **transcriber)
            turns.pause(reading)
            await asyncio.sleep(LAST_PAUSE)
        turns.end(self.quiet_since)

    async def settled(self):
        await asyncio.sleep(0.01)
        await self.conductor.settled(short_waits=True)

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await asyncio.sleep(0.01)


@asynccontextmanager
async def visit_to(server, mode, policy, understand=None, **account):
    server.heard.clear()
    visit = Visit(server, mode, policy, understand, account)
    running = asyncio.create_task(visit.conductor.run())
    try:
        yield visit
    finally:
        visit.conductor.leave("left")
        await running


def desk_visit(server, embed, *, yes_button=False, **account):
    desk, languages = shared_desk(embed, numbers=frozenset()), load_languages()
    policy = make_reception(desk, yes_button=yes_button)

    def understand(text, speech):
        return propose(text, speech, desk, languages, embed)

    return visit_to(server, "reception", policy, understand, **account)


def booth(embed):
    return make_practice(load_settings(None, {"mode": "practice", "practice.scenario": "parent"}), embed)
