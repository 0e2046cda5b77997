"""The visitor's audio on its way to the service, and its transcripts on their way back.

The device decides when a turn pauses. Each pause commits one stretch, which the service transcribes alone.
A transcript belongs to the stretch whose item it names, however late or out of order it comes.
"""

import asyncio
import base64
import math
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

import numpy as np
import soxr
from openai.types.realtime import RealtimeServerEvent

from pipeline.engines.engine import Transcript, Turn
from pipeline.engines.realtime.connection import Connection
from pipeline.engines.realtime.second_opinion import is_urgent, reconciled, unless_invented
from scenarios.languages.patterns import Languages

HEARD_RATE = 16000
RATE: Final = 24000
BYTES_PER_SECOND = 2 * RATE
SHORTEST_COMMIT = int(0.12 * BYTES_PER_SECOND)  # The service refuses less than 100 ms.
RECEIPT_SECONDS = 2.0  # A service that sends nothing at all for this long after a commit has stalled.
TRANSCRIPT_SECONDS = 1.5
EXTRA_FOR_EACH_SECOND = 0.1  # A long stretch takes longer to transcribe.
LEAST_PROBABILITY = 0.5
MOST_INVENTED_WORDS = 4  # What a transcriber makes of a cough is short.


@dataclass
class _Stretch:
    commit: str  # The event that committed the stretch has this id.
    receipt_due: float  # Both deadlines are on the event loop's clock.
    transcript_due: float
    received: int  # The service had sent this many events before the commit.
    item: str = ""


class ServiceHearing:
    def __init__(self, connection: Connection, languages: Languages) -> None:
        self._connection = connection
        self._languages = languages
        self._resampler = soxr.ResampleStream(HEARD_RATE, RATE, 1, dtype="int16")
        self._turn = 0
        self._uncommitted = 0  # The audio is counted in bytes.
        self._stretches: defaultdict[int, list[_Stretch]] = defaultdict(list)
        self._unnamed: deque[_Stretch] = deque()
        self._transcripts: dict[str, Transcript | None] = {}  # An item that will get none maps to None.

    def hear(self, turn: int, pcm: bytes) -> None:
        if turn != self._turn and self._uncommitted:  # The last turn was given up before any pause.
            self._connection.send({"type": "input_audio_buffer.clear"})
            self._resampler.clear()
            self._uncommitted = 0
        self._turn = turn
        self._append(self._resampler.resample_chunk(np.frombuffer(pcm, np.int16)).tobytes())

    def commit(self) -> None:
        self._append(self._resampler.resample_chunk(np.zeros(0, np.int16), last=True).tobytes())
        self._resampler.clear()
        if not self._uncommitted:
            return
        self._append(bytes(max(0, SHORTEST_COMMIT - self._uncommitted)))
        commit = self._connection.send({"type": "input_audio_buffer.commit"})
        now = asyncio.get_running_loop().time()
        due = now + TRANSCRIPT_SECONDS + EXTRA_FOR_EACH_SECOND * (self._uncommitted / BYTES_PER_SECOND)
        stretch = _Stretch(commit, now + RECEIPT_SECONDS, due, self._connection.received)
        self._stretches[self._turn].append(stretch)
        self._unnamed.append(stretch)
        self._uncommitted = 0

    def follow(self, event: RealtimeServerEvent) -> None:
        if event.type == "input_audio_buffer.committed" and self._unnamed:
            self._unnamed.popleft().item = event.item_id
        elif event.type == "error" and self._unnamed and event.error.event_id == self._unnamed[0].commit:
            refused = self._unnamed.popleft()
            refused.item = refused.commit
            self._transcripts[refused.item] = None
        elif event.type == "conversation.item.input_audio_transcription.failed":
            self._transcripts.setdefault(event.item_id, None)
        elif event.type == "conversation.item.input_audio_transcription.completed":
            odds = [each.logprob for each in event.logprobs or ()]
            sure = not odds or math.exp(sum(odds) / len(odds)) >= LEAST_PROBABILITY
            self._transcripts.setdefault(event.item_id, Transcript(event.transcript.strip(), sure))

    async def transcribe(self, turn: Turn) -> Transcript:
        """If the service gives no words, the device's are used. They can raise an alarm, but not consent."""
        stretches = list(self._stretches[turn.number])
        if stretches:
            await self._receipt(stretches[-1])
        due = max((each.transcript_due for each in stretches), default=0)
        await self._connection.until(lambda: all(each.item in self._transcripts for each in stretches), due)
        parts = [part for each in stretches if (part := self._transcripts.get(each.item))]
        if not parts or len(parts) < len(stretches):
            return Transcript((await asyncio.shield(turn.on_device)).text, sure=False)
        text = " ".join(part.text for part in parts if part.text)
        written = Transcript(text, all(part.sure for part in parts))
        if turn.decisive and is_urgent(text, self._languages):
            return Transcript(text, sure=False)  # It skips the device's check, so it cannot consent.
        if turn.decisive:
            return reconciled(written, await asyncio.shield(turn.on_device), self._languages)
        if len(text.split()) <= MOST_INVENTED_WORDS:
            with suppress(TimeoutError):  # No ring depends on this turn, so a slow device is not waited for.
                async with asyncio.timeout_at(due):
                    return unless_invented(written, await asyncio.shield(turn.on_device))
        return written

    async def _receipt(self, stretch: _Stretch) -> None:
        connection = self._connection
        if not await connection.until(lambda: connection.received > stretch.received, stretch.receipt_due):
            raise connection.stalled()

    def _append(self, pcm: bytes) -> None:
        if pcm:
            self._uncommitted += len(pcm)
            audio = base64.b64encode(pcm).decode()
            self._connection.send({"type": "input_audio_buffer.append", "audio": audio})
