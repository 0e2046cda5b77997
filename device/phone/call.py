"""One call, from its first ring to its end.

    ringing --answered--> announcing --key pressed--> connected

Only a connected call is joined to the kiosk's microphone and speaker, so a voicemail never gets the visitor.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import TYPE_CHECKING, Literal, Protocol

import numpy as np

from device.audio.samples import RATE
from policies.core.orders import CallEnded, Connected, Outcome, Unanswered

if TYPE_CHECKING:
    from device.phone.sip_stack import SipLeg

log = logging.getLogger(__name__)

BYTES_PER_SECOND = RATE * 2
TICK = 0.01
BEFORE_SPEAKING = 0.5  # The handset takes this many seconds to reach an ear.
BETWEEN_REPEATS = 1.5
REFUSALS: dict[int, Literal["busy", "declined", "no answer"]] = {
    **dict.fromkeys((486, 600), "busy"),
    **dict.fromkeys((603, 607), "declined"),
    **dict.fromkeys((408, 480, 487), "no answer"),
}


class Intercom(Protocol):
    """The kiosk's microphone and speaker, as 16 kHz mono PCM."""

    def connect(self, to_phone: Callable[[bytes], None]) -> None: ...
    def play(self, pcm16k: bytes) -> None: ...
    def disconnect(self) -> None: ...


@dataclass(frozen=True, kw_only=True)
class CallLimits:
    """All of these are in seconds."""

    ring: float = 25
    key: float = 20  # The wait for a key press starts when the call is answered.
    silence: float = 45
    talk: float = 600


class _VoiceDetector:
    """It tells a voice from one side's steady background."""

    def __init__(self) -> None:
        self._background = 0.0

    def hears_voice(self, pcm: bytes) -> bool:
        if not pcm:
            return False
        level = float(np.frombuffer(pcm, np.int16).std())
        # The estimate of the background falls at once, but takes a quarter of a second to double.
        self._background = min(level, max(self._background, 30) * 16 ** (len(pcm) / BYTES_PER_SECOND))
        return level > max(150, 2.5 * self._background)


class Call:
    def __init__(
        self, announcement: bytes, intercom: Intercom, answer: Callable[[Outcome], None], limits: CallLimits
    ) -> None:
        self._announcement, self._intercom = announcement, intercom
        self._answer, self._limits = answer, limits
        self._connected = False
        self.over = False

    async def run(self, leg: "SipLeg") -> None:
        """Returns when the call is over. Whoever dialled `leg` then hangs it up."""
        if await self._ring(leg) and await self._announce(leg):
            await self._bridge(leg)

    def hang_up(self) -> None:
        self._end(CallEnded("hung up") if self._connected else None)

    def fail(self) -> None:
        self._end(CallEnded("failed") if self._connected else Unanswered("failed"))

    def _end(self, outcome: Outcome | None) -> None:
        if self.over:
            return
        self.over = True
        if self._connected:
            self._intercom.disconnect()
        if outcome:
            self._answer(outcome)

    async def _ring(self, leg: "SipLeg") -> bool:
        deadline = monotonic() + self._limits.ring
        while not (self.over or leg.answered):
            if leg.closed:
                reason = REFUSALS.get(leg.status or 0)
                if reason is None:
                    log.warning("A call failed: %s", f"SIP status {leg.status}" if leg.status else "no reply")
                self._end(Unanswered(reason or "failed"))
            elif monotonic() > deadline:
                self._end(Unanswered("no answer"))
            await asyncio.sleep(TICK)
        return not self.over

    async def _announce(self, leg: "SipLeg") -> bool:
        deadline = monotonic() + self._limits.key
        unsaid = memoryview(_silence(BEFORE_SPEAKING))
        step = len(_silence(4 * TICK))
        while not self.over:
            if leg.closed:
                self._end(Unanswered("failed" if leg.broken else "declined"))
            elif leg.key_pressed:
                return True
            elif monotonic() > deadline:
                self._end(Unanswered("no answer"))
            elif leg.has_room():
                unsaid = unsaid or memoryview(self._announcement + _silence(BETWEEN_REPEATS))
                leg.send(bytes(unsaid[:step]))
                unsaid = unsaid[step:]
            leg.receive()  # What is said before the key press is not for the visitor.
            await asyncio.sleep(TICK)
        return False

    async def _bridge(self, leg: "SipLeg") -> None:
        microphone: deque[bytes] = deque(maxlen=100)  # The audio thread fills it.
        visitor, host = _VoiceDetector(), _VoiceDetector()
        leg.stop_sending()
        self._connected = True
        self._intercom.connect(microphone.append)
        self._answer(Connected())
        began = last_voice = monotonic()
        while not self.over:
            # After a stall, or if the sound card's clock runs ahead, old sound is dropped to avoid a delay.
            said = b"".join(microphone.popleft() for _ in range(len(microphone)))[-BYTES_PER_SECOND // 5 :]
            if said and leg.has_room():
                leg.send(said)
            if heard := leg.receive():
                self._intercom.play(heard)
            if visitor.hears_voice(said) | host.hears_voice(heard):
                last_voice = monotonic()
            if leg.closed:
                self._end(CallEnded("failed" if leg.broken else "hung up"))
            elif monotonic() - began > self._limits.talk:
                self._end(CallEnded("limit"))
            elif monotonic() - last_voice > self._limits.silence:
                self._end(CallEnded("silence"))
            await asyncio.sleep(TICK)


def _silence(seconds: float) -> bytes:
    return bytes(2 * round(seconds * RATE))
