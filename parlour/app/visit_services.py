"""The services that a visit's orders go to: the records, the phone and the switchboard.

They stay open through a change of settings, since a message may be in flight or held in memory alone.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from device.audio.samples import RATE
from device.phone.call import Intercom
from parlour.app.devices import make_phone
from parlour.app.front_desk.switchboard import PhoneLine, Switchboard
from parlour.background import Background
from parlour.records import Records
from parlour.records.database import StorageError
from parlour.settings import Settings
from pipeline.stream import Stream
from policies.core.people import Person

if TYPE_CHECKING:
    from pipeline.speech.speaking.voice import Voice

ERASURE_SECONDS: float = 2


class VisitServices:
    def __init__(self, settings: Settings, stream: Stream, fallback: Callable[[], Person | None]) -> None:
        self.records = Records(settings, stream, fallback)
        self.switchboard = Switchboard(settings, stream, self.records)
        self._stream = stream
        self._phone_settings: object = None
        self._chores = Background()

    async def open(self) -> None:
        await self.records.start()
        self._chores.start(self._follow_erasures())

    async def follow(self, settings: Settings) -> None:
        self.switchboard.settings = settings
        await self.records.follow(settings)

    async def connect_phone(self, settings: Settings, intercom: Intercom, voice: "Voice") -> None:
        """A phone that works and has not changed is left alone, since it may be reading out an emergency."""
        wanted = settings.phone, settings.secret("PARLOUR_PHONE_PASSWORD")
        if wanted == self._phone_settings and "phone" not in self._stream.problems:
            return
        self._phone_settings, phone = wanted, make_phone(settings, self._stream)
        await self._close_phone()  # There can be only one at a time.
        if phone:
            await phone.start()
            self.switchboard.line = PhoneLine(phone, intercom, partial(voice.render, rate=RATE))

    async def close(self) -> None:
        await self._chores.finish(0)
        await asyncio.gather(self._close_phone(), self.switchboard.close(), self.records.close())

    async def drop_erased(self) -> None:
        """Whoever is erased from the records leaves the desk page too."""
        lobby = self.switchboard.lobby
        with suppress(StorageError):
            erased = await self.records.journal.erased({one.visit for one in lobby.waiting()})
            for one in lobby.waiting():
                if one.visit in erased:
                    lobby.dismiss(one.id)

    async def _close_phone(self) -> None:
        line, self.switchboard.line = self.switchboard.line, None
        if line:
            await line.phone.close()

    async def _follow_erasures(self) -> None:
        """`parlour visits erase` is another process, so the records are the only place to learn of it."""
        while True:
            await asyncio.sleep(ERASURE_SECONDS)
            if self.switchboard.lobby.waiting():
                await self.drop_erased()
