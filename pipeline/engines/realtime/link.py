"""One visit's connection. Sending never waits: what is sent while connecting is kept, in order."""

import asyncio
import logging
from collections.abc import Callable
from functools import cache
from typing import cast

from openai import AsyncOpenAI
from openai.resources.realtime.realtime import AsyncRealtimeConnection
from openai.types.realtime import RealtimeClientEvent, RealtimeError, RealtimeServerEvent
from openai.types.websocket_connection_options import WebSocketConnectionOptions

from pipeline.engines.engine import EngineFailed
from pipeline.engines.realtime import causes
from pipeline.engines.realtime.account import Account

log = logging.getLogger(__name__)

CLOSING_SECONDS = 0.3  # a stalled service would not answer a polite close
# Without these the visit cannot go on. A refused cancel or truncation only leaves the model misinformed.
_VITAL = ("session-update", "response-create")


@cache
def client() -> AsyncOpenAI:
    """Kept, since making one reads the system's certificates. Each visit copies it, with its own key."""
    return AsyncOpenAI(api_key="none")


class Link:
    def __init__(self, account: Account, on_event: Callable[[RealtimeServerEvent], None]) -> None:
        self.failure = ""
        self.received = 0  # events
        self._account = account
        self._on_event = on_event
        self._outbox: asyncio.Queue[RealtimeClientEvent] = asyncio.Queue()
        self._count = 0
        self._news = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._configured = False
        self._last_error = ""  # it may explain a stall

    def open(self) -> None:
        self._task = asyncio.create_task(self._run())

    def send(self, event: RealtimeClientEvent) -> str:
        """Returns the id that an error about this event would carry."""
        self._count += 1
        event.event_id = f"{event.type}-{self._count}".replace(".", "-")
        if not self.failure:
            self._outbox.put_nowait(event)
        return event.event_id

    def drop_unsent(self) -> None:
        while not self._outbox.empty():
            self._outbox.get_nowait()

    async def until(self, ready: Callable[[], object], deadline: float) -> bool:
        """Whether `ready` came true in time. The deadline is on the event loop's clock."""
        while not ready():
            if self.failure:
                raise EngineFailed(self.failure)
            try:
                async with asyncio.timeout_at(deadline):
                    await self._news.wait()
            except TimeoutError:
                return bool(ready())
        return True

    def stalled(self) -> EngineFailed:
        self.fail(causes.stalled(self._last_error))
        return EngineFailed(self.failure)

    def fail(self, cause: str) -> None:
        """Hang up at once. Whoever waits on the link, now or later, is told why."""
        if not self.failure:
            self.failure = cause
            self._news.set()
            if self._task:
                self._task.cancel()

    async def close(self) -> None:
        self.fail(causes.DROPPED)
        if self._task:
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        account = self._account
        if not account.key:
            self.fail(causes.NO_KEY)
            return
        try:
            realtime = client().copy(api_key=account.key, websocket_base_url=account.url).realtime
            options = cast(WebSocketConnectionOptions, {"close_timeout": CLOSING_SECONDS})
            async with realtime.connect(
                model=account.model, websocket_connection_options=options
            ) as connection:
                writer = asyncio.create_task(self._write(connection))
                try:
                    while not self.failure:
                        self._read(connection, await connection.recv_bytes())
                finally:
                    writer.cancel()
                    await asyncio.gather(writer, return_exceptions=True)
        except Exception as error:
            self.fail(causes.broken(error))

    async def _write(self, connection: AsyncRealtimeConnection) -> None:
        """A closed socket is left for the reader to report, after the last event, which may say why."""
        while True:
            await connection.send(await self._outbox.get())

    def _read(self, connection: AsyncRealtimeConnection, data: bytes) -> None:
        try:
            event = connection.parse_event(data)
            self.received += 1
            if event.type == "error":
                self._refused(event.error)
            self._configured |= event.type in ("session.updated", "response.created")
            self._on_event(event)
        except (ValueError, TypeError, AttributeError):  # the SDK hands over events unchecked
            self.fail(causes.MALFORMED)
        self._news.set()
        self._news.clear()

    def _refused(self, error: RealtimeError) -> None:
        vital = (error.event_id or "").startswith(_VITAL) or not (error.event_id or self._configured)
        if vital or causes.lasting(error.code, error.type):
            self.fail(causes.refusal(error.code, error.type, error.param))
        else:
            self._last_error = error.code or error.type
            log.info(
                "The realtime service reported an error that the visit can survive: %s", self._last_error
            )
