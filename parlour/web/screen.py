"""The kiosk page. It follows the event stream, and its touches go the same way as a voice."""

import asyncio
import secrets
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from aiohttp import web

from parlour.web.addresses import network_console
from parlour.web.live import follow
from parlour.web.pages import page
from parlour.web.takeaway import qr_code, takeaway
from parlour.web.wording import Wording
from pipeline.stream import Entry
from pipeline.visit.visitor_turns import MAX_TYPED_CHARACTERS, TOO_LONG

if TYPE_CHECKING:
    from parlour.app.kiosk import Kiosk

BOARD_SECONDS = 60  # for news that has been called out: long enough to get up, walk over and read it
SHOWN = {
    "started", "heard", "refused", "caption", "said", "question", "cleared", "ended", "transfer", "outcome",
    "emergency", "scenario", "progress", "review", "forget",
}  # fmt: skip


def _outdates_page(entry: Entry) -> bool:
    """A mended staff file can turn a kiosk that was not set up into one that is."""
    return entry["event"] == "reloaded" or (entry["event"], entry.get("part")) == ("recovered", "directory")


class Screen:
    def __init__(self, kiosk: "Kiosk") -> None:
        self._kiosk = kiosk
        # Enough to draw the present visit on a page that connects late: the last entry of each kind.
        self._visit: dict[object, Entry] = {}
        self._board: dict[int, tuple[Entry, float]] = {}  # by visitor number, with the time of its removal
        self._edition = secrets.token_hex(8)  # a page that was drawn for another one loads itself again

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/", self._page), web.get("/events", self._events)]

    def note(self, entry: Entry) -> None:
        kind = entry["event"]
        if _outdates_page(entry):
            self._edition = secrets.token_hex(8)
        if kind == "announcement":
            self._board[entry["ticket"]] = entry, time.monotonic() + BOARD_SECONDS
        elif kind in ("started", "ended"):
            self._visit = {kind: entry} if kind == "started" else {}
        elif self._is_shown(entry):
            if kind in ("scenario", "forget", "cleared"):  # what came before is over
                self._visit = {"started": self._visit["started"]}
            key = (kind, entry["jobs"]) if kind == "progress" else kind
            self._visit.pop(key, None)
            self._visit[key] = entry

    @property
    def _present(self) -> str | None:
        return self._visit["started"]["visit"] if self._visit else None

    def _is_shown(self, entry: Entry) -> bool:
        """What comes of an earlier visit, such as its host's reply, is never drawn into the present one."""
        return entry["event"] == "ended" or (entry["event"] in SHOWN and entry["visit"] == self._present)

    async def _page(self, request: web.Request) -> web.Response:
        kiosk, edition = self._kiosk, self._edition
        words = await asyncio.to_thread(Wording.of, kiosk)
        menu = await asyncio.to_thread(lambda: kiosk.menu) if words.mode == "practice" else ()
        console = network_console(kiosk.settings) or f"{request.url.origin()}/console"
        typing = {"most": MAX_TYPED_CHARACTERS, "refusal": TOO_LONG}
        return await page("kiosk", words=words, menu=menu, console=console, edition=edition, typing=typing)

    async def _events(self, request: web.Request) -> web.WebSocketResponse:
        scenario: Entry = {}
        state = self._kiosk.pipeline.state or "starting"

        async def present(entry: Entry) -> Mapping[str, object]:
            nonlocal scenario
            if _outdates_page(entry):
                return {"event": "edition", "edition": self._edition}
            if entry["event"] == "announcement":
                return {**entry, "seconds": self._board[entry["ticket"]][1] - time.monotonic()}
            if entry["event"] == "scenario":
                scenario = entry
            elif entry["event"] == "review":
                text = takeaway(entry, scenario["title"], scenario["jobs"])
                return {**entry, "qr": await asyncio.to_thread(qr_code, text)}
            return entry

        def wanted(entry: Entry) -> bool:
            return (
                entry["event"] in ("state", "announcement") or self._is_shown(entry) or _outdates_page(entry)
            )

        board = [entry for entry, until in self._board.values() if time.monotonic() < until]
        with self._kiosk.switchboard.lobby.page_open("kiosk"):
            return await follow(
                request,
                self._kiosk.stream,
                wanted=wanted,
                first=[
                    *self._visit.values(),
                    *board,
                    {"event": "state", "state": state},
                    {"event": "reloaded"},
                ],
                present=present,
                receive=self._touched,
            )

    def _touched(self, message: Any) -> None:
        host = self._kiosk.pipeline
        match message:
            case {"do": "start", "choice": str(choice)}:
                host.start(choice)
            case {"do": "type", "text": str(text)} if text.strip():
                host.type(text.encode(errors="replace").decode())
            case {"do": "typing"}:
                host.typing()
            case {"do": "press", "button": "yes" | "no" as button, "question": int(question)}:
                # Questions are numbered afresh for each visitor, so a late touch must name its visit too.
                if message.get("visit") == self._present:
                    host.press(button, question)
            case {"do": "leave"}:
                host.leave("left")
