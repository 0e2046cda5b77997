"""A line in the making. It can be started on a guess, and kept back until it is wanted."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from pipeline.engines.engine import Piece
from pipeline.engines.failover import Failover
from policies.core.speech import Speech


class LineDraft:
    def __init__(self, engine: Failover, speech: Speech, after: "LineDraft | None") -> None:
        self.speech = speech
        self._engine = engine
        self._pieces: list[Piece] = []
        self._changed = asyncio.Event()
        self._asked = False
        self._task: asyncio.Task[None] = asyncio.create_task(self._produce(after._task if after else None))
        self._task.add_done_callback(lambda _: self._changed.set())

    async def pieces(self) -> AsyncGenerator[Piece, None]:
        """Yield every piece from the first on, as it comes."""
        position = 0
        while position < len(self._pieces) or not self._task.done():
            if position < len(self._pieces):
                yield self._pieces[position]
                position += 1
            else:
                self._changed.clear()
                await self._changed.wait()
        if not self._task.cancelled():
            self._task.result()

    def abandon(self, *, played: float) -> None:
        """Stop making the line, and then tell the engine how much of it was heard."""
        if self._task.done():
            self._engine.cut(played)
        else:
            self._task.cancel()
            self._task.add_done_callback(lambda _: self._engine.cut(played) if self._asked else None)

    async def _produce(self, before: asyncio.Task[None] | None) -> None:
        if before and not before.done():
            await asyncio.wait([before])  # An engine makes one line at a time.
        del before  # Otherwise each line would keep all earlier ones alive.
        self._asked = True
        async with aclosing(self._engine.respond(self.speech)) as pieces:
            async for piece in pieces:
                self._pieces.append(piece)
                self._changed.set()
