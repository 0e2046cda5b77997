"""One visit's WebSocket. Sending never waits: what is sent while it connects is queued, in order."""

import asyncio
import json
import logging
from collections.abc import Callable
from functools import cache
from typing import cast

from openai import AsyncOpenAI
from openai.resources.realtime.realtime import AsyncRealtimeConnection
from openai.types.realtime import RealtimeClientEventParam, RealtimeError, RealtimeServerEvent
from openai.types.websocket_connection_options import WebSocketConnectionOptions

from pipeline.engines.engine import EngineFailed
from pipeline.engines.realtime import error_messages
from pipeline.engines.realtime.account import Account

log = logging.getLogger(__name__)

CLOSING_SECONDS = 0.3  # A stalled service would not answer a polite close.
# The visit cannot go on if one of these is refused. A refused cancel only leaves the model misinformed.
_VITAL = ("session-update", "response-create")


@cache
def client() -> AsyncOpenAI:
    """Making one reads the system's certificates, so it is made once, and each visit copies it."""
    return AsyncOpenAI(api_key="none")


class Connection:
    def __init__(self, account: Account, on_event: Callable[[RealtimeServerEvent], None]) -> None:
        self.failure = ""
        self.received = 0  # It counts the service's events.
        self._account = account
        self._on_event = on_event
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._sent = 0
        self._news = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._configured = False
        self._last_error = ""  # It may explain a later stall.

    def open(self) -> None:
        self._task = asyncio.create_task(self._run())

    def send(self, event: RealtimeClientEventParam) -> str:
        """Queue the event, and return the id that an error about it would carry."""
        self._sent += 1
        event_id = f"{event['type']}-{self._sent}".replace(".", "-")
        if not self.failure:
            self._outbox.put_nowait(json.dumps({**event, "event_id": event_id}))
        return event_id

    def drop_unsent(self) -> None:
        while not self._outbox.empty():
            self._outbox.get_nowait()

    async def until(self, ready: Callable[[], object], deadline: float) -> bool:
        """Return whether `ready` came true in time. The deadline is on the event loop's clock."""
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
        self.fail(error_messages.stalled(self._last_error))
        return EngineFailed(self.failure)

    def fail(self, cause: str) -> None:
        """Hang up at once. Whoever waits on the connection, now or later, is told why."""
        if not self.failure:
            self.failure = cause
            self._news.set()
            if self._task:
                self._task.cancel()

    async def close(self) -> None:
        self.fail(error_messages.DROPPED)
        if self._task:
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        account = self._account
        if not account.key:
            self.fail(error_messages.NO_KEY)
            return
        try:
            realtime = client().copy(api_key=account.key, websocket_base_url=account.url).realtime
            options = cast(WebSocketConnectionOptions, {"close_timeout": CLOSING_SECONDS})
            async with realtime.connect(model=account.model, websocket_connection_options=options) as socket:
                writer = asyncio.create_task(self._write(socket))
                try:
                    while not self.failure:
                        self._read(socket, await socket.recv_bytes())
                finally:
                    writer.cancel()
                    await asyncio.gather(writer, return_exceptions=True)
        except Exception as error:
            self.fail(error_messages.broken(error))

    async def _write(self, socket: AsyncRealtimeConnection) -> None:
        """The reader reports a closed socket, because the last event that it reads may say why."""
        while True:
            await socket.send_raw(await self._outbox.get())

    def _read(self, socket: AsyncRealtimeConnection, data: bytes) -> None:
        try:
            event = socket.parse_event(data)
            self.received += 1
            if event.type == "error":
                self._refused(event.error)
            self._configured |= event.type in ("session.updated", "response.created")
            self._on_event(event)
        except (ValueError, TypeError, AttributeError):  # The SDK hands over events unchecked.
            self.fail(error_messages.MALFORMED)
        self._news.set()
        self._news.clear()

    def _refused(self, error: RealtimeError) -> None:
        vital = (error.event_id or "").startswith(_VITAL) or not (error.event_id or self._configured)
        if vital or error_messages.fatal(error.code, error.type):
            self.fail(error_messages.refusal(error.code, error.type, error.param))
        else:
            self._last_error = error.code or error.type
            log.info(
                "The realtime service reported an error that the visit can survive: %s", self._last_error
            )
