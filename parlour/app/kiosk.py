"""The running kiosk: every part, wired to one event stream, started in order and kept up to date."""

import asyncio
import importlib
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from device.audio.echo import RATE
from device.audio.soundcard import Duplex
from parlour.app.announcer import Announcer
from parlour.app.local_models import LocalModels
from parlour.app.monitoring import Monitor
from parlour.app.phone import make_phone, phone_settings
from parlour.app.realtime import preload
from parlour.app.rendering import render_ahead
from parlour.app.switchboard import PhoneLine, Switchboard
from parlour.app.visit_factory import VisitFactory, engine_name
from parlour.app.visit_services import VisitServices
from parlour.background import Background
from parlour.records import Records
from parlour.settings import Settings
from parlour.settings.load import load_settings
from parlour.site.booth import load_menu
from pipeline.engines.engine import EngineFailed, Transcript
from pipeline.speech.release_memory import give_back_memory
from pipeline.stream import Stream
from pipeline.understanding.desk.known_desk import KnownDesk
from pipeline.visit.parts import VisitParts
from pipeline.wake.detectors import Deaf, WakeDetector
from policies.core.errors import OperatorError
from policies.core.reports import EngineName, MoneySpent, Reloaded, Report, Source, VisitEnded
from policies.core.state import Expect

if TYPE_CHECKING:
    from device.phone.sip_phone import Phone
    from pipeline.voice_pipeline import VoicePipeline
    from policies.practice.scenario import Scenario

REFRESH_SECONDS = 1
MENDING_SECONDS: float = 60
SILENT_DECIBELS = -70
READ_AT_START = ("state_dir", "cache_dir", "local", "pins")


class Kiosk:
    """Made on the event loop. What is declared here exists once it is loaded."""

    pipeline: "VoicePipeline"
    monitor: Monitor
    announcer: Announcer
    _factory: VisitFactory

    def __init__(self, settings: Settings, options: Mapping[str, object], card: Duplex) -> None:
        """`options` are the command line's, which outrank the file also after a reload."""
        self.settings = self._started_with = settings
        self.options = options
        self.card = card
        self.stream = Stream()
        self._loop = asyncio.get_running_loop()
        self.models = LocalModels(settings, self.stream, self._reporter("models"))
        self.voice = self.models.voice
        self.stream.subscribe(self._follow)
        self.services = VisitServices(settings, self.stream, lambda: self.desk.fallback)
        self._doing_without: set[str] = set()  # the models that were missing when the parts were last made
        self._phone_settings: tuple[object, ...] = ()
        self._chores = Background()
        self._rendering = Background()
        self._reloading = asyncio.Lock()

    @property
    def desk(self) -> KnownDesk:
        return self._factory.desk

    @property
    def menu(self) -> "Sequence[Scenario]":
        """Reads the scenario files."""
        return load_menu(self.settings)

    @property
    def mic_level(self) -> float | None:
        """From 0 to 1, on a scale of decibels."""
        level = self.card.level
        return None if level is None else max(0.0, 1 - level / SILENT_DECIBELS)

    @property
    def engine_name(self) -> EngineName:
        """The engine of the next visit."""
        return self._factory.engine if self._may_spend() else "local"

    @property
    def phone(self) -> "Phone | None":
        return self.switchboard.line.phone if self.switchboard.line else None

    @property
    def records(self) -> Records:
        return self.services.records

    @property
    def switchboard(self) -> Switchboard:
        return self.services.switchboard

    async def load(self, parts: AsyncExitStack) -> None:
        """Make every part, and leave their closing to `parts`."""
        parts.push_async_callback(self.voice.close)
        await self._load_models()
        parts.callback(lambda: self.pipeline.gate.detector.close())
        self.monitor = Monitor(self.settings, self.stream)
        parts.push_async_callback(self.monitor.close)
        self.announcer = Announcer(self.switchboard.lobby, self.pipeline, self.stream, self._render)
        await self.services.open()
        parts.push_async_callback(self.services.close)
        await self._connect()

    async def start(self, parts: AsyncExitStack) -> None:
        """Begin to listen."""
        await parts.enter_async_context(self.pipeline.running())
        parts.push_async_callback(self._rendering.finish, 0)
        parts.push_async_callback(self._chores.finish, 0)
        self._chores.start(self._follow_files())
        self._chores.start(self._mend_models())
        self._chores.start(self.announcer.run())
        self._rendering.start(self._prepare())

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
                detector = await self._detector(settings)
        except OperatorError as error:
            self.stream.problem("settings", f"{error} The last good settings stay in use.")
            raise
        self.settings, self._factory, self._doing_without = settings, factory, missing
        self.card.playback.volume = settings.audio.volume / 100
        if detector:
            self.pipeline.gate.replace_detector(detector)
        self.pipeline.set_ability(ability)
        if fixed := [
            key for key in READ_AT_START if getattr(settings, key) != getattr(self._started_with, key)
        ]:
            self.stream.problem("settings", f"Restart Parlour to apply the change to {' and '.join(fixed)}.")
        else:
            self.stream.recovered("settings")
        following = self._chores.start(self._follow_between_visits())
        if not self.pipeline.conductor:
            await asyncio.shield(following)

    async def _load_models(self) -> None:
        """The slow parts load side by side."""
        settings = self.settings

        async def load_factory() -> VisitFactory:
            await self.models.load("embeddings")
            return await VisitFactory.load(settings, self.stream, self.models.embed, live=True)

        async with _first_error(), asyncio.TaskGroup() as loading:
            loading.create_task(self.models.load("voice", "recogniser"))
            factory = loading.create_task(load_factory())
            loading.create_task(asyncio.to_thread(_import_pipeline, settings))
        from pipeline.voice_pipeline import VoicePipeline

        self._factory, self._doing_without = factory.result(), set(self.models.missing)
        self.card.playback.volume = settings.audio.volume / 100
        self.pipeline = VoicePipeline(
            card=self.card,
            detector=await self._detector(settings),
            recognise=self._recognise,
            parts=self._visit_parts,
            stream=self.stream,
        )
        self.pipeline.set_ability(self.models.ability(settings.mode))

    async def _detector(self, settings: Settings) -> WakeDetector:
        if not self.models.hearing or self.models.ability(settings.mode) != "voice":
            return Deaf()
        return await asyncio.to_thread(self.models.hearing.detector, settings, self._reporter("wake"))

    async def _connect(self) -> None:
        """A phone that works and has not changed is left alone: it may be reading out an emergency."""
        wanted = phone_settings(self.settings)
        if wanted != self._phone_settings or "phone" in self.stream.problems:
            self._phone_settings, phone = wanted, make_phone(self.settings, self.stream)
            render = partial(self.voice.render, rate=RATE)
            await self.services.use_line(PhoneLine(phone, self.pipeline.gate, render) if phone else None)
        await self.monitor.follow(self.settings)
        if self.settings.mode == "reception" and self.settings.file and not self.settings.desk.directory:
            self.stream.problem("setup", "This desk has no staff yet. Set it up in the console.")
        else:
            self.stream.recovered("setup")

    async def _follow_between_visits(self) -> None:
        async with self._reloading:
            await self.pipeline.vacant()
            await self.services.follow(self.settings)
            await self._connect()
            self.stream.publish(Reloaded())
            await self._rendering.finish(0)
            self._rendering.start(self._prepare())

    async def _prepare(self) -> None:
        """What makes the first visit quick, but need not delay the start."""
        if self.settings.mode == "practice":
            await self.pipeline.expect_stories()
        await asyncio.to_thread(give_back_memory)
        if "voice" not in self.models.missing:
            await render_ahead(self.voice, self.settings, self.desk)

    async def _follow_files(self) -> None:
        while True:
            await asyncio.sleep(REFRESH_SECONDS)
            await self._factory.refresh()

    async def _mend_models(self) -> None:
        """The network may come back, or the operator may fill the models' folder."""
        while True:
            await asyncio.sleep(MENDING_SECONDS)
            if self._doing_without:
                await self._take_up_models(self.models.load)

    async def _take_up_models(self, attempt: Callable[[], Awaitable[None]]) -> None:
        await attempt()
        if self.models.missing != self._doing_without:
            await self.pipeline.vacant()
            with suppress(OperatorError):  # it has been reported
                await self.reload()

    async def _render(self, text: str) -> bytes:
        try:
            return await self.voice.render(text, RATE)
        except EngineFailed:
            return b""

    def _visit_parts(self, source: Source) -> VisitParts:
        if self._may_spend():
            self.stream.recovered("spending")
        else:
            self.stream.problem(
                "spending", "Today's cap (realtime.daily_dollars) is reached, so the local engine is talking."
            )
        return self._factory.parts(
            source,
            self.switchboard,
            self.voice if self.pipeline.ability == "voice" else None,
            may_spend=self._may_spend(),
            has_screen=self.switchboard.lobby.open_pages["kiosk"] > 0,
        )

    def _follow(self, report: Report) -> None:
        if (
            isinstance(report, MoneySpent)
            and self.pipeline.conductor
            and self.pipeline.conductor.engine.online
        ):
            self.stream.recovered("realtime")
        elif isinstance(report, VisitEnded):
            self._chores.start(asyncio.to_thread(give_back_memory))
            if report.reason == "fault":
                self._chores.start(self._take_up_models(self.models.check_voice))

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

    def _reporter(self, part: str) -> Callable[[str], None]:
        """A way for any thread to report a problem."""

        def report(text: str) -> None:
            self._loop.call_soon_threadsafe(self.stream.problem, part, text)

        return report


def _import_pipeline(settings: Settings) -> None:
    """Before any visit can need it: the SDK's import fails if two threads run it at once."""
    importlib.import_module("pipeline.voice_pipeline")
    if engine_name(settings) == "realtime":
        preload()


@asynccontextmanager
async def _first_error() -> AsyncIterator[None]:
    try:
        yield
    except* OperatorError as errors:
        raise errors.exceptions[0] from None
