"""Keeps each letter on the disk, and sends it until every destination has accepted it.

Each destination is tried by itself, so that a slow one holds up no other, and is never sent to again while
it may still answer. A crash between a server's acceptance and the note of it sends that letter twice, which
is better than never. Failures are counted in memory only, so that an outage writes nothing to the SD card.
"""

import asyncio
import contextlib
import time
from collections import Counter
from dataclasses import dataclass, replace

from parlour.background import Background
from parlour.records import letters
from parlour.records.alerts import Alerts, Dispatch, Reader
from parlour.records.clock import desk_time
from parlour.records.database import Database, Page, StorageError, paged
from parlour.records.letters import Letter
from parlour.records.lock import FolderLock
from parlour.settings import Settings
from pipeline.stream import Stream
from policies.core.reports import OutboxChanged

# The last is repeated. It is long, since a mail server locks an account that keeps trying a wrong password.
RETRY_SECONDS: tuple[float, ...] = (2, 5, 10, 20, 30, *[60] * 60, 900)
LOOK_SECONDS = 60  # for what another process has added or erased
CLOSING_SECONDS: float = 15  # what is cut off may have arrived, and would be sent again at the next start
SAVING_SECONDS = 2
AT_ONCE = 4  # for each destination

NOWHERE_TO_GO = "A message has nowhere to go. Set up alerts, and give the fallback contact an e-mail address."
NOT_ACCEPTED = "A message was not accepted by {}, and will be tried again. Check the network and [alerts]."

Sending = asyncio.Task[Reader | None]
Route = tuple[str, str]  # a letter's id, and a destination's key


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
        self._pending: dict[str, Letter] = {}
        self._unwritten: dict[str, Letter] = {}  # newer than the disk's, which would not take them
        self._backoffs: dict[Route, _Backoff] = {}
        self._in_flight: set[Route] = set()
        self._books = asyncio.Lock()  # or a stale reading of the disk could undo an acceptance
        self._folder = FolderLock(database.path.parent)  # `chat --live` may be sending too
        self._wake = asyncio.Event()
        self._rounds, self._sendings = Background(), Background()

    async def start(self) -> None:
        async with self._books:
            await self._refresh()
        self._rounds.start(self._run())

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        self.retry()

    async def close(self) -> None:
        """What was saved a moment ago gets its first attempt."""
        async with self._books:
            await self._rounds.finish(0)
        await self._send_due()
        await self._sendings.finish(CLOSING_SECONDS)
        self._folder.release()

    async def save(self, letter: Letter) -> bool:
        """True once the letter is on the disk. If it is not, it is still sent, from memory."""
        if self._settings.demonstration:
            letter = self._delivered(letter, "shown on the demonstration desk")
        async with self._books:
            saved = await self._write(letter, new=True)
            self._count()
        self._wake.set()
        return saved

    def save_and_send(self, letter: Letter) -> list[Sending]:
        """For an alarm. It waits for no other letter or process, and only briefly for a disk that hangs."""
        self._folder.take()
        saving = self._sendings.start(self.save(letter))
        return [self._begin(letter, dispatch, after=saving) for dispatch in self._owed(letter)]

    def retry(self, destination: str | None = None) -> None:
        """Try every undelivered letter now, at one destination or at all."""
        for (_, key), backoff in self._backoffs.items():
            if destination in (None, key):
                backoff.due = min(backoff.due, time.monotonic())
        self._wake.set()

    async def hand_over(self, id: str) -> None:
        """Someone has passed this letter on in person."""
        async with self._books:
            await self._refresh()
            if letter := self._pending.get(id):
                await self._write(self._delivered(letter, "passed on in person"))
                self._count()

    async def count_undelivered(self) -> int:
        """From the disk, so it needs no start. May raise `StorageError`."""
        return len(await self._database.run(letters.undelivered))

    async def page(self, number: int = 1, size: int = 50) -> Page[Letter]:
        """The undelivered first, then the newest. May raise `StorageError`."""
        count = "SELECT count(*) FROM letters"
        query = "SELECT letter FROM letters ORDER BY delivered = '' DESC, created DESC"
        page = await self._database.run(lambda db: paged(db, count, query, (), number, size))
        stored = [letters.from_json(text) for (text,) in page.items]
        return replace(page, items=[self._unwritten.get(letter.id, letter) for letter in stored])

    async def _run(self) -> None:
        while True:
            self._wake.clear()
            seconds = await self._send_due()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._wake.wait()

    async def _send_due(self) -> float:
        """Returns the seconds until more may be due."""
        async with self._books:
            ours = self._folder.take()
            await self._refresh()
            now = time.monotonic()
            if ours and not self._settings.demonstration:
                await self._begin_due(now)
            if not self._in_flight:
                self._folder.release()
        waits = [backoff.due - now for backoff in self._backoffs.values() if backoff.due > now]
        return min([LOOK_SECONDS, *waits]) if ours else RETRY_SECONDS[0]

    async def _begin_due(self, now: float) -> None:
        """The least tried first, so that a backlog does not hold up a new letter."""
        waiting = []
        for letter in tuple(self._pending.values()):
            if owed := self._owed(letter):
                waiting += [((letter.id, each.place.key), letter, each) for each in owed]
            elif self._alerts.for_letter(letter):  # a change of settings has taken away the rest
                await self._write(self._delivered(letter, letter.how))
            else:
                self._stream.problem("outbox", NOWHERE_TO_GO)
        self._count()
        due = {route: self._backoffs.get(route, _Backoff()).due for route, _, _ in waiting}
        busy = Counter(key for _, key in self._in_flight)
        for route, letter, dispatch in sorted(waiting, key=lambda each: due[each[0]]):
            has_room = letter.kind == "alarm" or busy[dispatch.place.key] < AT_ONCE
            if due[route] <= now and has_room and route not in self._in_flight:
                busy[dispatch.place.key] += 1
                self._begin(letter, dispatch)

    def _owed(self, letter: Letter) -> list[Dispatch]:
        return [each for each in self._alerts.for_letter(letter) if each.place.key not in letter.accepted_by]

    def _begin(self, letter: Letter, dispatch: Dispatch, after: asyncio.Task[bool] | None = None) -> Sending:
        route = letter.id, dispatch.place.key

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
        async with self._books:
            self._in_flight.remove(route)
            self._wake.set()
            letter = self._pending.get(route[0])  # None if it has been erased or passed on meanwhile
            if letter and reader:
                await self._accepted(letter, dispatch.place.key, reader)
            elif letter:
                self._backoffs.setdefault(route, _Backoff()).failed()
                self._stream.problem("outbox", NOT_ACCEPTED.format(dispatch.place.name))

    async def _accepted(self, letter: Letter, key: str, reader: Reader) -> None:
        how = "sent to the fallback contact" if reader == "fallback" else letter.how
        letter = replace(letter, accepted_by=(*letter.accepted_by, key), how=how)
        await self._write(letter if self._owed(letter) else self._delivered(letter, how))
        self._count()
        self.retry(key)  # that way is open again

    def _delivered(self, letter: Letter, how: str) -> Letter:
        return replace(letter, delivered=desk_time(self._settings).isoformat(), how=how)

    async def _write(self, letter: Letter, *, new: bool = False) -> bool:
        new |= letter.id in self._unwritten
        self._pending[letter.id] = letter
        try:
            await self._database.run(lambda db: (letters.insert if new else letters.update)(db, letter))
        except StorageError:
            self._unwritten[letter.id] = letter
            return False
        self._unwritten.pop(letter.id, None)
        return True

    async def _refresh(self) -> None:
        for letter in tuple(self._unwritten.values()):
            if not await self._write(letter):
                break
        with contextlib.suppress(StorageError):
            self._pending = {letter.id: letter for letter in await self._database.run(letters.undelivered)}
        self._count()

    def _count(self) -> None:
        known = self._pending | self._unwritten
        self._pending = {id: letter for id, letter in known.items() if not letter.delivered}
        self._backoffs = {route: wait for route, wait in self._backoffs.items() if route[0] in self._pending}
        if not self._pending:
            self._stream.recovered("outbox")
        if len(self._pending) != self.undelivered:
            self.undelivered = len(self._pending)
            self._stream.publish(OutboxChanged(self.undelivered))
