"""What a running kiosk does by itself: it follows its files, mends its models and readies the next visit."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from parlour.app.local_models import LocalModels
from parlour.app.prerender import render_ahead
from parlour.app.visit_factory import VisitFactory
from parlour.background import Background
from pipeline.speech.release_memory import give_back_memory
from policies.core.errors import OperatorError
from policies.core.reports import Reloaded, Report, VisitEnded

if TYPE_CHECKING:
    from pipeline.voice_pipeline import VoicePipeline

REFRESH_SECONDS: float = 1
MENDING_SECONDS: float = 60


class Upkeep:
    def __init__(self, models: LocalModels, pipeline: "VoicePipeline", factory: VisitFactory) -> None:
        self._models = models
        self._pipeline = pipeline
        self._tasks = Background()
        self.use(factory, set(models.missing))

    def use(self, factory: VisitFactory, missing: set[str]) -> None:
        """`missing` names the models that the factory had to be made without."""
        self._factory, self._doing_without = factory, missing

    def start(self, reload: Callable[[], Awaitable[None]]) -> None:
        self._reload = reload
        self._tasks.start(self._follow_files())
        self._tasks.start(self._mend_models())
        self._preparing = self._tasks.start(self._prepare())

    async def close(self) -> None:
        await self._tasks.finish(0)

    def note(self, report: Report) -> None:
        if isinstance(report, Reloaded):
            self._preparing.cancel()
            self._preparing = self._tasks.start(self._prepare())
        elif isinstance(report, VisitEnded):
            self._tasks.start(asyncio.to_thread(give_back_memory))
            if report.reason == "fault":
                self._tasks.start(self._take_up_models(self._models.check_voice))

    async def _prepare(self) -> None:
        """This work makes the first visit quick, but need not delay the start."""
        if self._factory.settings.mode == "practice":
            await self._pipeline.expect_stories()
        await asyncio.to_thread(give_back_memory)
        if "voice" not in self._models.missing:
            await render_ahead(self._models.voice, self._factory.settings, self._factory.desk)

    async def _follow_files(self) -> None:
        while True:
            await asyncio.sleep(REFRESH_SECONDS)
            await self._factory.refresh()

    async def _mend_models(self) -> None:
        """The network may come back, or the operator may fill the models' folder."""
        while True:
            await asyncio.sleep(MENDING_SECONDS)
            if self._doing_without:
                await self._take_up_models(self._models.load)

    async def _take_up_models(self, attempt: Callable[[], Awaitable[None]]) -> None:
        await attempt()
        if self._models.missing != self._doing_without:
            await self._pipeline.vacant()
            with suppress(OperatorError):  # The reload has reported it.
                await self._reload()
