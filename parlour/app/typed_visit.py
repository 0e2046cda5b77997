"""One visit by typing, with the same conductor, policies and engines as a spoken one."""

import asyncio
from contextlib import AsyncExitStack
from typing import Self

from parlour.app.front_desk.switchboard import DryRun
from parlour.app.visit_factory import VisitFactory
from parlour.app.visit_services import VisitServices
from parlour.settings import Settings
from pipeline.audio.output import NoOutput
from pipeline.stream import Stream
from pipeline.understanding.vectors import Embed
from pipeline.visit.conductor import Conductor
from pipeline.visit.services import Services


class TypedVisit:
    """Subscribe to `stream` before entering, to hear the greeting. Leaving the block is walking away."""

    def __init__(self, settings: Settings, embed: Embed, *, live: bool = False) -> None:
        """Only a `live` visit alerts anyone or stores anything."""
        self.stream = Stream()
        self._settings = settings
        self._embed = embed
        self._live = live
        self._parts = AsyncExitStack()

    async def __aenter__(self) -> Self:
        factory = await VisitFactory.load(self._settings, self.stream, self._embed, live=self._live)
        services: Services = DryRun()
        if self._live:
            live = VisitServices(self._settings, self.stream, lambda: factory.desk.fallback)
            await live.open()
            self._parts.push_async_callback(live.close)
            services = live.switchboard
        parts = factory.parts("typed", services, voice=None)
        self._conductor = Conductor(parts, NoOutput(), self.stream, source="typed", patient=True)
        self.finished = asyncio.create_task(self._conductor.run())
        await self._conductor.settled()
        return self

    async def __aexit__(self, error: type[BaseException] | None, *_: object) -> None:
        async with self._parts:
            if error is None:
                await self._conductor.settled(short_waits=True)
            self._conductor.leave("left")
            await self.finished

    @property
    def ended(self) -> bool:
        return self._conductor.ended

    async def say(self, text: str) -> None:
        """Returns when the kiosk has answered."""
        if text.strip():
            self._conductor.type_in(text)
            await self._conductor.settled()
