"""Serves the pages and the doctor to this machine, and the console alone, with TLS, to the network."""

import asyncio
import errno
import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from ssl import SSLContext

from aiohttp import web

from parlour.app.hardware_tests import HardwareTests
from parlour.app.kiosk import Kiosk
from parlour.background import Background
from parlour.web import addresses, doctor, guards, host_reply
from parlour.web.access import Doorkeeper
from parlour.web.certificate import tls_context
from parlour.web.console import (
    answers,
    desk,
    directory,
    health,
    hours,
    scenarios,
    setup,
    signin,
    trial,
    visits,
)
from parlour.web.console.context import DOOR, EDITOR, KIOSK
from parlour.web.editor import Editor
from parlour.web.live import LASTING, drop_lasting
from parlour.web.password import read_password, reset_password
from parlour.web.port_file import PortFile
from parlour.web.screen import Screen
from policies.core.errors import OperatorError
from policies.core.reports import Reloaded, Report

log = logging.getLogger(__name__)

RETRY_SECONDS: float = 5
PAGES = (signin, desk, visits, health, setup, directory, hours, answers, scenarios, trial)


class WebServer:
    """Whatever goes wrong here is reported and tried again. The kiosk talks on without its pages."""

    def __init__(self, kiosk: Kiosk, hardware: HardwareTests) -> None:
        self.url = ""  # This is empty until it listens on web.port.
        self.network_url = ""
        self._kiosk = kiosk
        self._hardware = hardware
        self._screen = Screen(kiosk)
        self._door, self._editor = Doorkeeper(), Editor(kiosk)
        self._local = _Listener("web.port", "127.0.0.1", self._local_app)
        self._network = _Listener("web.network_port", "0.0.0.0", self._network_app)
        self._port_file = PortFile(kiosk.settings.state_dir)
        self._reloaded = asyncio.Event()
        self._tasks = Background()
        self._unsubscribe = kiosk.stream.subscribe(self._note)

    async def start(self) -> None:
        self._tasks.start(self._follow_settings(well=await self._arrange()))

    async def close(self) -> None:
        self._unsubscribe()
        await self._tasks.finish(0)
        self._port_file.release()
        await asyncio.gather(self._local.close(), self._network.close())

    def _note(self, report: Report) -> None:
        self._screen.note(report)
        if isinstance(report, Reloaded):
            self._reloaded.set()

    async def _follow_settings(self, *, well: bool) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._reloaded.wait(), None if well else RETRY_SECONDS)
            self._reloaded.clear()
            well = await self._arrange()

    async def _arrange(self) -> bool:
        """Returns False if something has to be tried again."""
        steps = {
            "password": self._make_password,
            "web": self._listen_here,
            "console": self._listen_on_network,
        }
        for part, step in steps.items():
            try:
                await step()
            except OperatorError as error:
                self._kiosk.stream.problem(part, str(error))
            else:
                self._kiosk.stream.recovered(part)
        return self._port_file.publish(self._local.port) and not steps.keys() & self._kiosk.stream.problems

    async def _make_password(self) -> None:
        settings = self._kiosk.settings
        if not await asyncio.to_thread(read_password, settings):
            await asyncio.to_thread(reset_password, settings)
            config = f" --config {settings.file}" if settings.file else ""
            log.info("The console has a new password. To see it, run: parlour password%s", config)

    async def _listen_here(self) -> None:
        try:
            await self._local.listen(self._kiosk.settings.web.port)
        except OperatorError:
            if not self._local.port:  # Any port will do for the doctor, which can then report the fault.
                await self._local.listen(0)
            raise
        self.url = f"http://127.0.0.1:{self._local.port}"

    async def _listen_on_network(self) -> None:
        settings = self._kiosk.settings
        if settings.web.console_on_network:
            name = addresses.network_name(settings)
            tls = await asyncio.to_thread(tls_context, settings.secrets_dir / "console.pem", name)
            await self._network.listen(settings.web.network_port, tls)
            if self.network_url != (url := f"https://{name}:{self._network.port}"):
                log.info("On the network, the console is at %s/console", url)
            self.network_url = url
        else:
            await self._network.close()
            self.network_url = ""
        self._kiosk.lobby.reply_url = self.network_url and f"{self.network_url}/reply"

    def _local_app(self) -> web.Application:
        app = self._app(addresses.is_loopback)
        app[doctor.HARDWARE] = self._hardware
        app.add_routes([*self._screen.routes(), *doctor.routes])
        return app

    def _network_app(self) -> web.Application:
        app = self._app(lambda host: addresses.is_ours(host, self._kiosk.settings))
        app.add_routes([*host_reply.routes, web.get("/", _to_console)])
        return app

    def _app(self, known_host: Callable[[str], bool]) -> web.Application:
        console = web.Application(middlewares=[signin.signed_in_only])
        console[directory.UPLOADS] = {}
        for module in PAGES:
            console.add_routes(module.routes)
        app = web.Application(
            middlewares=[guards.own_pages_only(known_host), guards.explain_failures],
            client_max_size=guards.UPLOAD_MEGABYTES * 1024 * 1024,
        )
        app[KIOSK], app[DOOR], app[EDITOR], app[LASTING] = self._kiosk, self._door, self._editor, {}
        app.add_subapp("/console", console)
        app.add_routes([*health.open_routes, web.static("/static", Path(__file__).parent / "static")])
        app.on_response_prepare.append(guards.add_headers)
        app.on_shutdown.append(drop_lasting)
        return app


class _Listener:
    def __init__(self, setting: str, address: str, make_app: Callable[[], web.Application]) -> None:
        self.port = 0
        self._setting = setting
        self._address = address
        self._make_app = make_app
        self._runner: web.AppRunner | None = None
        self._asked_for = 0

    async def listen(self, port: int, tls: SSLContext | None = None) -> None:
        """For port 0, the system chooses one. If a new port is taken, the old one stays open."""
        if self._runner and port == self._asked_for:
            return
        # There is no access log, since an address can hold a reply link or a visitor's question.
        runner = web.AppRunner(self._make_app(), access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, self._address, port, ssl_context=tls).start()
        except OSError as error:
            await runner.cleanup()
            cause = "is in use by another program" if error.errno == errno.EADDRINUSE else "cannot be opened"
            raise OperatorError(f"Port {port} {cause}. Free it, or change {self._setting}.") from None
        await self.close()
        self._runner, self._asked_for, self.port = runner, port, runner.addresses[0][1]

    async def close(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            await runner.cleanup()


async def _to_console(request: web.Request) -> web.Response:
    raise web.HTTPSeeOther("/console")
