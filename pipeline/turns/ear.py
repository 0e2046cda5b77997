"""The audio of the turn in progress, and the device's own reading of it. Both strategies share one."""

import asyncio
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from device.audio.samples import RATE
from pipeline.engines.engine import Transcript
from pipeline.visit.conductor import Conductor
from pipeline.visit.narrator import SpokenLine
from policies.core.state import Expect

BYTES_PER_SECOND = 2 * RATE
LEAD_IN = int(0.4 * BYTES_PER_SECOND)  # The voice detector is always a little late.
PAUSE_LAG_SECONDS = 0.08  # The detector reports a pause this long after the last sound.
WAKE_TAIL = int(0.55 * BYTES_PER_SECOND)  # A wake can come this long before its phrase is over.
HUNG_SECONDS = 90  # A slow machine may need this long to read the longest turn.
MOST_FALSE_ALARMS = 3
ECHO_TAIL_SECONDS = 0.3
LONGEST_TURN = {Expect.ANSWER: 20, Expect.REQUEST: 30, Expect.DICTATION: 75, Expect.STORY: 90}

# The flag says that the audio may begin with the end of the wake phrase.
Recognise = Callable[[bytes, Expect, bool], Transcript]


class Ear:
    def __init__(self, recognise: Recognise) -> None:
        self.conductor: Conductor | None = None
        self.speaking = False
        self.in_turn = False
        self.onset = self.silent_since = 0.0
        self._recognise = recognise
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="recogniser")
        self._audio = bytearray()
        self._keeping = self._overran = False
        self._sent = 0
        self._paused_at = 0
        self._deaf_until = 0.0
        self._busy_since = math.inf
        self._since_wake = self._began_after_wake = math.inf  # Both are counted in bytes.
        self._false_alarms: list[SpokenLine] = []
        self._last_turn = b""
        self._expects = Expect.REQUEST
        self._reading: asyncio.Future[Transcript] | None = None

    @property
    def expects(self) -> Expect:
        return self.conductor.state.expects if self.conductor else Expect.REQUEST

    @property
    def seconds(self) -> float:
        return max(0, len(self._audio) - LEAD_IN) / BYTES_PER_SECOND

    @property
    def audio(self) -> bytes:
        """The turn up to its latest pause."""
        return bytes(self._audio[: self._paused_at])

    @property
    def audio_so_far(self) -> bytes:
        return bytes(self._audio)

    @property
    def in_wake_phrase(self) -> bool:
        return self._since_wake < WAKE_TAIL

    def alive(self) -> bool:
        return time.monotonic() - self._busy_since < HUNG_SECONDS

    def deaf(self) -> bool:
        """Whether a voice must be taken for silence just now."""
        if not self.conductor:
            return False
        line = self.conductor.narrator.line
        echoing = line and not self.in_turn and self._false_alarms.count(line) >= MOST_FALSE_ALARMS
        # Someone who never pauses has to be talked over, or the kiosk would never get a word in.
        replying = self._overran and (line or self.conductor.turns.awaits_transcript)
        if self.overlong() or ((echoing or replying) and not self.conductor.state.may_retract):
            self._deaf_until = time.monotonic() + ECHO_TAIL_SECONDS
        self._overran = self._overran and time.monotonic() < self._deaf_until
        return time.monotonic() < self._deaf_until

    def false_alarm(self) -> None:
        """Drop a sound that was no turn. A line that causes many is being echoed, and must play out."""
        self.forget()
        if self.conductor:
            if line := self.conductor.narrator.line:
                self._false_alarms = [*self._false_alarms[-MOST_FALSE_ALARMS:], line]
            self.conductor.turns.carry_on()

    def overlong(self) -> bool:
        return self.in_turn and self.seconds > LONGEST_TURN[self._expects]

    def attend(self, conductor: Conductor | None, *, after_wake: bool = False) -> None:
        """Start afresh for a new visit, or for none, so that nothing heard before carries over."""
        self.conductor = conductor
        self._since_wake = 0 if after_wake else math.inf
        self._last_turn = b""
        self._false_alarms = []
        self._audio.clear()
        self.forget()

    def add(self, pcm: bytes) -> None:
        self._audio += pcm
        self._since_wake += len(pcm)
        if not self._keeping:
            del self._audio[:-LEAD_IN]
        elif self.speaking:
            self._send()

    def voice_started(self) -> None:
        self.speaking = True
        if not self._keeping:
            self._keeping = True
            self.onset = time.monotonic()
            self._began_after_wake = self._since_wake
        self._drop_reading()

    def voice_stopped(self) -> None:
        self.speaking = False
        self.silent_since = time.monotonic() - PAUSE_LAG_SECONDS
        self._paused_at = len(self._audio)

    def read(self) -> asyncio.Future[Transcript]:
        """The words up to the latest pause."""
        if self._reading is None:
            self._reading = asyncio.get_running_loop().run_in_executor(
                self._worker,
                self._read,
                self.audio,
                self.expects,
                self._began_after_wake < WAKE_TAIL + LEAD_IN,
            )
        return self._reading

    def begin_turn(self) -> None:
        if not self.conductor:
            return
        self.in_turn = True
        self._sent = 0
        if self.conductor.turns.begin(self.onset, may_continue=bool(self._last_turn)):
            self._audio[:0] = self._last_turn
            self._sent = len(self._last_turn)
            self._paused_at += self._sent
            self._drop_reading()
        else:
            self._expects = self.expects
        self._send()

    def end_turn(self) -> None:
        self._overran = self.overlong()
        self._last_turn = b"" if self._overran else self.audio
        if self.conductor and self.in_turn:
            self.conductor.turns.end(self.silent_since)
        self._reading = None  # The conductor has it now, so it must not be cancelled.
        self.forget()

    def forget(self) -> None:
        self._keeping = self.in_turn = False
        del self._audio[:-LEAD_IN]
        self._drop_reading()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _read(self, pcm: bytes, expects: Expect, after_wake: bool) -> Transcript:
        self._busy_since = time.monotonic()
        try:
            return self._recognise(pcm, expects, after_wake)
        finally:
            self._busy_since = math.inf

    def _send(self) -> None:
        if self.conductor and self.in_turn:
            self.conductor.turns.hear(bytes(self._audio[self._sent :]))
            self._sent = len(self._audio)

    def _drop_reading(self) -> None:
        if self._reading:
            self._reading.cancel()  # If it has not started, it never will.
        self._reading = None
