"""The SIP stack, baresip. This is the only file that knows it; import it only when there is a phone."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import baresip
import numpy as np
import soxr
from baresip import BaresipError, Event, StackEvent
from baresip.errors import split_status

from device.audio.samples import RATE
from device.phone.dialling import SipAccount
from policies.core.errors import OperatorError

CODECS = ("g722/16000/1", "pcma", "pcmu")
DEAD_SECONDS = 8  # A live phone sends a packet every five seconds, even when it is silent.
REFRESH_SECONDS = 120  # A lost PBX is noticed only at a refresh.
REGISTER_SECONDS = 5
SEND_AHEAD_SECONDS = 0.06  # Any more is heard as delay.


class LoginRefused(OperatorError):
    """Trying again soon would only get the kiosk banned."""


class _Resampler:
    """A phone may change its codec, and so its rate, in mid-call."""

    def __init__(self) -> None:
        self._rates = (RATE, RATE)

    def convert(self, pcm: bytes, rate: int, to: int) -> bytes:
        if rate == to or not pcm:
            return pcm
        if self._rates != (rate, to):
            self._rates, self._stream = (rate, to), soxr.ResampleStream(rate, to, 1, "int16", "LQ")
        return bytes(self._stream.resample_chunk(np.frombuffer(pcm, np.int16)).tobytes())


class SipLeg:
    """What the stack knows of a call. Its sound comes and goes with holds, which is not an error."""

    def __init__(self, call: baresip.Call) -> None:
        self._call = call
        self._outward, self._inward = _Resampler(), _Resampler()
        self.answered = self.key_pressed = self.closed = False
        self.broken = False  # A call is broken if neither party closed it.
        self.status: int | None = None  # A refusal comes with a SIP status.

    def note(self, event: StackEvent) -> None:
        if event.call != self._call.handle:
            return
        if event.event is Event.CALL_ESTABLISHED:
            self.answered = True
        elif event.event is Event.CALL_DTMF_START:
            self.key_pressed = self.answered
        elif event.event is Event.CALL_CLOSED:
            self.closed = True
            self.status, reason = split_status(event.text or "")
            self.broken = "reset by" not in reason  # The stack reports a BYE in these words.

    def has_room(self) -> bool:
        with suppress(BaresipError):
            audio = self._call.audio.info()
            return bool(audio.tx_ready and audio.tx_buffered <= SEND_AHEAD_SECONDS * audio.tx_sample_rate * 2)
        return False

    def send(self, pcm16k: bytes) -> None:
        with suppress(BaresipError):
            if rate := self._call.audio.info().tx_sample_rate:
                self._call.audio.write(self._outward.convert(pcm16k, RATE, rate))

    def receive(self) -> bytes:
        with suppress(BaresipError):
            audio = self._call.audio.info()
            if audio.rx_ready and audio.rx_buffered:
                pcm = self._call.audio.read(audio.rx_buffered)
                return self._inward.convert(pcm, audio.rx_sample_rate, RATE)
        return b""

    def stop_sending(self) -> None:
        with suppress(BaresipError):
            self._call.audio.flush_tx()


class SipLine:
    def __init__(self, runtime: baresip.Runtime, agent: baresip.UserAgent, host: str) -> None:
        self._runtime, self._agent, self._host = runtime, agent, host
        self._refusals: set[asyncio.Task[None]] = set()
        self.lost = asyncio.Event()
        runtime.on_dead = self.lost.set
        agent.on(lambda event: self.lost.set() if event.event is Event.REGISTER_FAIL else None)
        agent.on_incoming(self._refuse)

    async def register(self) -> None:
        try:
            await self._agent.register(timeout=REGISTER_SECONDS)
        except baresip.RegistrationError as error:
            if error.status in (401, 403, 404, 407):
                raise LoginRefused(
                    f"The PBX at {self._host} refused the kiosk's login ({error.status}). "
                    "Check phone.user, phone.login and the secret PARLOUR_PHONE_PASSWORD."
                ) from None
            fault = f"answers {error.status}" if error.status else "does not answer"
            raise OperatorError(
                f"The PBX at {self._host} {fault}. Check phone.server, phone.transport and the network."
            ) from None

    @asynccontextmanager
    async def dial(self, address: str) -> AsyncIterator[SipLeg]:
        # An instant "busy" arrives before `dial` has returned the call that it belongs to.
        early: list[StackEvent] = []
        self._runtime.subscribe(early.append)
        try:
            call = await self._agent.dial(address)
        finally:
            self._runtime.unsubscribe(early.append)
        leg = SipLeg(call)
        for event in early:
            leg.note(event)
        self._runtime.subscribe(leg.note)
        try:
            yield leg
        finally:
            self._runtime.unsubscribe(leg.note)
            await _hang_up(call)

    def _refuse(self, call: baresip.Call) -> None:
        refusal = asyncio.create_task(_hang_up(call))
        self._refusals.add(refusal)
        refusal.add_done_callback(self._refusals.discard)


async def _hang_up(call: baresip.Call) -> None:
    with suppress(BaresipError):  # The other side may have hung up first.
        await call.hangup()


@asynccontextmanager
async def open_line(account: SipAccount, host: str) -> AsyncIterator[SipLine]:
    """Start the stack, to talk to `host` alone: the PBX, or else the phone that is to be rung."""
    ours, theirs = await asyncio.to_thread(_route_to, host)
    try:
        identity = baresip.Account(
            user=account.user or "parlour",
            domain=account.server or _bracketed(ours),
            password=account.password if account.server else "",
            auth_user=account.login or None,
            registrar=f"{theirs};transport={account.transport}",
            reg_interval=REFRESH_SECONDS if account.server else 0,
            transport=account.transport,
            audio_codecs=CODECS,
            dtmf_mode="auto",
        )
    except ValueError:  # The error's text would quote a part of the password.
        raise LoginRefused('PARLOUR_PHONE_PASSWORD cannot hold " or \\. Choose another on the PBX.') from None
    runtime = baresip.Runtime()
    config = baresip.Config(net_interface=ours, max_concurrent_calls=1, rtp_timeout=DEAD_SECONDS)
    try:
        await runtime.start(config)
        try:
            # A phone that asks us to call someone else is refused.
            agent = await baresip.UserAgent.create(runtime, identity, transfer_policy="reject")
            yield SipLine(runtime, agent, host)
        finally:
            await runtime.close()
    except BaresipError as error:
        raise OperatorError(f"The SIP library failed ({error}). If this lasts, restart the kiosk.") from None


def _route_to(host: str) -> tuple[str, str]:
    """Returns our address and theirs. The system finds names that baresip would not, such as pbx.local."""
    try:
        parts = urlsplit(f"//{host}")
        found = socket.getaddrinfo(parts.hostname, parts.port or 5060, type=socket.SOCK_DGRAM)
        family, kind, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        with socket.socket(family, kind) as probe:
            probe.connect(address)  # Connecting a UDP socket sends nothing.
            return probe.getsockname()[0], f"{_bracketed(str(address[0]))}:{int(address[1])}"
    except (OSError, ValueError):
        raise OperatorError(f"{host} cannot be found. Check its name and port, and the network.") from None


def _bracketed(address: str) -> str:
    return f"[{address}]" if ":" in address else address
