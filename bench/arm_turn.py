"""One spoken turn through the whole pipeline, patient enough for an emulator. bench/arm.sh runs it."""

import asyncio
import platform
import tempfile
from contextlib import AsyncExitStack
from importlib import import_module

from device.audio.echo import EchoFilter
from device.audio.samples import RATE
from device.audio.simulated import SimulatedCard
from parlour.app.kiosk import Kiosk
from parlour.cli.terminal import ConversationPrinter
from parlour.settings.load import load_settings
from pipeline.speech.speaking import piper_process

LONGEST_SECONDS = 900
# Compiled libraries that a turn on a simulated card does not load.
OTHER_LIBRARIES = ("sounddevice", "soundfile", "device.phone.sip_stack", "cryptography.x509", "openai")


async def spoken_turn(state: str) -> None:
    options = {"engine": "local", "state_dir": state, "limits.silence_seconds": LONGEST_SECONDS}
    settings = load_settings(None, options | {"limits.reception_minutes": LONGEST_SECONDS / 60})
    card = SimulatedCard(taping=False)
    kiosk, events = Kiosk(settings, {}, card), asyncio.Queue()
    kiosk.stream.subscribe(ConversationPrinter())
    kiosk.stream.subscribe(events.put_nowait)

    async def until(**fields: str) -> None:
        while not fields.items() <= (await events.get()).as_json().items():
            pass

    async with AsyncExitStack() as parts, asyncio.timeout(LONGEST_SECONDS):
        await kiosk.load(parts)
        lines = ("Hey Jarvis.", "I have a meeting with Maria Lopez.")
        wake, request = [await kiosk.voice.render(line, RATE, "male") for line in lines]
        await kiosk.start(parts)
        card.visitor.write(bytes(2 * RATE) + wake, RATE)
        await until(event="said")
        await until(state="listening")
        card.visitor.write(request, RATE)
        await until(event="offer", to="Maria Lopez")


def main() -> None:
    piper_process.TIMEOUT = piper_process.LOADING_TIMEOUT = LONGEST_SECONDS
    for library in OTHER_LIBRARIES:
        import_module(library)
    EchoFilter(48000, "cancel")
    with tempfile.TemporaryDirectory() as state:
        asyncio.run(spoken_turn(state))
    print(f"A spoken turn worked on {platform.machine()}, with Python {platform.python_version()}.")


if __name__ == "__main__":
    main()
