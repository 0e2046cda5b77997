"""The narrator speaks a policy's lines in order, and reports what really became of each."""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from pipeline.audio.output import Output
from pipeline.engines.engine import Caption, Retraction, Sound, Words
from pipeline.engines.failover import Failover
from pipeline.visit.line_draft import LineDraft
from policies.core.proposals import Proposal
from policies.core.speech import Speech

LAST_WORDS_SECONDS = 0.8  # A visitor who speaks this near a line's end is answering it, not interrupting.


@dataclass(eq=False)
class SpokenLine:
    speech: Speech
    turn: int
    text: str = ""
    sounded: bool = False
    ended_at: float | None = None  # The last sample may be consumed a while before that is reported.
    replaced: bool = False  # The policy has moved on, and hears no more of this line.


class Audience(Protocol):
    def line_sounded(self, line: SpokenLine) -> None: ...

    def line_grew(self, line: SpokenLine) -> None: ...

    def line_proposed(self, line: SpokenLine, proposal: Proposal) -> None: ...

    def line_ended(self, line: SpokenLine, *, complete: bool) -> None: ...

    def failed(self, error: BaseException) -> None: ...


class Narrator:
    def __init__(self, engine: Failover, output: Output, audience: Audience, calm: asyncio.Event) -> None:
        """No line counts as played while `calm` is clear: the visitor may be about to object."""
        self._engine = engine
        self._output = output
        self._audience = audience
        self._calm = calm
        self._waiting: deque[SpokenLine] = deque()
        self._guesses: list[LineDraft] = []
        self._newest: LineDraft | None = None
        self._present: tuple[SpokenLine, LineDraft, asyncio.Task[None]] | None = None

    @property
    def line(self) -> SpokenLine | None:
        return self._present[0] if self._present else None

    @property
    def in_mid_line(self) -> bool:
        remaining = self._output.remaining
        return self._present is not None and (remaining is None or remaining > LAST_WORDS_SECONDS)

    def guess(self, speech: Speech) -> LineDraft:
        """Start on a line that will probably be wanted."""
        self._guesses.append(self._draft(speech))
        return self._guesses[-1]

    def drop_guesses(self) -> None:
        while self._guesses:
            self._guesses.pop().abandon(played=0)

    async def say(self, speeches: Sequence[Speech], turn: int, *, at_once: bool) -> None:
        if at_once:
            await self.hush()
        self._waiting.extend(SpokenLine(speech, turn) for speech in speeches)
        self.go_on()

    async def say_last(self, speeches: Sequence[Speech]) -> None:
        """Fall silent, say these lines if there are any, and wait for their end."""
        await self.say(speeches, turn=0, at_once=True)
        while self._present:
            await self._present[2]
            self.go_on()
        self.drop_guesses()

    def go_on(self) -> None:
        """Start the next line, if none is being said."""
        if self._present or not self._waiting:
            return
        line = self._waiting.popleft()
        if self._guesses and self._guesses[0].speech == line.speech:
            draft = self._guesses.pop(0)
        else:
            self.drop_guesses()
            draft = self._draft(line.speech)
        self._present = line, draft, asyncio.create_task(self._speak(line, draft))

    async def hush(self) -> None:
        """Fall silent because the policy has moved on."""
        self._waiting.clear()
        await self._cut(replaced=True)

    async def interrupt(self, *, spare_last_words: bool) -> None:
        """Fall silent because the visitor has begun."""
        if self.in_mid_line or not spare_last_words or (self._present and self._waiting):
            await self._cut(replaced=False)
        while self._waiting:
            self._audience.line_ended(self._waiting.popleft(), complete=False)

    async def _cut(self, *, replaced: bool) -> None:
        if self._present:
            (line, draft, task), self._present = self._present, None
            complete = line.sounded and self._output.remaining == 0
            task.cancel()
            draft.abandon(played=await self._output.stop())
            line.replaced = replaced
            self._audience.line_ended(line, complete=complete)

    def _draft(self, speech: Speech) -> LineDraft:
        self._newest = LineDraft(self._engine, speech, after=self._newest)
        return self._newest

    async def _speak(self, line: SpokenLine, draft: LineDraft) -> None:
        try:
            await self._play(line, draft)
        except Exception as error:
            self._present = None
            self._audience.failed(error)
            return
        line.ended_at = time.monotonic()
        await self._calm.wait()
        self._present = None
        self._audience.line_ended(line, complete=True)

    async def _play(self, line: SpokenLine, draft: LineDraft) -> None:
        await self._output.begin()
        async for piece in draft.pieces():
            match piece:
                case Sound():
                    await self._output.play(piece)
                    if not line.sounded:
                        line.sounded = True
                        self._audience.line_sounded(line)
                case Caption(text) | Words(text):
                    if text != line.text:
                        line.text = text
                        self._audience.line_grew(line)
                    if isinstance(piece, Words):
                        await self._output.finish()
                case Retraction():
                    await self._output.stop()
                    await self._output.begin()
                    line.text = ""
                case _:
                    self._audience.line_proposed(line, piece)
        await self._output.finish()
        await self._output.played()
