"""The realtime engine: a speech-to-speech model hears and words each line, and its words are screened.

A line that breaks a rule is cut, and asked for again with a correction. After that the local engine says it.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator, Mapping
from contextlib import aclosing, suppress

from openai.types.realtime import RealtimeServerEvent

from pipeline.engines.engine import (
    Caption,
    EngineFailed,
    LineFailed,
    Piece,
    Retraction,
    Sound,
    Transcript,
    Turn,
    Words,
)
from pipeline.engines.realtime import prices, prompts, tools
from pipeline.engines.realtime.account import Account
from pipeline.engines.realtime.connection import Connection
from pipeline.engines.realtime.conversation import Conversation
from pipeline.engines.realtime.hearing import BYTES_PER_SECOND, RATE, ServiceHearing
from pipeline.engines.realtime.reply import Reply
from pipeline.engines.realtime.reply_deadline import ReplyDeadline
from pipeline.engines.realtime.screening import Objection, Screening
from pipeline.engines.realtime.session import session_settings
from policies.core.effects import Ruling
from policies.core.events import EngineTraits
from policies.core.proposals import Proposal, UpdateProgress
from policies.core.reports import EngineName, Mode
from policies.core.speech import Converse, Speech
from scenarios.languages.patterns import Languages

ATTEMPTS = 2
REPORT_SECONDS = 3.0
LAST_USAGE_SECONDS = 0.4


class RealtimeEngine:
    name: EngineName = "realtime"
    traits = EngineTraits(multilingual=True, judges_progress=True)
    answers_early = True

    def __init__(
        self, account: Account, languages: Languages, on_cost: Callable[[float], None], *, spoken: bool
    ) -> None:
        self._account = account
        self._languages = languages
        self._on_cost = on_cost
        self._spoken = spoken
        self._mode: Mode = "reception"
        self._connection = Connection(account, self._follow)
        self._hearing = ServiceHearing(self._connection, languages)
        self._conversation = Conversation(self._connection)
        self._deadline = ReplyDeadline()
        self._line: list[Reply] = []  # One line can take several responses.
        self._proposed: dict[Proposal, str] = {}  # Each maps to the tool call that awaits its ruling.

    def open(self, mode: Mode, background: Mapping[str, str]) -> None:
        self._mode = mode
        self._connection.open()
        session = session_settings(self._account, mode, background, spoken=self._spoken)
        self._connection.send({"type": "session.update", "session": session})

    def hear(self, turn: int, pcm: bytes) -> None:
        self._hearing.hear(turn, pcm)

    def take(self, turn: Turn) -> None:
        self._deadline.visitor_paused()
        self._conversation.new_turn()
        if turn.typed is None:
            self._hearing.commit()
        else:
            self._conversation.add_typed(turn.typed)

    async def transcribe(self, turn: Turn) -> Transcript:
        return await self._hearing.transcribe(turn) if turn.typed is None else Transcript(turn.typed)

    async def respond(self, speech: Speech) -> AsyncGenerator[Piece, None]:
        self._line, self._proposed = [], {}
        self._deadline.line_wanted()
        try:
            objection = ""
            for _ in range(ATTEMPTS):
                try:
                    async with aclosing(self._attempt(speech, objection)) as pieces:
                        async for piece in pieces:
                            yield piece
                    return
                except Objection as fault:
                    objection = str(fault)
                    self._conversation.abandon()
                    self.cut(0)
                    yield Retraction()
            self._conversation.add_note(prompts.said_locally(speech))
            raise LineFailed(objection)
        finally:
            self._conversation.abandon()

    def cut(self, seconds: float) -> None:
        self._deadline.line_cut()
        for reply in self._line:
            self._conversation.cut(reply, seconds)
        self._line, self._proposed = [], {}

    def rule(self, ruling: Ruling) -> None:
        if call := self._proposed.pop(ruling.proposal, None):
            self._conversation.answer(call, accepted=ruling.accepted, reason=ruling.reason)

    def forget(self) -> None:
        self._conversation.forget()

    async def close(self) -> None:
        """No more audio is sent. A response that is cut off is still billed, so its usage is awaited."""
        self._connection.drop_unsent()
        self._conversation.abandon()
        with suppress(EngineFailed):
            deadline = asyncio.get_running_loop().time() + LAST_USAGE_SECONDS
            await self._connection.until(lambda: not self._conversation.busy, deadline)
        await self._connection.close()

    async def _attempt(self, speech: Speech, objection: str) -> AsyncGenerator[Piece, None]:
        await self._wait(lambda: not self._conversation.busy)
        reply = self._conversation.ask(
            prompts.direction(speech, objection),
            label=speech.intent.key,
            tools="auto" if prompts.may_call_tools(speech) else "none",
            spoken=self._spoken,
        )
        self._line.append(reply)
        async with aclosing(self._screened(speech, reply)) as pieces:
            async for piece in pieces:
                yield piece
        proposals = list(self._proposals(speech, reply))
        if reply.words:
            yield Words(reply.words)
            proposals = proposals or await self._report(speech)
        for proposal in proposals:
            yield proposal
        if not reply.words and (speech.in_role or not proposals):
            for call in self._proposed.values():
                self._conversation.answer(call, accepted=True, reason="passed on; now speak")
            raise Objection(prompts.NO_WORDS)

    async def _screened(self, speech: Speech, reply: Reply) -> AsyncGenerator[Caption | Sound, None]:
        screening = Screening(speech, self._languages)
        seen, shown = 0, ""

        def has_more() -> bool:
            return reply.progress > seen

        while has_more() or not reply.status:
            await self._wait(has_more)
            seen, words = reply.progress, reply.words
            if not screening.clears(reply):
                continue
            audio, reply.audio = reply.audio, []
            if words != shown:
                shown = words
                if not self._spoken:
                    self._deadline.passed_on(0)
                yield Caption(words)
            for pcm in audio if self._spoken else ():
                self._deadline.passed_on(len(pcm) / BYTES_PER_SECOND)
                yield Sound(pcm, RATE)

    async def _report(self, speech: Speech) -> list[Proposal]:
        """Ask for the learner's progress while the character's line plays. No failure here cuts that line."""
        if not isinstance(speech, Converse) or UpdateProgress not in speech.allowed:
            return []
        reply = self._conversation.ask(prompts.report(speech), label="report", tools="required", spoken=False)
        self._line.append(reply)
        with suppress(EngineFailed):
            await self._connection.until(
                lambda: reply.status, asyncio.get_running_loop().time() + REPORT_SECONDS
            )
        return list(self._proposals(speech, reply))

    def _proposals(self, speech: Speech, reply: Reply) -> Iterator[Proposal]:
        """Yield the reply's calls that the policy should rule on. The others are answered here."""
        allowed = speech.allowed if isinstance(speech, Converse) else ()
        for call_id, call in reply.calls.items():
            proposal = tools.proposal(self._mode, call.name, call.arguments)
            if proposal is None:
                refusal = "there is no such tool, or its arguments do not fit"
            elif not isinstance(proposal, allowed):
                refusal = "not now: follow the direction"
            elif proposal in self._proposed:
                refusal = "that repeats another call"
            elif isinstance(proposal, UpdateProgress) and proposal.job == 0:
                refusal = "no new job was reported"
            else:
                self._proposed[proposal] = call_id
                yield proposal
                continue
            self._conversation.answer(call_id, accepted=False, reason=refusal)

    async def _wait(self, ready: Callable[[], bool]) -> None:
        if not await self._connection.until(ready, self._deadline.at):
            raise self._connection.stalled()

    def _follow(self, event: RealtimeServerEvent) -> None:
        if event.type == "response.done" and event.response.usage:
            self._on_cost(prices.of_response(self._account.model, event.response.usage))
        elif event.type == "conversation.item.input_audio_transcription.completed" and event.usage:
            self._on_cost(prices.of_transcript(event.usage))
        self._hearing.follow(event)
        self._conversation.follow(event)
