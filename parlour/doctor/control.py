"""The private socket through which `parlour doctor` tests a running kiosk: one JSON line each way."""

import asyncio
import contextlib
import json
import logging
from pathlib import Path
from typing import Any

from device.panel.buttons import Buttons
from device.panel.lights import Lights
from parlour.background import Background
from parlour.doctor.fittings import Fittings, SoundCheck
from parlour.doctor.listener import Listener
from parlour.settings import Settings
from pipeline.stream import Stream
from policies.core.errors import OperatorError

log = logging.getLogger(__name__)

ANSWER_SECONDS = 15
LIT_SECONDS = 60  # a doctor that was killed must not leave the status light dark
RETRY_SECONDS: float = 5


def socket_path(settings: Settings) -> Path:
    return settings.state_dir / "doctor.sock"


class Control:
    """Make it before the first `state` event. `sound_check` is called only while the kiosk is idle."""

    def __init__(
        self, settings: Settings, stream: Stream, sound_check: SoundCheck, lights: Lights, buttons: Buttons
    ) -> None:
        self._path = socket_path(settings)
        self._fittings = Fittings(stream, sound_check, lights, buttons)
        self._lights = lights
        self._listener = Listener(self._path, self._accept)
        self._waiting = Background()
        self._requests = Background()
        self._relight: asyncio.TimerHandle | None = None

    async def start(self) -> None:
        try:
            if not await self._listener.open():
                log.warning("Another kiosk uses %s. `parlour doctor` reaches that one.", self._path.parent)
                self._waiting.start(self._listen_once_free())
        except OSError as error:
            log.warning("`parlour doctor` will not reach this kiosk through %s: %s", self._path, error)

    async def close(self) -> None:
        await self._waiting.finish(0)
        self._listener.close()
        if self._relight:
            self._relight.cancel()
        await self._requests.finish(0)
        self._fittings.close()

    async def _listen_once_free(self) -> None:
        while not await self._listener.open():
            await asyncio.sleep(RETRY_SECONDS)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._requests.start(self._serve(reader, writer))

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """A test ends when the doctor hangs up, so that no button stays taken."""
        with contextlib.closing(writer), contextlib.suppress(OSError, ValueError):
            answering = self._requests.start(self._answer(json.loads(await reader.readline()), writer))
            try:
                await reader.read()
            finally:
                answering.cancel()

    async def _answer(self, request: list[Any], writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer):
            try:
                reply = {"answer": await self._fittings.ask(*request)}
            except OperatorError as error:
                reply = {"refusal": str(error)}
            if request[0] == "light":
                self._relight_later()
            writer.write(json.dumps(reply).encode() + b"\n")

    def _relight_later(self) -> None:
        if self._relight:
            self._relight.cancel()
        self._relight = asyncio.get_running_loop().call_later(LIT_SECONDS, self._lights.show_alone, None)


class Remote:
    """The running kiosk's `Fittings`."""

    def __init__(self, settings: Settings) -> None:
        self._path = socket_path(settings)

    async def is_running(self) -> bool:
        try:
            await asyncio.wait_for(self._exchange("status", None), ANSWER_SECONDS)
        except TimeoutError:
            raise OperatorError("The kiosk is running, but does not answer. Restart it.") from None
        except PermissionError:
            raise OperatorError(f"{self._path.parent} is another user's. Try again with sudo.") from None
        except OSError:
            return False
        return True

    async def ask(self, test: str, name: str | None = None) -> Any:
        try:
            reply = await self._exchange(test, name)
        except OSError:
            raise OperatorError("The kiosk stopped during this check. Its log says why.") from None
        if "refusal" in reply:
            raise OperatorError(reply["refusal"])
        return reply["answer"]

    async def _exchange(self, test: str, name: str | None) -> Any:
        reader, writer = await asyncio.open_unix_connection(self._path)
        with contextlib.closing(writer):
            writer.write(json.dumps([test, name]).encode() + b"\n")
            if line := await reader.readline():
                return json.loads(line)
        raise ConnectionResetError
