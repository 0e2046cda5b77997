"""The back office: the records, the phone and the switchboard.

It stays open through a change of settings, since a message may be in flight or held in memory alone.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from parlour.app.switchboard import PhoneLine, Switchboard
from parlour.background import Background
from parlour.records import Records
from parlour.records.database import StorageError
from parlour.settings import Settings
from pipeline.stream import Stream
from policies.core.people import Person
from policies.core.reports import Report, WaitingChanged

ERASURE_SECONDS: float = 2


class VisitServices:
    def __init__(self, settings: Settings, stream: Stream, fallback: Callable[[], Person | None]) -> None:
        self.records = Records(settings, stream, fallback)
        self.switchboard = Switchboard(settings, stream, self.records)
        self._stream = stream
        self._someone_waits = asyncio.Event()
        self._chores = Background()
        stream.subscribe(self._note)

    async def open(self) -> None:
        await self.records.start()
        self._chores.start(self._follow_erasures())

    async def follow(self, settings: Settings) -> None:
        self.switchboard.settings = settings
        await self.records.follow(settings)

    async def use_line(self, line: PhoneLine | None) -> None:
        """The phone that was in use is closed first, since there can be only one."""
        earlier, self.switchboard.line = self.switchboard.line, None
        if earlier:
            await earlier.phone.close()
        if line:
            await line.phone.start()
        self.switchboard.line = line

    async def close(self) -> None:
        await self._chores.finish(0)
        await asyncio.gather(self.use_line(None), self.switchboard.close(), self.records.close())

    async def drop_erased(self) -> None:
        """Whoever is erased from the records leaves the desk page too."""
        lobby = self.switchboard.lobby
        with suppress(StorageError):
            erased = await self.records.journal.erased({one.visit for one in lobby.waiting()})
            for one in lobby.waiting():
                if one.visit in erased:
                    lobby.dismiss(one.id)

    async def _follow_erasures(self) -> None:
        """`parlour visits erase` is another process, so the records are the only place to learn of it."""
        while await self._someone_waits.wait():
            await asyncio.sleep(ERASURE_SECONDS)
            await self.drop_erased()

    def _note(self, report: Report) -> None:
        if isinstance(report, WaitingChanged) and report.count:
            self._someone_waits.set()
        elif isinstance(report, WaitingChanged):
            self._someone_waits.clear()
