"""A page's WebSocket. Nothing ever waits for a page: one that falls behind is dropped, and reconnects."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web

from pipeline.stream import Stream
from policies.core.reports import Report

BACKLOG = 500  # events
MESSAGE_BYTES = 64_000
SOCKETS = web.AppKey("sockets", set[asyncio.Task[Any]])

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
        while (message := await present(await queue.get())) is not None:
            await socket.send_json(message)

    async def listen() -> None:
        async for message in socket:
            if message.type is WSMsgType.TEXT:
                with suppress(json.JSONDecodeError):
                    receive(message.json())

    def note(report: Report) -> None:
        if queue.qsize() >= BACKLOG:
            drop(request)
        elif wanted(report):
            queue.put_nowait(report)

    unsubscribe = stream.subscribe(note)  # before the first await, so that nothing is missed after `first`
    tasks: set[asyncio.Task[None]] = set()
    try:
        await socket.prepare(request)
        tasks = {asyncio.create_task(send()), asyncio.create_task(listen())}
        request.config_dict[SOCKETS].update(tasks)
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        with suppress(ConnectionError, asyncio.CancelledError):
            done.pop().result()
    finally:
        unsubscribe()
        request.config_dict[SOCKETS].difference_update(tasks)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if socket.prepared:
            drop(request)
    return socket


async def close_sockets(app: web.Application) -> None:
    for task in app[SOCKETS]:
        task.cancel()


def drop(request: web.Request) -> None:
    if request.transport:
        request.transport.abort()
