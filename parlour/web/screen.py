"""The kiosk page. It follows the event stream, and its touches go the same way as a voice."""

import asyncio
import secrets
import time
from collections.abc import Mapping
from typing import Any

from aiohttp import web

from parlour.app.kiosk import Kiosk
from parlour.site.booth import load_menu
from parlour.web.addresses import network_console
from parlour.web.live import follow
from parlour.web.pages import page
from parlour.web.takeaway import qr_code, takeaway
from parlour.web.wording import Wording
from pipeline.visit.visitor_turns import MAX_TYPED_CHARACTERS, TOO_LONG
from policies.core.reports import (
    Announcement,
    Captioned,
    Cleared,
    EmergencyReported,
    ErasureAsked,
    LineSaid,
    ProgressMade,
    QuestionChanged,
    Recovered,
    Reloaded,
    Report,
    ReviewGiven,
    ScenarioBegan,
    StateChanged,
    TransferBegan,
    TransferOutcome,
    TurnHeard,
    TurnRefused,
    VisitEnded,
    VisitStarted,
)

BOARD_SECONDS = 60  # News stays up long enough for someone to get up, walk over and read it.
SHOWN = (
    VisitStarted, TurnHeard, TurnRefused, Captioned, LineSaid, QuestionChanged, Cleared, TransferBegan,
    TransferOutcome, EmergencyReported, ScenarioBegan, ProgressMade, ReviewGiven, ErasureAsked,
)  # fmt: skip
# A mended staff file can turn a kiosk that was not set up into one that is.
OUTDATE_THE_PAGE = (Reloaded(), Recovered("directory"))


class Screen:
    def __init__(self, kiosk: Kiosk) -> None:
        self._kiosk = kiosk
        # The last report of each kind is enough to draw the present visit on a page that connects late.
        self._visit: dict[object, Report] = {}
        # Each visitor number has its news, and the time at which that is taken down.
        self._board: dict[int, tuple[Report, float]] = {}
        self._edition = secrets.token_hex(8)  # A page that was drawn for another edition reloads itself.

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/", self._page), web.get("/events", self._events)]

    def note(self, report: Report) -> None:
        if report in OUTDATE_THE_PAGE:
            self._edition = secrets.token_hex(8)
        if isinstance(report, Announcement):
            self._board[report.ticket] = report, time.monotonic() + BOARD_SECONDS
        elif isinstance(report, VisitStarted | VisitEnded):
            self._visit = {VisitStarted: report} if isinstance(report, VisitStarted) else {}
        elif self._is_shown(report):
            if isinstance(report, ScenarioBegan | ErasureAsked | Cleared):
                # What came before is over, and must not be drawn again.
                self._visit = {VisitStarted: self._visit[VisitStarted]}
            key = report.jobs if isinstance(report, ProgressMade) else type(report)
            self._visit.pop(key, None)
            self._visit[key] = report

    @property
    def _present(self) -> str | None:
        return self._visit[VisitStarted].visit if self._visit else None

    def _is_shown(self, report: Report) -> bool:
        """What comes of an earlier visit, such as its host's reply, is never drawn into the present one."""
        return isinstance(report, VisitEnded) or (isinstance(report, SHOWN) and report.visit == self._present)

    async def _page(self, request: web.Request) -> web.Response:
        kiosk, edition = self._kiosk, self._edition
        words = await asyncio.to_thread(Wording, kiosk)
        menu = await asyncio.to_thread(load_menu, kiosk.settings) if words.mode == "practice" else ()
        console = network_console(kiosk.settings) or f"{request.url.origin()}/console"
        typing = {"most": MAX_TYPED_CHARACTERS, "refusal": TOO_LONG}
        return await page("kiosk", words=words, menu=menu, console=console, edition=edition, typing=typing)

    async def _events(self, request: web.Request) -> web.WebSocketResponse:
        scenario: ScenarioBegan | None = None

        async def present(report: Report) -> Mapping[str, object]:
            nonlocal scenario
            if report in OUTDATE_THE_PAGE:
                return {"event": "edition", "edition": self._edition}
            if isinstance(report, Announcement):
                return {**report.as_json(), "seconds": self._board[report.ticket][1] - time.monotonic()}
            if isinstance(report, ScenarioBegan):
                scenario = report
            elif isinstance(report, ReviewGiven) and scenario:
                text = takeaway(report, scenario.title, scenario.jobs)
                return {**report.as_json(), "qr": await asyncio.to_thread(qr_code, text)}
            return report.as_json()

        def wanted(report: Report) -> bool:
            always = isinstance(report, StateChanged | Announcement) or report in OUTDATE_THE_PAGE
            return always or self._is_shown(report)

        board = [report for report, until in self._board.values() if time.monotonic() < until]
        state = [StateChanged(self._kiosk.pipeline.state)] if self._kiosk.pipeline.state else []
        with self._kiosk.lobby.page_open("kiosk"):
            return await follow(
                request,
                self._kiosk.stream,
                wanted=wanted,
                first=[*self._visit.values(), *board, *state, Reloaded()],
                present=present,
                receive=self._touched,
            )

    def _touched(self, message: Any) -> None:
        pipeline = self._kiosk.pipeline
        match message:
            case {"do": "start", "choice": str(choice)}:
                pipeline.start(choice)
            case {"do": "type", "text": str(text)} if text.strip():
                pipeline.type(text.encode(errors="replace").decode())
            case {"do": "typing"}:
                pipeline.typing()
            case {"do": "press", "button": "yes" | "no" as button, "question": int(question)}:
                # Questions are numbered afresh for each visitor, so a late touch must name its visit too.
                if message.get("visit") == self._present:
                    pipeline.press(button, question)
            case {"do": "leave"}:
                pipeline.leave("left")
