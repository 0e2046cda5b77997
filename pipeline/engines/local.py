"""The local engine: proposals derived from the transcript, and lines from the phrasebook."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import aclosing
from typing import TYPE_CHECKING

from pipeline.engines.engine import Caption, Piece, Transcript, Turn, Words
from policies.core.effects import Ruling
from policies.core.events import EngineTraits
from policies.core.proposals import Proposal
from policies.core.reports import EngineName, Mode
from policies.core.speech import Converse, Speech
from scenarios.phrasebooks import Phrasebook

if TYPE_CHECKING:
    from pipeline.speech.speaking.voice import Voice

Understand = Callable[[str, Converse], Proposal | None]


class LocalEngine:
    name: EngineName = "local"
    traits = EngineTraits()
    answers_early = False

    def __init__(self, phrasebook: Phrasebook, understand: Understand | None, voice: "Voice | None") -> None:
        """With no voice, lines are text alone."""
        self._phrasebook = phrasebook
        self._understand = understand
        self._voice = voice
        self._unanswered: Turn | None = None

    def open(self, mode: Mode, background: Mapping[str, str]) -> None: ...

    def hear(self, turn: int, pcm: bytes) -> None: ...

    def take(self, turn: Turn) -> None:
        self._unanswered = turn

    async def transcribe(self, turn: Turn) -> Transcript:
        return await asyncio.shield(turn.on_device)

    async def respond(self, speech: Speech) -> AsyncGenerator[Piece, None]:
        if isinstance(speech, Converse) and self._understand and self._unanswered:
            transcript = await self.transcribe(self._unanswered)
            if transcript.text and (proposal := self._understand(transcript.text, speech)):
                yield proposal
                return
        text = self._phrasebook.line(speech)
        yield Caption(text)
        if self._voice:
            async with aclosing(self._voice.speak(text, speech.voice)) as sounds:
                async for sound in sounds:
                    yield sound
        yield Words(text)

    def cut(self, seconds: float) -> None: ...

    def rule(self, ruling: Ruling) -> None:
        self._unanswered = None  # Otherwise the next line would make the same proposal again.

    def forget(self) -> None: ...

    async def close(self) -> None: ...
