"""The running kiosk: it wires every part to one event stream, starts them in order, and reloads them."""

import asyncio
import importlib
from collections.abc import Mapping
from contextlib import AsyncExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from device.audio.soundcard import Duplex
from parlour.app.front_desk.announcer import Announcer
from parlour.app.local_models import LocalModels
from parlour.app.monitoring import Monitor
from parlour.app.realtime import preload
from parlour.app.upkeep import Upkeep
from parlour.app.visit_factory import VisitFactory
from parlour.app.visit_services import VisitServices
from parlour.background import Background
from parlour.settings import Settings
from parlour.settings.load import load_settings
from parlour.site.engine_choice import engine_name
from pipeline.engines.engine import Transcript
from pipeline.stream import Stream
from pipeline.understanding.desk.known_desk import KnownDesk
from pipeline.visit.parts import VisitParts
from policies.core.errors import OperatorError
from policies.core.reports import EngineName, MoneySpent, Reloaded, Report, Source
from policies.core.state import Expect

if TYPE_CHECKING:
    from pipeline.voice_pipeline import VoicePipeline

READ_AT_START = ("state_dir", "cache_dir", "local", "pins")
CAP_REACHED = "Today's cap (realtime.daily_dollars) is reached, so the local engine is talking."


class Kiosk:
    """Make it on the event loop. The attributes that are declared here exist once it has been loaded."""

    pipeline: "VoicePipeline"
    monitor: Monitor
    announcer: Announcer
    _factory: VisitFactory
    _upkeep: Upkeep

    def __init__(self, settings: Settings, options: Mapping[str, object], card: Duplex) -> None:
        """`options` come from the command line, and outrank the settings file even after a reload."""
        self.settings = self._started_with = settings
        self.options = options
        self.card = card
        self.stream = Stream()
        self.stream.subscribe(self._follow)
        self.models = LocalModels(settings, self.stream)
        self.voice = self.models.voice
        self.services = VisitServices(settings, self.stream, lambda: self.desk.fallback)
        self.records, self.lobby = self.services.records, self.services.switchboard.lobby
        self._tasks = Background()
        self._reloading = asyncio.Lock()

    @property
    def desk(self) -> KnownDesk:
        return self._factory.desk

    @property
    def engine_name(self) -> EngineName:
        """The engine that the next visit will use."""
        return self._factory.engine if self._may_spend() else "local"

    async def load(self, parts: AsyncExitStack) -> None:
        """Make every part, and leave their closing to `parts`."""
        parts.push_async_callback(self.voice.close)
        await self._load_slow_parts()
        from pipeline.voice_pipeline import VoicePipeline

        self.card.playback.volume = self.settings.audio.volume / 100
        self.pipeline = VoicePipeline(
            card=self.card,
            detector=await self.models.wake_detector(self.settings),
            recognise=self._recognise,
            parts=self._visit_parts,
            stream=self.stream,
        )
        self.pipeline.set_ability(self.models.ability(self.settings.mode))
        parts.callback(lambda: self.pipeline.gate.detector.close())
        self.monitor = Monitor(self.settings, self.stream)
        parts.push_async_callback(self.monitor.close)
        self.announcer = Announcer(self.lobby, self.pipeline, self.stream, self.voice)
        self._upkeep = Upkeep(self.models, self.pipeline, self._factory)
        await self.services.open()
        parts.push_async_callback(self.services.close)
        await self._connect()

    async def start(self, parts: AsyncExitStack) -> None:
        """Begin to listen."""
        await parts.enter_async_context(self.pipeline.running())
        self._upkeep.start(self.reload)
        parts.push_async_callback(self._upkeep.close)
        parts.callback(self.stream.subscribe(self._upkeep.note))
        self._tasks.start(self.announcer.run())
        parts.push_async_callback(self._tasks.finish, 0)

    async def reload(self, file: Path | None = None) -> None:
        """Take up changed settings and files. If they are broken, keep the old ones, and raise."""
        missing = set(self.models.missing)
        try:
            settings = await asyncio.to_thread(load_settings, file or self.settings.file, self.options)
            factory = await VisitFactory.load(
                settings, self.stream, self.models.embed, live=True, earlier=self._factory
            )
            await asyncio.to_thread(_import_pipeline, settings)
            detector, ability = None, self.models.ability(settings.mode)
            changed = settings.wake != self.settings.wake or ability != self.pipeline.ability
            if changed or "wake" in self.stream.problems:
                self.stream.recovered("wake")
                detector = await self.models.wake_detector(settings)
        except OperatorError as error:
            self.stream.problem("settings", f"{error} The last good settings stay in use.")
            raise
        self.settings, self._factory = settings, factory
        self._upkeep.use(factory, missing)
        self.card.playback.volume = settings.audio.volume / 100
        if detector:
            self.pipeline.gate.replace_detector(detector)
        self.pipeline.set_ability(ability)
        fixed = [key for key in READ_AT_START if getattr(settings, key) != getattr(self._started_with, key)]
        if fixed:
            self.stream.problem("settings", f"Restart Parlour to apply the change to {' and '.join(fixed)}.")
        else:
            self.stream.recovered("settings")
        finishing = self._tasks.start(self._finish_reload_between_visits())
        if not self.pipeline.conductor:
            await asyncio.shield(finishing)

    async def _finish_reload_between_visits(self) -> None:
        async with self._reloading:
            await self.pipeline.vacant()
            await self.services.follow(self.settings)
            await self._connect()
            self.stream.publish(Reloaded())

    async def _load_slow_parts(self) -> None:
        async def load_factory() -> None:
            await self.models.load("embeddings")
            self._factory = await VisitFactory.load(self.settings, self.stream, self.models.embed, live=True)

        try:
            async with asyncio.TaskGroup() as side_by_side:
                side_by_side.create_task(self.models.load("voice", "recogniser"))
                side_by_side.create_task(load_factory())
                side_by_side.create_task(asyncio.to_thread(_import_pipeline, self.settings))
        except* OperatorError as errors:
            raise errors.exceptions[0] from None

    async def _connect(self) -> None:
        await self.services.connect_phone(self.settings, self.pipeline.gate, self.voice)
        await self.monitor.follow(self.settings)
        if self.settings.mode == "reception" and self.settings.file and not self.settings.desk.directory:
            self.stream.problem("setup", "This desk has no staff yet. Set it up in the console.")
        else:
            self.stream.recovered("setup")

    def _visit_parts(self, source: Source) -> VisitParts:
        if self._may_spend():
            self.stream.recovered("spending")
        else:
            self.stream.problem("spending", CAP_REACHED)
        return self._factory.parts(
            source,
            self.services.switchboard,
            self.voice if self.pipeline.ability == "voice" else None,
            may_spend=self._may_spend(),
            has_screen=self.lobby.open_pages["kiosk"] > 0,
        )

    def _follow(self, report: Report) -> None:
        """A charge during a visit that is still online shows that the realtime engine works again."""
        conductor = self.pipeline.conductor if isinstance(report, MoneySpent) else None
        if conductor and conductor.engine.online:
            self.stream.recovered("realtime")

    def _may_spend(self) -> bool:
        if self._factory.engine == "local":
            return True
        return self.records.journal.spent_today() < self.settings.realtime.daily_dollars

    def _recognise(self, pcm: bytes, expects: Expect, after_wake: bool) -> Transcript:
        directory = self.desk.directory if self.settings.mode == "reception" else None
        assert self.models.hearing, "the gate stays closed without it"
        return self.models.hearing.recognise(
            pcm, expects, directory, self.settings.wake.phrase if after_wake else ""
        )


def _import_pipeline(settings: Settings) -> None:
    """This comes before any visit, because the OpenAI SDK's import fails if two threads run it at once."""
    importlib.import_module("pipeline.voice_pipeline")
    if engine_name(settings) == "realtime":
        preload()
