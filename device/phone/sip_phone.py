"""The kiosk's SIP phone. It only calls out, one call at a time, and no fault of its own stops the kiosk."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING, Literal

from device.phone.call import Call, CallLimits, Intercom
from device.phone.dialling import SipAccount, sip_address
from policies.core.errors import OperatorError
from policies.core.orders import Outcome

if TYPE_CHECKING:
    from device.phone.sip_stack import SipLine

log = logging.getLogger(__name__)

Status = Literal["off", "registering", "registered", "direct", "failed"]
RETRY_SECONDS = 15
RETRY_LOGIN_SECONDS = 600
NO_LIBRARY = (
    "The SIP library, baresip-python, is missing or does not run on this machine. "
    "Install Parlour again on Linux, or set phone.enabled = false."
)


class Phone:
    """With a PBX it stays registered. With none, the SIP stack runs only for the length of a call."""

    def __init__(self, account: SipAccount, limits: CallLimits, report: Callable[[str], None]) -> None:
        """`report` gets the text of a problem, or "" once all is well."""
        self._account, self._limits, self._report = account, limits, report
        self.status: Status = "off"
        self.problem = ""
        self._settled = asyncio.Event()
        self._keeper: asyncio.Task[None] | None = None
        self._line: SipLine | None = None
        self._in_use = asyncio.Lock()
        self._call: Call | None = None
        self._calls: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        """Returns at once; `settled` waits for the result."""
        self.status = "registering"
        self._keeper = asyncio.create_task(self._keep_ready())

    async def settled(self) -> None:
        await self._settled.wait()

    async def close(self) -> None:
        await self.hang_up()
        if self._keeper:
            self._keeper.cancel()
            with suppress(asyncio.CancelledError):
                await self._keeper
        self.status = "off"
        self._settled.set()
        await asyncio.gather(*self._calls)

    async def call(
        self, number: str, announcement_pcm16k: bytes, intercom: Intercom, answer: Callable[[Outcome], None]
    ) -> None:
        """Returns at once. `answer` gets `Unanswered`, or `Connected` and later `CallEnded`."""
        await self.hang_up()
        self._call = Call(announcement_pcm16k, intercom, answer, self._limits)
        task = asyncio.create_task(self._place(self._call, number))
        self._calls.add(task)
        task.add_done_callback(self._calls.discard)

    async def hang_up(self) -> None:
        """The microphone is cut off at once. A call that was not yet connected has no outcome."""
        if self._call:
            self._call.hang_up()

    def _become(self, status: Status, problem: str = "") -> None:
        self.status, self.problem = status, problem
        self._settled.set()
        self._report(problem)

    async def _keep_ready(self) -> None:
        try:
            await asyncio.to_thread(import_module, "device.phone.sip_stack")
        except (ImportError, OSError):
            self._become("failed", NO_LIBRARY)
            return
        from device.phone.sip_stack import LoginRefused

        if not self._account.server:
            self._become("direct")
        while self._account.server:
            try:
                await self._stay_registered(self._account.server)
            except OperatorError as error:
                self._become("failed", str(error))
                await asyncio.sleep(RETRY_LOGIN_SECONDS if isinstance(error, LoginRefused) else RETRY_SECONDS)

    async def _stay_registered(self, server: str) -> None:
        """Each attempt starts the stack afresh, because the kiosk's own address may have changed."""
        from device.phone.sip_stack import open_line

        async with open_line(self._account, server) as line:
            await line.register()
            self._line = line
            self._become("registered")
            try:
                await line.lost.wait()
            finally:
                self._line = None
                async with self._in_use:  # A call under way may outlive the PBX.
                    pass
        raise OperatorError(f"The PBX at {server} has stopped answering. Check it and the network.")

    async def _place(self, call: Call, number: str) -> None:
        try:
            address = sip_address(number, self._account.server)
            if address is None:
                raise OperatorError("The directory's number cannot be dialled. Run `parlour check`.")
            if self.status == "registering":
                await self.settled()
            async with self._in_use, self._line_to(address) as line:
                if not call.over:
                    async with line.dial(address) as leg:
                        await call.run(leg)
        except Exception as error:
            reason = error if isinstance(error, OperatorError) else type(error).__name__
            log.warning("A call failed: %s", reason)
            call.fail()

    @asynccontextmanager
    async def _line_to(self, address: str) -> AsyncIterator["SipLine"]:
        if self._line:
            yield self._line
        elif self.status == "direct":
            from device.phone.sip_stack import open_line

            async with open_line(self._account, address.removeprefix("sip:").rpartition("@")[2]) as line:
                yield line
        else:
            raise OperatorError(self.problem or "The phone is not ready.")
