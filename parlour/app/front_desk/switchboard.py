"""Carries out the policy's orders, and answers each with what really happened."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from device.phone.call import Intercom
from device.phone.sip_phone import Phone
from parlour.app.front_desk.lobby import Lobby, Waiting
from parlour.background import Background
from parlour.records import Records
from parlour.records.alerts import Reader
from parlour.records.clock import desk_time
from parlour.records.messages import StoredMessage
from parlour.records.notices import one_line
from parlour.records.outbox import CLOSING_SECONDS, Sending
from parlour.settings import Settings
from pipeline.stream import Stream
from policies.core.orders import (
    Connected,
    HangUp,
    Order,
    Outcome,
    RaiseAlarm,
    Saved,
    SaveMessage,
    Told,
    Transfer,
    Unanswered,
)
from policies.core.people import Person
from policies.core.reports import Reach, TransferOutcome

log = logging.getLogger(__name__)

Answer = Callable[[Outcome], None]

PATIENCE_SECONDS: float = 6  # A visitor waits this long to hear whether an alert got through.
ANNOUNCED_LENGTH = 100
READERS: tuple[Reader, ...] = ("person", "channel", "fallback")  # The best comes first.


@dataclass(frozen=True)
class PhoneLine:
    """What a call needs."""

    phone: Phone
    intercom: Intercom
    render: Callable[[str], Awaitable[bytes]]  # It turns text into 16-bit mono at 16 kHz.


class _NoIntercom:
    def connect(self, to_phone: Callable[[bytes], None]) -> None: ...

    def play(self, pcm16k: bytes) -> None: ...

    def disconnect(self) -> None: ...


class Switchboard:
    def __init__(
        self, settings: Settings, stream: Stream, records: Records, line: PhoneLine | None = None
    ) -> None:
        self.lobby = Lobby(stream)
        self.settings = settings
        self.line = line
        self._stream = stream
        self._records = records
        self._call: tuple[str, object] | None = None  # This holds the visit, and a mark of this one call.
        self._emergency_on: PhoneLine | None = None  # No visit may cut off the call on this line.
        self._tasks = Background()

    async def carry_out(self, visit: str, order: Order, answer: Answer) -> None:
        match order:
            case Transfer(by_phone=True) if not self.settings.demonstration:
                await self._ring(visit, order, answer)
            case Transfer():
                await self._alert(visit, order, answer)
            case HangUp():
                await self._hang_up(visit)
            case SaveMessage(message):
                items = {key: value for key, value in vars(message).items() if key != "to"}
                letter = self._stored(visit, "message", message.to, **items)
                answer(Saved(await self._records.outbox.save(letter)))
            case RaiseAlarm():
                await self._raise_alarm(visit, order, answer)

    async def visit_ended(self, visit: str) -> None:
        await self._hang_up(visit)

    async def close(self) -> None:
        await self._tasks.finish(CLOSING_SECONDS)

    async def _ring(self, visit: str, order: Transfer, answer: Answer) -> None:
        if self.line is None or not order.to.phone:
            answer(Unanswered("failed"))
            return
        if self.line is self._emergency_on:
            answer(Unanswered("busy"))
            return
        call = self._call = (visit, object())
        try:
            announcement = await self.line.render(_announcement(order))
            if self._call is call:  # The visitor may have cancelled meanwhile.
                await self.line.phone.call(order.to.phone, announcement, self.line.intercom, answer)
        except Exception as error:
            log.error("A call could not be made: %s", type(error).__name__)
            answer(Unanswered("failed"))

    async def _hang_up(self, visit: str) -> None:
        if self.line and self._call and self._call[0] == visit:
            self._call = None
            await self.line.phone.hang_up()

    async def _alert(self, visit: str, order: Transfer, answer: Answer) -> None:
        since = desk_time(self.settings)
        waiting = Waiting(
            visit=visit, to=order.to.name, since=since, visitor=order.visitor, about=order.about
        )
        self.lobby.add(waiting)
        link = self.lobby.link(waiting)
        dispatches = self._records.alerts.for_visitor(order, waiting.ticket, link)
        sending = [self._tasks.start(dispatch.send()) for dispatch in dispatches]
        reach = await self._reach(sending)
        answer(Told(reach, waiting.ticket))
        if sending:
            self._tasks.start(self._follow_up(waiting, sending, pending=reach == "pending"))

    async def _follow_up(self, waiting: Waiting, sending: Collection[Sending], *, pending: bool) -> None:
        await asyncio.wait(sending)
        if not (reader := _best_reader(sending)):
            self.lobby.alert_failed(waiting, tell=pending)
        elif pending:
            self._stream.publish(TransferOutcome(waiting.to, "told", reader, visit=waiting.visit))

    async def _raise_alarm(self, visit: str, order: RaiseAlarm, answer: Answer) -> None:
        to, since = order.to, desk_time(self.settings)
        self.lobby.add(Waiting(visit=visit, to=to.name, since=since, about=order.words, emergency=True))
        letter = self._stored(visit, "alarm", to, reason=order.words)
        reach = await self._reach(self._records.outbox.save_and_send(letter))
        answer(Told(reach))
        if self.line and to.phone and reach != "person" and not self.settings.demonstration:
            self._tasks.start(self._read_out(self.line, order))

    async def _reach(self, sending: Collection[Sending]) -> Reach:
        """Returns as soon as the person has the alert. Slower destinations carry on by themselves."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while _best_reader(sending) != "person" and (slow := [s for s in sending if not s.done()]):
                    await asyncio.wait(slow, return_when=asyncio.FIRST_COMPLETED)
        if reader := _best_reader(sending):
            return reader
        if not all(each.done() for each in sending):
            return "pending"
        return "desk" if self.lobby.open_pages["desk"] or self.settings.demonstration else "nobody"

    async def _read_out(self, line: PhoneLine, order: RaiseAlarm) -> None:
        """The call outlasts the visit, so it never gets the lobby's microphone."""

        def hang_up_once_heard(outcome: Outcome) -> None:
            self._emergency_on = None
            if isinstance(outcome, Connected):
                self._tasks.start(line.phone.hang_up())

        text = f"Emergency at the front desk. Please go there now. They said: {_short(order.words)}."
        announcement = await line.render(text)
        self._call, self._emergency_on = None, line
        await line.phone.call(order.to.phone, announcement, _NoIntercom(), hang_up_once_heard)

    def _stored(
        self, visit: str, kind: Literal["message", "alarm"], to: Person, **items: Any
    ) -> StoredMessage:
        id, created = secrets.token_hex(8), desk_time(self.settings).isoformat()
        return StoredMessage(
            id=id, visit=visit, kind=kind, created=created, to=to.name, email=to.email, **items
        )


class DryRun:
    """A switchboard for rehearsals, which calls nobody and stores nothing, but lets the visit go on."""

    async def carry_out(self, visit: str, order: Order, answer: Answer) -> None:
        match order:
            case Transfer(by_phone=True):
                answer(Unanswered("no answer"))
            case Transfer() | RaiseAlarm():
                answer(Told("desk"))
            case SaveMessage():
                answer(Saved(True))

    async def visit_ended(self, visit: str) -> None:
        pass


def _best_reader(sending: Collection[Sending]) -> Reader | None:
    readers = {each.result() for each in sending if each.done() and not each.cancelled()}
    return next((reader for reader in READERS if reader in readers), None)


def _announcement(order: Transfer) -> str:
    about = f" They said: {_short(order.about)}." if order.about else ""
    visitor = _short(order.visitor) or "A visitor"
    return f"This is the front desk. {visitor} is here for {order.to.name}.{about} Press 1 to speak to them."


def _short(words: str) -> str:
    return one_line(words)[:ANNOUNCED_LENGTH].rstrip(".")
