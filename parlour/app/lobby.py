"""Who is waiting for a host, as the desk page shows it, and the news that is still to be called out to them.

A wait outlives its visit, so the next visitor starts with nothing. All of it is in memory.
"""

import asyncio
import itertools
import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from pipeline.stream import Stream
from policies.core.reports import HostReply, News, TransferOutcome, WaitingChanged

Page = Literal["desk", "kiosk"]

LINK_SECONDS = 15 * 60
LISTED_SECONDS: float = 60 * 60
NEWS_SECONDS: float = 10 * 60  # after that, "someone is on the way" would only mislead
MOST_LISTED = 99


@dataclass(kw_only=True, eq=False)
class Waiting:
    visit: str
    to: str
    since: datetime
    visitor: str = ""
    about: str = ""
    emergency: bool = False
    ticket: int = 0  # the number by which the kiosk calls them, since a name is not for the whole lobby
    reply: HostReply | None = None
    passed_on: Literal["", "aloud", "on screen"] = ""  # of that reply
    alert_failed: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(8))


@dataclass
class _Seat:
    waiting: Waiting
    removal: asyncio.TimerHandle
    token: str = ""
    token_expires: float = 0


class Lobby:
    def __init__(self, stream: Stream) -> None:
        self.reply_url = ""  # the console sets it when it is on the office network
        self.open_pages: Counter[Page] = Counter()
        self._stream = stream
        self._seats: dict[str, _Seat] = {}
        self._tickets = itertools.cycle(range(1, MOST_LISTED + 1))
        self._news: dict[Waiting, tuple[News, float]] = {}  # with the time until which it is worth telling

    def waiting(self) -> list[Waiting]:
        """Emergencies first, then the longest wait."""
        return sorted((seat.waiting for seat in self._seats.values()), key=lambda one: not one.emergency)

    @contextmanager
    def page_open(self, page: Page) -> Iterator[None]:
        """Held for as long as such a page is connected."""
        self.open_pages[page] += 1
        try:
            yield
        finally:
            self.open_pages[page] -= 1

    def add(self, waiting: Waiting) -> None:
        if len(self._seats) >= MOST_LISTED:
            self.dismiss(next(iter(self._seats)))
        if not waiting.emergency:
            waiting.ticket = next(self._tickets)
        removal = asyncio.get_running_loop().call_later(LISTED_SECONDS, self.dismiss, waiting.id)
        self._seats[waiting.id] = _Seat(waiting, removal)
        self._changed()

    def link(self, id: str) -> str:
        """A link with which the host can reply once, or "" if the console is not on the network."""
        if not self.reply_url:
            return ""
        seat = self._seats[id]
        seat.token, seat.token_expires = secrets.token_hex(16), time.monotonic() + LINK_SECONDS
        return f"{self.reply_url}/{seat.token}"

    def invited(self, token: str) -> Waiting | None:
        """Looking does not use the link up, since mail scanners open links."""
        for seat in self._seats.values():
            if time.monotonic() < seat.token_expires and secrets.compare_digest(
                seat.token.encode(), token.encode(errors="replace")
            ):
                return seat.waiting
        return None

    def reply(self, id: str, reply: HostReply) -> bool:
        """False if no such visitor is waiting."""
        seat = self._seats.get(id)
        if seat is None or seat.waiting.emergency:
            return False
        seat.waiting.reply, seat.waiting.passed_on = reply, ""
        self._add_news(seat.waiting, reply)
        return True

    def reply_by_token(self, token: str, reply: HostReply) -> bool:
        waiting = self.invited(token)
        if waiting is None:
            return False
        self._seats[waiting.id].token_expires = 0
        return self.reply(waiting.id, reply)

    def alert_failed(self, waiting: Waiting, *, tell: bool) -> None:
        """`tell` if the visitor sat down believing that it might still get through."""
        waiting.alert_failed = True
        if tell and not waiting.reply:
            self._add_news(waiting, "not told")
        else:
            self._changed()

    def next_news(self) -> tuple[Waiting, News] | None:
        """The oldest that has not been passed on. A visitor's later news replaces their earlier."""
        self._news = {one: news for one, news in self._news.items() if time.monotonic() < news[1]}
        return next(((one, news) for one, (news, _) in self._news.items()), None)

    def passed_on(self, waiting: Waiting, news: News, how: Literal["aloud", "on screen"]) -> None:
        if waiting in self._news and self._news[waiting][0] == news:
            del self._news[waiting]
            waiting.passed_on = how
            self._changed()

    def dismiss(self, id: str) -> None:
        """Their news is still called out: the desk may well reply, and tick them off at once."""
        if seat := self._seats.pop(id, None):
            seat.removal.cancel()
            self._changed()

    def _add_news(self, waiting: Waiting, news: News) -> None:
        self._news[waiting] = news, time.monotonic() + NEWS_SECONDS
        self._stream.publish(TransferOutcome(waiting.to, news, visit=waiting.visit))
        self._changed()

    def _changed(self) -> None:
        self._stream.publish(WaitingChanged(len(self._seats)))
