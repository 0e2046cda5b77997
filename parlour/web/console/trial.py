"""Trying a scenario in a typed chat, saved or not. It has a stream of its own, apart from the kiosk's."""

import asyncio
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from aiohttp import web

from parlour.app.kiosk import Kiosk
from parlour.app.typed_visit import TypedVisit
from parlour.background import Background
from parlour.web.console.context import kiosk_of
from parlour.web.console.scenarios import scenario_text
from parlour.web.live import follow
from pipeline.stream import Stream
from policies.core.errors import OperatorError
from policies.core.reports import (
    LineSaid,
    MoneySpent,
    ProgressMade,
    Report,
    ReviewGiven,
    ScenarioBegan,
    TurnHeard,
    TurnRefused,
)

routes = web.RouteTableDef()


@dataclass(frozen=True)
class DraftAdvice(Report, event="advice"):
    text: str


@dataclass(frozen=True)
class TrialOver(Report, event="over"):
    text: str


SHOWN = (
    DraftAdvice,
    ScenarioBegan,
    TurnHeard,
    TurnRefused,
    LineSaid,
    ProgressMade,
    ReviewGiven,
    TrialOver,
)
TURNS_AHEAD = 10


@routes.get("/scenarios/trial")
async def trial(request: web.Request) -> web.WebSocketResponse:
    """The page sends its form, and then each turn as a string."""
    stream, playing = Stream(), Background()
    inbox: asyncio.Queue[Any] = asyncio.Queue(TURNS_AHEAD)

    def receive(message: Any) -> None:
        with suppress(asyncio.QueueFull):
            inbox.put_nowait(message)

    async def play() -> None:
        outcome = "The chat failed. The kiosk's log has the details."
        try:
            await _play(kiosk_of(request), inbox, stream)
            outcome = "The chat has ended."
        except OperatorError as error:
            outcome = str(error)
        finally:
            stream.publish(TrialOver(outcome))

    async def present(report: Report) -> dict[str, Any]:
        return report.as_json()

    playing.start(play())
    try:
        return await follow(
            request,
            stream,
            wanted=lambda report: isinstance(report, SHOWN),
            first=(),
            present=present,
            receive=receive,
        )
    finally:
        await playing.finish(0)


async def _play(kiosk: Kiosk, inbox: asyncio.Queue[Any], page: Stream) -> None:
    form = await inbox.get()
    if not isinstance(form, dict) or not all(isinstance(value, str) for value in form.values()):
        raise OperatorError("That is not the scenario form.")
    text, advice = await asyncio.to_thread(scenario_text, kiosk.settings, form)
    page.publish(DraftAdvice(advice))

    def relay(report: Report) -> None:
        # Its cost counts towards the kiosk's daily limit.
        stream = kiosk.stream if isinstance(report, MoneySpent) else page
        stream.publish(report)

    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "draft.yaml")
        await asyncio.to_thread(draft.write_text, text, encoding="utf-8")
        practice = kiosk.settings.practice.model_copy(update={"scenario": str(draft), "difficulty": None})
        changes = {"mode": "practice", "engine": kiosk.engine_name, "practice": practice}
        visit = TypedVisit(kiosk.settings.model_copy(update=changes), kiosk.models.embedder)
        visit.stream.subscribe(relay)
        async with visit:
            while not visit.ended:
                await visit.say(str(await inbox.get()))
