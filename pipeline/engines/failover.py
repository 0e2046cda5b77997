"""The local engine stands behind the realtime one, and takes over for a line or for the rest of the visit."""

from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import aclosing

from pipeline.engines.engine import Engine, EngineFailed, LineFailed, Piece, Retraction, Transcript, Turn
from policies.core.effects import Ruling
from policies.core.reports import Mode
from policies.core.speech import Speech


class Failover:
    def __init__(self, first: Engine | None, local: Engine, on_failure: Callable[[str], None]) -> None:
        self._engines = [first, local] if first else [local]
        self._local = local
        self._on_failure = on_failure
        self._last_speaker = self.current = self._engines[0]

    @property
    def online(self) -> bool:
        return self.current is not self._local

    def open(self, mode: Mode, background: Mapping[str, str]) -> None:
        for engine in self._engines:
            engine.open(mode, background)

    def hear(self, turn: int, pcm: bytes) -> None:
        self.current.hear(turn, pcm)

    def take(self, turn: Turn) -> None:
        self._local.take(turn)
        if self.online:
            self.current.take(turn)

    async def transcribe(self, turn: Turn) -> Transcript:
        if self.online:
            try:
                return await self.current.transcribe(turn)
            except Exception as error:
                self._give_up(error)
        return await self._local.transcribe(turn)

    async def respond(self, speech: Speech) -> AsyncGenerator[Piece, None]:
        self._last_speaker = self.current
        if self.online:
            try:
                async with aclosing(self.current.respond(speech)) as pieces:
                    async for piece in pieces:
                        yield piece
                return
            except LineFailed:
                pass
            except Exception as error:
                self._give_up(error)
            self._last_speaker = self._local
            yield Retraction()
        async with aclosing(self._local.respond(speech)) as pieces:
            async for piece in pieces:
                yield piece

    def cut(self, seconds: float) -> None:
        if self._last_speaker is self.current:
            self.current.cut(seconds)

    def rule(self, ruling: Ruling) -> None:
        if self._last_speaker is self.current:
            self.current.rule(ruling)

    def forget(self) -> None:
        self.current.forget()

    async def close(self) -> None:
        for engine in self._engines:
            await engine.close()

    def _give_up(self, error: Exception) -> None:
        if self.online:
            self.current = self._local
            known = isinstance(error, EngineFailed)
            self._on_failure(str(error) if known else f"The realtime engine broke ({type(error).__name__}).")
