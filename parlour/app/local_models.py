"""The device's own three models. One that cannot be loaded is shown as a fault, and stops nothing else."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from parlour.app.hearing import DeviceHearing
from parlour.settings import Settings
from parlour.site.models import model_store
from pipeline.speech.speaking.voice import Voice
from pipeline.stream import Stream
from pipeline.understanding.embeddings import WIDTH, Embedder
from pipeline.understanding.vectors import Embed, Vectors
from pipeline.wake.detectors import Deaf, WakeDetector
from policies.core.errors import OperatorError
from policies.core.reports import Mode

if TYPE_CHECKING:
    from pipeline.voice_pipeline import Ability

MEANWHILE = {
    "recogniser": "Until then the kiosk works by touch and typing alone.",
    "voice": "Until then the kiosk works by touch and typing alone.",
    "embeddings": "Until then the desk answers no listed question, and the booth is closed.",
}


class LocalModels:
    def __init__(self, settings: Settings, stream: Stream) -> None:
        self._loop = asyncio.get_running_loop()
        self._settings = settings
        self._stream = stream
        self._models = model_store(settings, partial(self._report, "models"))
        self.embedder = Embedder(self._models)
        self.voice = Voice(self._models, settings.local.voice)
        self.hearing: DeviceHearing | None = None
        self.missing = set(MEANWHILE)

    @property
    def embed(self) -> Embed:
        return _zero_vectors if "embeddings" in self.missing else self.embedder

    def ability(self, mode: Mode) -> "Ability":
        if mode == "practice" and "embeddings" in self.missing:
            return "none"  # The booth could neither judge a turn nor notice distress.
        # A spoken yes must answer an offer that was heard, so the ear is no use without the voice.
        return "voice" if self.missing.isdisjoint(("recogniser", "voice")) else "touch"

    async def wake_detector(self, settings: Settings) -> WakeDetector:
        if not self.hearing or self.ability(settings.mode) != "voice":
            return Deaf()
        return await asyncio.to_thread(self.hearing.detector, settings, partial(self._report, "wake"))

    async def load(self, *parts: str) -> None:
        """Try those of `parts` that are missing, side by side. With no `parts`, try every missing model."""
        loaders: dict[str, Callable[[], Awaitable[object]]] = {
            "recogniser": self._load_hearing,
            "voice": self.voice.start,
            "embeddings": lambda: asyncio.to_thread(self.embedder, [""]),
        }
        await asyncio.gather(
            *(self._try(part, loaders[part]) for part in self.missing & set(parts or loaders))
        )

    async def _try(self, part: str, load: Callable[[], Awaitable[object]]) -> None:
        try:
            await load()
        except OperatorError as error:
            self.missing.add(part)
            self._stream.problem(part, f"{error} {MEANWHILE[part]}")
        else:
            self.missing.discard(part)
            self._stream.recovered(part)

    async def check_voice(self) -> None:
        """The voice is read again whenever its process restarts, so damage can show long after the start."""
        await self._try("voice", self.voice.start)

    async def _load_hearing(self) -> None:
        self.hearing = await asyncio.to_thread(DeviceHearing, self._settings, self._models)

    def _report(self, part: str, text: str) -> None:
        """Any thread may call this."""
        self._loop.call_soon_threadsafe(self._stream.problem, part, text)


def _zero_vectors(sentences: Sequence[str]) -> Vectors:
    return np.zeros((len(sentences), WIDTH), np.float32)
