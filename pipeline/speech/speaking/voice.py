"""The local engine's voice: Piper, phrase by phrase."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncGenerator, Iterable

import numpy as np
import soxr

from pipeline.engines.engine import EngineFailed, Sound
from pipeline.speech.models import Model, Models
from pipeline.speech.speaking.phrase_cache import DiskCache, memory_cache
from pipeline.speech.speaking.phrasing import pause_after, phrases
from pipeline.speech.speaking.piper_process import PiperProcess
from policies.core.errors import OperatorError

log = logging.getLogger(__name__)

CHARACTER_VOICES = {  # See docs/licences.md before you add one.
    "female": ("en_US-kristin-medium", "en_US-ljspeech-medium"),
    "male": ("en_US-john-medium", "en_US-norman-medium"),
}
LULL = 0.5  # Warming goes on after this many seconds without a live line.
RESTART_PAUSE = 1.0
WARM_UP = "Ready to speak."


def piper_name(wanted: str, own: str) -> str:
    """`wanted` is "female", "male", a Piper name or empty. The first two never get the kiosk's voice."""
    if choices := CHARACTER_VOICES.get(wanted.strip().lower()):
        return next(name for name in choices if name != own)
    return wanted.strip() or own


class Voice:
    def __init__(self, models: Models, name: str) -> None:
        self._models = models
        self._name = piper_name(name, "")
        self._piper = PiperProcess(models)
        self._busy = asyncio.Lock()
        self._rendering: asyncio.Task[Sound] | None = None
        self._keeper: asyncio.Task[None] | None = None
        self._last_live = 0.0
        self._fetches: dict[str, asyncio.Task[bool]] = {}
        self._recent = memory_cache()
        self._stored = DiskCache(models.cache_dir / "speech")

    async def start(self) -> None:
        """Fetch and load the kiosk's own voice. A line asked for meanwhile waits, unless it is stored."""
        try:
            await self._render(self._name, WARM_UP)
        except EngineFailed as error:
            raise OperatorError(str(error)) from error
        self._keeper = self._keeper or asyncio.create_task(self._keep_alive())

    async def speak(self, text: str, voice: str = "") -> AsyncGenerator[Sound, None]:
        """Each phrase is rendered when it is asked for, and starts with the pause that comes before it."""
        name = await self._available(voice)
        pause = 0.0
        for phrase in phrases(text):
            self._last_live = time.monotonic()
            sound = await self._cached(name, phrase) or await self._render(name, phrase)
            self._last_live = time.monotonic()
            yield Sound(bytes(2 * int(pause * sound.rate)) + sound.pcm, sound.rate)
            pause = pause_after(phrase)

    async def render(self, text: str, rate: int, voice: str = "") -> bytes:
        """A whole line at the given rate. Unlike `speak`, it waits for a voice that has to be fetched."""
        await self._fetch(piper_name(voice, self._name))
        sounds = [sound async for sound in self.speak(text, voice)]
        if not sounds:
            return b""
        samples = np.frombuffer(b"".join(sound.pcm for sound in sounds), np.int16)
        return bytes(await asyncio.to_thread(soxr.resample, samples, sounds[0].rate, rate))

    async def warm(self, texts: Iterable[str], voice: str = "") -> None:
        """Render fixed lines in the lulls and keep them on disk. Never give it a visitor's words."""
        name = piper_name(voice, self._name)
        if not await self._fetch(name):
            return
        for phrase in (phrase for text in texts for phrase in phrases(text)):
            if await asyncio.to_thread(self._stored.get, name, phrase):
                continue
            while self._busy.locked() or time.monotonic() - self._last_live < LULL:
                await asyncio.sleep(LULL / 5)
            await asyncio.to_thread(self._stored.put, name, phrase, await self._render(name, phrase))
        await asyncio.to_thread(self._stored.prune)

    async def close(self) -> None:
        tasks = [task for task in (self._keeper, self._rendering, *self._fetches.values()) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._piper.stop()

    async def _keep_alive(self) -> None:
        """Start a dead process again at once, so that the next visitor does not wait for it to load."""
        while True:
            await self._piper.ended()
            log.warning("The speech process stopped, and is started again.")
            with contextlib.suppress(EngineFailed):  # The next line tries again, and reports it.
                await self._render(self._name, WARM_UP)
            await asyncio.sleep(RESTART_PAUSE)

    async def _available(self, voice: str) -> str:
        """Nobody waits for a download: until a voice is here, the kiosk's own stands in."""
        name = piper_name(voice, self._name)
        if name == self._name or await asyncio.to_thread(self._models.has, Model("voice", name)):
            return name
        self._fetch(name)
        return self._name

    def _fetch(self, name: str) -> asyncio.Future[bool]:
        async def fetch() -> bool:
            try:
                await asyncio.to_thread(self._models.path, Model("voice", name))
            except OperatorError as error:
                self._models.problem(f"{error} The kiosk's own voice is used instead.")
                return False
            return True

        if name not in self._fetches:
            self._fetches[name] = asyncio.create_task(fetch())
        return asyncio.shield(self._fetches[name])

    async def _cached(self, name: str, phrase: str) -> Sound | None:
        return self._recent.get((name, phrase)) or await asyncio.to_thread(self._stored.get, name, phrase)

    async def _render(self, name: str, phrase: str) -> Sound:
        """If the caller is cancelled, a phrase that Piper has begun is still finished, and remembered."""
        await self._busy.acquire()
        self._rendering = asyncio.create_task(self._ask_piper(name, phrase))
        self._rendering.add_done_callback(self._rendered)
        return await asyncio.shield(self._rendering)

    def _rendered(self, task: asyncio.Task[Sound]) -> None:
        self._busy.release()
        if not task.cancelled():
            task.exception()  # Otherwise asyncio would log it as unseen, if the caller has gone.

    async def _ask_piper(self, name: str, phrase: str) -> Sound:
        if phrase != WARM_UP and (sound := self._recent.get((name, phrase))):
            return sound  # It was rendered while this request waited for its turn.
        sound = await self._piper.render(name, phrase)
        with contextlib.suppress(ValueError):  # A sound may be larger than the whole cache.
            self._recent[name, phrase] = sound
        return sound
