"""A real mail server and a real web server on loopback, which can be taken down and brought back."""

import asyncio
import email
import email.policy
import socket

from aiohttp import web
from aiosmtpd.smtp import SMTP


async def eventually(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.01)


def unused_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class MailServer:
    def __init__(self):
        self.port = unused_port()
        self.url = f"mailto://127.0.0.1:{self.port}?from=kiosk@example.com"
        self.received = []  # (recipients, message)
        self.unknown = set()
        self.replies = {}  # to a recipient, in place of taking them
        self.asked_for = []  # every recipient, taken or not
        self.delay = 0  # between taking a message and saying so
        self.answering = asyncio.Event()
        self.answering.set()
        self._server = None

    async def up(self, **options):
        self._server = await asyncio.get_running_loop().create_server(
            lambda: SMTP(self, hostname="localhost", **options), "127.0.0.1", self.port
        )

    async def down(self):
        if self._server:
            self._server.close()

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.asked_for.append(address)
        if address in self.unknown:
            return "550 No such user"
        if address in self.replies:
            return self.replies[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.received.append((envelope.rcpt_tos, message))
        await self.answering.wait()
        await asyncio.sleep(self.delay)
        return "250 OK"


class WebServer:
    def __init__(self):
        self.port = unused_port()
        self.url = f"json://127.0.0.1:{self.port}/hook"
        self.received = []  # the JSON of a POST, or the path of a GET
        self.status = 200
        self.answering = asyncio.Event()
        self.answering.set()
        self._runner = None

    async def up(self, handle=None):
        self._runner = web.ServerRunner(web.Server(handle or self._handle))
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()

    async def down(self):
        self.answering.set()
        if self._runner:
            await self._runner.cleanup()
            self._runner = None

    async def _handle(self, request):
        self.received.append(await request.json() if request.method == "POST" else request.path)
        await self.answering.wait()
        return web.Response(status=self.status)
