"""A site of its own for the whole kiosk in this process, with what its screen is sent."""

import asyncio
from contextlib import asynccontextmanager, suppress

import aiohttp

from parlour.web.server import WebServer
from tests.rigs.reports import as_json
from tests.rigs.simulated import simulated_kiosk

STAFF = """Name,Email
Maria Lopez,maria@example.com
Omar Haddad,omar@example.com
Grace Okafor,grace@example.com
"""
SETTINGS = """
[web]
port = 0
[desk]
directory = "staff.csv"
fallback.name = "Grace Okafor"
[alerts]
email = "{email}"
"""


def write_desk(folder, mail):
    (folder / "staff.csv").write_text(STAFF)
    (file := folder / "parlour.toml").write_text(SETTINGS.format(email=mail.url))
    return file


class Site:
    def __init__(self, kiosk):
        self.kiosk, self.pipeline, self.lobby = kiosk, kiosk.pipeline, kiosk.lobby
        self.events, self.on_screen = [], []
        kiosk.stream.subscribe(lambda entry: self.events.append(as_json(entry)))

    def all(self, event, field=None):
        return [entry[field] if field else entry for entry in self.events if entry["event"] == event]

    async def type(self, *turns):
        for text in turns:
            heard = len(self.all("heard"))
            self.pipeline.type(text)
            while len(self.all("heard")) == heard:
                await asyncio.sleep(0.005)
            await self.settled()

    async def settled(self):
        if conductor := self.pipeline.conductor:
            await conductor.settled(short_waits=True)

    async def leave(self):
        self.pipeline.leave("left")
        await self.pipeline.vacant()

    @asynccontextmanager
    async def screen(self):
        server = WebServer(self.kiosk, hardware=None)
        await server.start()
        async with aiohttp.ClientSession() as session, session.ws_connect(f"{server.url}/events") as socket:

            async def watch():
                async for message in socket:
                    self.on_screen.append(message.json())

            watching = asyncio.create_task(watch())
            try:
                yield socket
            finally:
                watching.cancel()
                with suppress(asyncio.CancelledError):
                    await watching
                await server.close()


@asynccontextmanager
async def running_site(file, options=None):
    async with simulated_kiosk(options, file) as kiosk:
        await asyncio.sleep(0)  # the card reports for duty
        yield Site(kiosk)
