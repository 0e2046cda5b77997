"""Keeps each message on the disk, and sends it until every destination has accepted it.

Each destination is tried by itself, so that a slow one holds up no other, and is never sent to again while
it may still answer. A crash between a server's acceptance and the note of it sends that message twice, which
is better than never. Failures are counted in memory only, so that an outage writes nothing to the SD card.
"""

import asyncio
import contextlib
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from parlour.background import Background
from parlour.records import messages
from parlour.records.alerts import Alerts, Dispatch, Reader
from parlour.records.clock import desk_time
from parlour.records.database import Database, Page, StorageError, page_of
from parlour.records.lock import FolderLock
from parlour.records.messages import StoredMessage
from parlour.settings import Settings
from pipeline.stream import Stream
from policies.core.reports import OutboxChanged

# The last wait is repeated. It is long, since mail servers lock an account that keeps giving a bad password.
RETRY_SECONDS: tuple[float, ...] = (2, 5, 10, 20, 30, *[60] * 60, 900)
LOOK_SECONDS = 60  # This often, the disk is read for what another process has added or erased.
CLOSING_SECONDS: float = 15  # A sending that is cut off may have arrived, and would be repeated.
SAVING_SECONDS: float = 2  # An alarm waits no longer than this for the disk.
MOST_AT_ONCE = 4  # Each destination may have this many sendings under way.

NOWHERE_TO_GO = "A message has nowhere to go. Set up alerts, and give the fallback contact an e-mail address."
NOT_ACCEPTED = "A message was not accepted by {}, and will be tried again. Check the network and [alerts]."

Sending = asyncio.Task[Reader | None]
Route = tuple[str, str]  # A route pairs a message's id with a destination's key.


@dataclass
class _Backoff:
    failures: int = 0
    due: float = 0

    def failed(self) -> None:
        self.due = time.monotonic() + RETRY_SECONDS[min(self.failures, len(RETRY_SECONDS) - 1)]
        self.failures += 1


class Outbox:
    def __init__(self, settings: Settings, stream: Stream, database: Database, alerts: Alerts) -> None:
        self.undelivered = 0
        self._settings = settings
        self._stream = stream
        self._database = database
        self._alerts = alerts
        self._pending: dict[str, StoredMessage] = {}
        self._unwritten: dict[str, StoredMessage] = {}  # The disk has not taken these yet.
        self._backoffs: dict[Route, _Backoff] = defaultdict(_Backoff)
        self._in_flight: set[Route] = set()
        self._lock = asyncio.Lock()  # Without it, a stale reading of the disk could undo an acceptance.
        self._folder_lock = FolderLock(database.path.parent)  # `parlour chat --live` may be sending too.
        self._wake = asyncio.Event()
        self._rounds, self._sendings = Background(), Background()

    async def start(self) -> None:
        async with self._lock:
            await self._refresh()
        self._rounds.start(self._run())

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        self.retry()

    async def close(self) -> None:
        """What was saved a moment ago gets its first attempt."""
        async with self._lock:
            await self._rounds.finish(0)
        await self._send_due()
        await self._sendings.finish(CLOSING_SECONDS)
        self._folder_lock.release()

    async def save(self, message: StoredMessage) -> bool:
        """Return whether the message is on the disk. If it is not, it is still sent, from memory."""
        if self._settings.demonstration:
            message = self._delivered(message, "shown on the demonstration desk")
        async with self._lock:
            saved = await self._write(message, new=True)
            self._take_stock()
        self._wake.set()
        return saved

    def save_and_send(self, message: StoredMessage) -> list[Sending]:
        """Send an alarm. It waits for no other message or process, and only briefly for a disk that hangs."""
        self._folder_lock.take()
        saving = self._sendings.start(self.save(message))
        return [self._begin(message, dispatch, after=saving) for dispatch in self._owed(message)]

    def retry(self, destination: str | None = None) -> None:
        """Try every undelivered message now, at one destination or at all."""
        for (_, key), backoff in self._backoffs.items():
            if destination in (None, key):
                backoff.due = min(backoff.due, time.monotonic())
        self._wake.set()

    async def hand_over(self, id: str) -> None:
        """Someone has passed this message on in person."""
        async with self._lock:
            await self._refresh()
            if message := self._pending.get(id):
                await self._write(self._delivered(message, "passed on in person"))
                self._take_stock()

    async def count_undelivered(self) -> int:
        """This reads the disk, so the outbox need not be started. It may raise `StorageError`."""
        return len(await self._database.run(messages.undelivered))

    async def page(self, number: int = 1, size: int = 50) -> Page[StoredMessage]:
        """The undelivered come first, and then the newest. This may raise `StorageError`."""
        count = "SELECT count(*) FROM letters"
        query = "SELECT letter FROM letters ORDER BY delivered = '' DESC, created DESC"
        page = await self._database.run(lambda db: page_of(db, count, query, (), number, size))
        stored = [messages.from_json(text) for (text,) in page.items]
        return replace(page, items=[self._unwritten.get(message.id, message) for message in stored])

    async def _run(self) -> None:
        while True:
            self._wake.clear()
            seconds = await self._send_due()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._wake.wait()

    async def _send_due(self) -> float:
        """Begin what is due, and return the seconds until more may be due."""
        async with self._lock:
            ours = self._folder_lock.take()
            await self._refresh()
            now = time.monotonic()
            if ours and not self._settings.demonstration:
                await self._begin_due(now)
            if not self._in_flight:
                self._folder_lock.release()
        waits = [backoff.due - now for backoff in self._backoffs.values() if backoff.due > now]
        return min([LOOK_SECONDS, *waits]) if ours else RETRY_SECONDS[0]

    async def _begin_due(self, now: float) -> None:
        """The least tried go first, so that a backlog does not hold up a new message."""
        waiting = []
        for message in tuple(self._pending.values()):
            if owed := self._owed(message):
                waiting += [((message.id, each.destination.key), message, each) for each in owed]
            elif self._alerts.for_message(message):  # New settings have removed the other destinations.
                await self._write(self._delivered(message, message.how))
            else:
                self._stream.problem("outbox", NOWHERE_TO_GO)
        self._take_stock()
        busy = Counter(key for _, key in self._in_flight)
        for route, message, dispatch in sorted(waiting, key=lambda each: self._backoffs[each[0]].due):
            has_room = message.kind == "alarm" or busy[dispatch.destination.key] < MOST_AT_ONCE
            if self._backoffs[route].due <= now and has_room and route not in self._in_flight:
                busy[dispatch.destination.key] += 1
                self._begin(message, dispatch)

    def _owed(self, message: StoredMessage) -> list[Dispatch]:
        dispatches = self._alerts.for_message(message)
        return [each for each in dispatches if each.destination.key not in message.accepted_by]

    def _begin(
        self, message: StoredMessage, dispatch: Dispatch, after: asyncio.Task[bool] | None = None
    ) -> Sending:
        route = message.id, dispatch.destination.key

        async def send() -> Reader | None:
            if after:
                await asyncio.wait([after], timeout=SAVING_SECONDS)
            return await dispatch.send()

        sending = self._sendings.start(send())
        self._in_flight.add(route)
        self._sendings.start(self._note_result(route, dispatch, sending))
        return sending

    async def _note_result(self, route: Route, dispatch: Dispatch, sending: Sending) -> None:
        reader = await sending
        async with self._lock:
            self._in_flight.remove(route)
            self._wake.set()
            message = self._pending.get(route[0])  # It may have been erased or passed on meanwhile.
            if message and reader:
                await self._accepted(message, dispatch.destination.key, reader)
            elif message:
                self._backoffs[route].failed()
                self._stream.problem("outbox", NOT_ACCEPTED.format(dispatch.destination.name))

    async def _accepted(self, message: StoredMessage, key: str, reader: Reader) -> None:
        how = "sent to the fallback contact" if reader == "fallback" else message.how
        message = replace(message, accepted_by=(*message.accepted_by, key), how=how)
        await self._write(message if self._owed(message) else self._delivered(message, how))
        self._take_stock()
        self.retry(key)  # This destination works again, so its backlog need not wait.

    def _delivered(self, message: StoredMessage, how: str) -> StoredMessage:
        return replace(message, delivered=desk_time(self._settings).isoformat(), how=how)

    async def _write(self, message: StoredMessage, *, new: bool = False) -> bool:
        new |= message.id in self._unwritten
        self._pending[message.id] = message
        write = messages.insert if new else messages.update
        try:
            await self._database.run(lambda db: write(db, message))
        except StorageError:
            self._unwritten[message.id] = message
            return False
        self._unwritten.pop(message.id, None)
        return True

    async def _refresh(self) -> None:
        for message in tuple(self._unwritten.values()):
            if not await self._write(message):
                break
        with contextlib.suppress(StorageError):
            self._pending = {each.id: each for each in await self._database.run(messages.undelivered)}
        self._take_stock()

    def _take_stock(self) -> None:
        """Forget what has been delivered, and tell the stream how much is left."""
        known = self._pending | self._unwritten
        self._pending = {id: message for id, message in known.items() if not message.delivered}
        for route in [route for route in self._backoffs if route[0] not in self._pending]:
            del self._backoffs[route]
        if not self._pending:
            self._stream.recovered("outbox")
        if len(self._pending) != self.undelivered:
            self.undelivered = len(self._pending)
            self._stream.publish(OutboxChanged(self.undelivered))
