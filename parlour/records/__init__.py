"""Everything that the kiosk keeps: the journal of visits, and the outbox with its alerts."""

import asyncio
import contextlib
import time
from collections.abc import Callable

from parlour.background import Background
from parlour.records.alerts import Alerts
from parlour.records.clock import desk_time
from parlour.records.database import Database, StorageError
from parlour.records.expiry import Expiry
from parlour.records.journal import Journal
from parlour.records.outbox import Outbox
from parlour.records.visits import Visits
from parlour.settings import Settings
from pipeline.stream import Stream
from policies.core.people import Person

SETTLING_SECONDS = 5  # Housekeeping waits this long, so that the kiosk starts to listen sooner.
SWEEP_SECONDS = 3600


class Records:
    """They can be read without being started. A disk fault is told to the stream, and stops nothing."""

    def __init__(
        self, settings: Settings, stream: Stream, fallback: Callable[[], Person | None] = lambda: None
    ) -> None:
        self.database = Database(settings.state_dir, stream)
        self.alerts = Alerts(settings, fallback)
        self.journal = Journal(settings, self.database)
        self.outbox = Outbox(settings, stream, self.database, self.alerts)
        self.visits = Visits(self.database)
        self._settings = settings
        self._stream = stream
        self._expiry = Expiry(self.database, settings.privacy.keep_days)
        self._chores = Background()
        self._unsubscribe: Callable[[], None] = lambda: None

    async def start(self) -> None:
        self._unsubscribe = self._stream.subscribe(self.journal.note)
        await self.journal.start()
        await self._expire()
        await self.outbox.start()
        self._chores.start(self._keep_house())

    async def follow(self, settings: Settings) -> None:
        """Take up new settings in place, since a message may be in flight or held in memory alone."""
        await self._chores.finish(0)
        keep_days = self._settings.privacy.keep_days
        self._settings = self.journal.settings = settings
        if settings.privacy.keep_days != keep_days:
            self._expiry = Expiry(self.database, settings.privacy.keep_days)
        self.alerts.follow(settings)
        self.outbox.follow(settings)
        await self._expire()
        self._chores.start(self._keep_house())

    async def _expire(self) -> None:
        with contextlib.suppress(StorageError):
            await self._expiry.sweep(desk_time(self._settings), time.monotonic())
        if not self.database.set_aside_files():
            self._stream.recovered("database")

    async def close(self) -> None:
        self._unsubscribe()
        await self._chores.finish(0)
        await self.journal.close()
        await self.outbox.close()
        await self.database.close()

    async def _keep_house(self) -> None:
        await asyncio.sleep(SETTLING_SECONDS)
        if mistakes := await self.alerts.warm_up():
            self._stream.problem("alerts", " ".join(mistakes))
        else:
            self._stream.recovered("alerts")
        with contextlib.suppress(StorageError):
            await self.database.verify()
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            await self._expire()
