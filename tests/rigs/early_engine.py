"""A scripted speech-to-speech engine: it answers a turn at once, and has its transcript only afterwards."""

import asyncio

from pipeline.engines.engine import Transcript, Words
from policies.core.speech import Converse
from tests.rigs.policy import TRAITS


class EarlyEngine:
    name = "realtime"
    traits = TRAITS["realtime"]
    answers_early = True

    def __init__(self, proposals):
        """`proposals` says what to propose on hearing a turn's words."""
        self.order = []  # "spoke" and "transcribed", as they happened
        self._proposals = proposals
        self._unanswered = None
        self._spoke = asyncio.Event()

    def open(self, mode, background): ...

    def hear(self, turn, pcm): ...

    def take(self, turn):
        self._unanswered = turn.on_device.result().text
        self._spoke.clear()

    async def transcribe(self, turn):
        # A turn that the policy must judge gets no answer until its words are known.
        await asyncio.wait([asyncio.create_task(self._spoke.wait())], timeout=0.1)
        self.order.append("transcribed")
        return Transcript(turn.on_device.result().text)

    async def respond(self, speech):
        proposal = self._proposals.get(self._unanswered)
        self._unanswered = None
        yield Words(f"Shall I put you through to {speech.offers}?" if speech.offers else "I see.")
        if isinstance(speech, Converse) and isinstance(proposal, speech.allowed):
            yield proposal
        self.order.append("spoke")
        asyncio.get_running_loop().call_later(0.02, self._spoke.set)

    def cut(self, seconds): ...

    def rule(self, ruling): ...

    def forget(self): ...

    async def close(self): ...
