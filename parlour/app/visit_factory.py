"""Puts together who takes part in a visit: the policy, the engines and the reviewer."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from parlour.app.realtime import realtime_engine
from parlour.app.reviewer import make_reviewer
from parlour.settings import Settings
from parlour.site.booth import make_practice
from parlour.site.desk import DeskSource
from parlour.site.engine_choice import engine_name
from pipeline.engines.local import LocalEngine, Understand
from pipeline.stream import Stream
from pipeline.understanding.desk.gist import gist
from pipeline.understanding.desk.known_desk import KnownDesk
from pipeline.understanding.desk.reader import DeskReader
from pipeline.understanding.desk.requests import propose
from pipeline.understanding.reader import ReadingPolicy
from pipeline.understanding.vectors import Embed
from pipeline.visit.parts import VisitParts, new_visit_id
from pipeline.visit.services import Services
from policies.core.policy import Policy
from policies.core.reports import MoneySpent, Source
from policies.reception.policy import Reception
from scenarios.languages.load import load_cues, load_languages
from scenarios.phrasebooks import load_phrasebook

if TYPE_CHECKING:
    from pipeline.speech.speaking.voice import Voice

BY_HAND = ("touch", "typed")
BY_HAND_PATIENCE = 4  # Reading and typing take longer than listening and speaking.


class VisitFactory:
    """All that one set of settings leads to. Make it with `load`."""

    desk: KnownDesk

    def __init__(self, settings: Settings, stream: Stream, embed: Embed, *, live: bool) -> None:
        self.settings = settings
        self.engine = engine_name(settings)
        self._stream = stream
        self._embed = embed
        self._desk_source = DeskSource(settings, embed, stream, live=live)
        self._booth: Policy[Any] | None = None

    @classmethod
    async def load(
        cls,
        settings: Settings,
        stream: Stream,
        embed: Embed,
        *,
        live: bool,
        earlier: "VisitFactory | None" = None,
    ) -> "VisitFactory":
        """A file that cannot be read is taken from the `earlier` factory."""
        factory = cls(settings, stream, embed, live=live)
        if earlier:
            factory._desk_source.inherit(earlier._desk_source)
        await asyncio.to_thread(factory._load)
        return factory

    async def refresh(self) -> None:
        """Take up edits to the staff and the answers. A visit keeps the desk that it began with."""
        self.desk = await asyncio.to_thread(self._desk_source.current)

    def parts(
        self,
        source: Source,
        services: Services,
        voice: "Voice | None",
        *,
        may_spend: bool = True,
        has_screen: bool = False,
    ) -> VisitParts:
        settings = self.settings
        desk = self.desk if voice else replace(self.desk, numbers=frozenset())  # A call needs a voice.
        policy, understand = (self._booth, None) if self._booth else self._reception(desk, source, has_screen)
        online = self.engine == "realtime" and may_spend
        visit = new_visit_id()

        def spent(dollars: float) -> None:
            self._stream.publish(MoneySpent(dollars, visit=visit))

        return VisitParts(
            visit=visit,
            mode=settings.mode,
            policy=policy,
            services=services,
            local=LocalEngine(load_phrasebook(settings.mode), understand, voice),
            realtime=(
                realtime_engine(settings, load_languages(), spent, spoken=voice is not None)
                if online
                else None
            ),
            reviewer=make_reviewer(settings, spent) if online else None,
        )

    def _load(self) -> None:
        load_languages().prepare()
        load_cues().prepare()
        load_phrasebook(self.settings.mode)
        self.desk = self._desk_source.current()
        if self.settings.mode == "practice":
            self._booth = make_practice(self.settings, self._embed)
        gist("", self._embed)  # Otherwise the first visitor would wait for the model to load.

    def _reception(self, desk: KnownDesk, source: Source, has_screen: bool) -> tuple[Policy[Any], Understand]:
        languages, limits = load_languages(), self.settings.limits
        policy = Reception(
            desk,
            visit_seconds=limits.reception_minutes * 60,
            silence_seconds=limits.silence_seconds * (BY_HAND_PATIENCE if source in BY_HAND else 1),
            yes_button=has_screen or self.settings.pins.yes is not None,
            half_duplex=self.settings.audio.half_duplex,
        )
        understand = partial(propose, desk=desk, languages=languages, embed=self._embed)
        return ReadingPolicy(DeskReader(desk, languages), policy), understand
