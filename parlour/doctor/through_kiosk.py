"""Reaches the hardware of a running kiosk through its console's server."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import aiohttp

from parlour.app.hardware_tests import OTHER_VERSION
from parlour.settings import Settings
from parlour.web.password import read_password
from parlour.web.port_file import PortFile
from policies.core.errors import OperatorError

ANSWER_SECONDS: float = 15
STOPPED = "The kiosk stopped during this check. Its log says why."
NO_PORT = "The kiosk is running, but cannot be reached. Its log says why. Check that the disk has room."
FAILURES = {404: OTHER_VERSION, 500: "The kiosk could not run this check. Its log says why."}


class ThroughKiosk:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._port_file = PortFile(settings.state_dir)
        self._turned_away = ""  # Trying a wrong password for every check would lock the console.

    async def is_running(self) -> bool:
        if self._port_file.read() is None:
            return False
        try:
            with suppress(OperatorError):  # Each check that needs the kiosk will report it.
                await asyncio.wait_for(self.run("status"), ANSWER_SECONDS)
        except TimeoutError:
            raise OperatorError("The kiosk is running, but does not answer. Restart it.") from None
        return True

    async def run(self, test: str, name: str = "") -> Any:
        port = self._port_file.read()
        if self._turned_away or not port:
            raise OperatorError(self._turned_away or (STOPPED if port is None else NO_PORT))
        form = {"password": read_password(self._settings), "name": name}
        try:
            async with aiohttp.request("POST", f"http://127.0.0.1:{port}/doctor/{test}", data=form) as reply:
                if reply.ok:
                    return await reply.json()
                refusal = FAILURES.get(reply.status) or await reply.text()
        except aiohttp.ClientError:
            raise OperatorError(STOPPED) from None
        if reply.status == HTTPStatus.UNAUTHORIZED:
            self._turned_away = refusal
        raise OperatorError(refusal)
