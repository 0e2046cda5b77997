"""The whole kiosk in this process, on a simulated sound card that runs faster than real time."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

from device.audio.simulated import SimulatedCard
from parlour.app.kiosk import Kiosk
from parlour.settings.load import load_settings
from tests.rigs.reports import as_json


@asynccontextmanager
async def simulated_kiosk(options=None, file=None):
    kiosk = Kiosk(load_settings(file, options), options or {}, SimulatedCard(taping=False))
    async with AsyncExitStack() as parts:
        await kiosk.load(parts)
        await kiosk.start(parts)
        yield kiosk


async def next_event(kiosk, event, **fields):
    found = asyncio.get_running_loop().create_future()

    def look(report):
        entry = as_json(report)
        if (fields | {"event": event}).items() <= entry.items() and not found.done():
            found.set_result(entry)

    unsubscribe = kiosk.stream.subscribe(look)
    try:
        return await asyncio.wait_for(found, 60)
    finally:
        unsubscribe()
