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
NEWS_SECONDS: float = 10 * 60  # After that, "someone is on the way" would only mislead.
MOST_LISTED = 99


@dataclass(kw_only=True, eq=False)
class Waiting:
    visit: str
    to: str
    since: datetime
    visitor: str = ""
    about: str = ""
    emergency: bool = False
    ticket: int = 0  # The kiosk calls them by this number, since a name is not for the whole lobby.
    reply: HostReply | None = None
    passed_on: Literal["", "aloud", "on screen"] = ""  # This is how that reply reached them.
    alert_failed: bool = False
    token: str = field(default="", repr=False)  # This is the secret part of the host's link.
    token_expires: float = 0
    id: str = field(default_factory=lambda: secrets.token_hex(8))


class Lobby:
    def __init__(self, stream: Stream) -> None:
        self.reply_url = ""  # The console sets this while it is on the office network.
        self.open_pages: Counter[Page] = Counter()
        self._stream = stream
        self._listed: dict[str, Waiting] = {}
        self._removals: dict[str, asyncio.TimerHandle] = {}
        self._tickets = itertools.cycle(range(1, MOST_LISTED + 1))
        self._news: dict[Waiting, tuple[News, float]] = {}  # Each has the time at which it goes stale.

    def waiting(self) -> list[Waiting]:
        """Emergencies come first, and then whoever has waited longest."""
        return sorted(self._listed.values(), key=lambda one: not one.emergency)

    @contextmanager
    def page_open(self, page: Page) -> Iterator[None]:
        """Hold this for as long as such a page is connected."""
        self.open_pages[page] += 1
        try:
            yield
        finally:
            self.open_pages[page] -= 1

    def add(self, waiting: Waiting) -> None:
        if len(self._listed) >= MOST_LISTED:
            self.dismiss(next(iter(self._listed)))
        if not waiting.emergency:
            waiting.ticket = next(self._tickets)
        self._listed[waiting.id] = waiting
        self._removals[waiting.id] = asyncio.get_running_loop().call_later(
            LISTED_SECONDS, self.dismiss, waiting.id
        )
        self._changed()

    def link(self, waiting: Waiting) -> str:
        """A link with which the host can reply once, or "" if the console is not on the network."""
        if not self.reply_url:
            return ""
        waiting.token, waiting.token_expires = secrets.token_hex(16), time.monotonic() + LINK_SECONDS
        return f"{self.reply_url}/{waiting.token}"

    def invited(self, token: str) -> Waiting | None:
        """Looking does not use the link up, since mail scanners open links."""
        given = token.encode(errors="replace")
        current = (one for one in self._listed.values() if time.monotonic() < one.token_expires)
        return next((one for one in current if secrets.compare_digest(one.token.encode(), given)), None)

    def reply(self, id: str, reply: HostReply) -> bool:
        """Returns False if no such visitor is waiting."""
        waiting = self._listed.get(id)
        if waiting is None or waiting.emergency:
            return False
        waiting.reply, waiting.passed_on = reply, ""
        self._add_news(waiting, reply)
        return True

    def reply_by_token(self, token: str, reply: HostReply) -> bool:
        waiting = self.invited(token)
        if waiting is None:
            return False
        waiting.token_expires = 0
        return self.reply(waiting.id, reply)

    def alert_failed(self, waiting: Waiting, *, tell: bool) -> None:
        """Set `tell` if the visitor sat down believing that it might still get through."""
        waiting.alert_failed = True
        if tell and not waiting.reply:
            self._add_news(waiting, "not told")
        else:
            self._changed()

    def next_news(self) -> tuple[Waiting, News] | None:
        """The oldest news that has not been passed on. A visitor's later news replaces their earlier."""
        self._news = {one: news for one, news in self._news.items() if time.monotonic() < news[1]}
        return next(((one, news) for one, (news, _) in self._news.items()), None)

    def passed_on(self, waiting: Waiting, news: News, how: Literal["aloud", "on screen"]) -> None:
        if waiting in self._news and self._news[waiting][0] == news:
            del self._news[waiting]
            waiting.passed_on = how
            self._changed()

    def dismiss(self, id: str) -> None:
        """Their news is still called out: the desk may well reply, and tick them off at once."""
        if self._listed.pop(id, None):
            self._removals.pop(id).cancel()
            self._changed()

    def _add_news(self, waiting: Waiting, news: News) -> None:
        self._news[waiting] = news, time.monotonic() + NEWS_SECONDS
        self._stream.publish(TransferOutcome(waiting.to, news, visit=waiting.visit))
        self._changed()

    def _changed(self) -> None:
        self._stream.publish(WaitingChanged(len(self._listed)))
