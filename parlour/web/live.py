"""A page's WebSocket. Nothing ever waits for a page: one that falls behind is dropped, and reconnects."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from aiohttp import WSMsgType, web

from parlour.background import Background
from pipeline.stream import Stream
from policies.core.reports import Report

MOST_QUEUED_EVENTS = 500
MESSAGE_BYTES = 64_000
LASTING = web.AppKey("lasting", dict[int, web.Request])

Present = Callable[[Report], Awaitable[Mapping[str, object] | None]]


async def follow(
    request: web.Request,
    stream: Stream,
    *,
    wanted: Callable[[Report], bool],
    first: Iterable[Report],
    present: Present,
    receive: Callable[[Any], None] = lambda message: None,
    heartbeat: float | None = None,
) -> web.WebSocketResponse:
    """Send the page `present(report)` for the `first` reports and each `wanted` one, until that is None."""
    socket = web.WebSocketResponse(heartbeat=heartbeat, max_msg_size=MESSAGE_BYTES, compress=False, timeout=1)
    queue: asyncio.Queue[Report] = asyncio.Queue()
    for report in first:
        queue.put_nowait(report)

    async def send() -> None:
        try:
            with suppress(ConnectionError):
                while (message := await present(await queue.get())) is not None:
                    await socket.send_json(message)
        finally:
            drop(request)

    def note(report: Report) -> None:
        if queue.qsize() >= MOST_QUEUED_EVENTS:
            drop(request)
        elif wanted(report):
            queue.put_nowait(report)

    sending = Background()
    unsubscribe = stream.subscribe(note)  # No await comes before this, so no event is missed.
    try:
        with dropped_at_shutdown(request):
            await socket.prepare(request)
            sending.start(send())
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    with suppress(json.JSONDecodeError):
                        receive(message.json())
    finally:
        unsubscribe()
        await sending.finish(0)
    return socket


@contextmanager
def dropped_at_shutdown(request: web.Request) -> Iterator[None]:
    """A request that never ends by itself must not keep the server from closing."""
    request.config_dict[LASTING][id(request)] = request
    try:
        yield
    finally:
        del request.config_dict[LASTING][id(request)]


async def drop_lasting(app: web.Application) -> None:
    for request in app[LASTING].values():
        drop(request)


def drop(request: web.Request) -> None:
    if request.transport:
        request.transport.abort()
