"""`parlour demo`: a synthetic visitor holds a spoken visit in each mode. Only the sound card is simulated."""

import asyncio
import os
import sys
import tempfile
from argparse import Namespace
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path

import numpy as np
import soundfile

from device.audio.samples import RATE
from device.audio.simulated import SimulatedCard
from parlour.app.kiosk import Kiosk
from parlour.cli.options import settings_from
from parlour.cli.terminal import ConversationPrinter, print_json, tell
from parlour.settings import Settings
from parlour.settings.practice import PracticeSettings
from policies.core.errors import OperatorError

VISITOR_VOICE = "male"

AT_THE_DESK = (
    "Hello, I have a meeting with Maria Lopez.",
    "What time do you close?",
    "Yes, please.",
    "Thank you, goodbye.",
)
IN_THE_BOOTH = (
    "I'm sorry that those two meetings led nowhere, and I can see why you're so upset.",
    "Can you tell me what has been happening in class?",
    "So you raised it twice, nothing changed, and now you feel that nobody here is listening to you.",
    "I will speak to the teacher today, and I will call you by four o'clock tomorrow with a plan.",
    "No, thank you.",
)


async def main(args: Namespace) -> None:
    await demonstrate(settings_from(args), args.wav, as_json=args.json)


class Visitor:
    """This visitor speaks when the kiosk is listening, as a polite person would."""

    def __init__(self, kiosk: Kiosk, card: SimulatedCard) -> None:
        self._kiosk = kiosk
        self._card = card
        self._changed = asyncio.Event()
        kiosk.stream.subscribe(lambda report: self._changed.set())

    async def visit(self, lines: Sequence[str]) -> None:
        pipeline, voice = self._kiosk.pipeline, self._kiosk.voice
        sounds = [await voice.render(line, RATE, VISITOR_VOICE) for line in lines]
        await self._say(await voice.render(self._kiosk.settings.wake.phrase, RATE, VISITOR_VOICE))
        await asyncio.sleep(0.5)
        conductor = pipeline.wake("button")  # This does nothing if the phrase has woken it.
        for sound in sounds:
            await conductor.settled(short_waits=True)
            if conductor.ended:
                break
            await self._say(sound)
            while pipeline.state == "listening":
                self._changed.clear()
                await self._changed.wait()
        await pipeline.vacant()

    async def _say(self, pcm: bytes) -> None:
        loop, said = asyncio.get_running_loop(), asyncio.Event()
        self._card.visitor.write(pcm, RATE)
        self._card.visitor.when_played(lambda: loop.call_soon_threadsafe(said.set))
        await said.wait()


async def demonstrate(own: Settings, wav: Path, *, as_json: bool = False) -> None:
    """It uses the operator's models, but never their staff, their records or their key."""
    if not os.access(wav.parent, os.W_OK) or wav.is_dir():
        raise OperatorError(f"{wav} cannot be written. Name another file with --wav.")
    with tempfile.TemporaryDirectory() as state:
        desk = Settings(engine="local", state_dir=Path(state), cache_dir=own.cache_dir, local=own.local)
        booth = desk.model_copy(update={"mode": "practice", "practice": PracticeSettings(scenario="parent")})
        tell("\nThe front desk")
        tape = await _visit(desk, AT_THE_DESK, as_json)
        tell("\nThe practice booth")
        tape += await _visit(booth, IN_THE_BOOTH, as_json)
    soundfile.write(wav, np.frombuffer(tape, np.int16), RATE, format="WAV")
    print(f"\nThe recording is at {wav}", file=sys.stderr if as_json else sys.stdout)


async def _visit(settings: Settings, lines: Sequence[str], as_json: bool) -> bytes:
    card = SimulatedCard()
    kiosk = Kiosk(settings, {}, card)
    kiosk.stream.subscribe(print_json if as_json else ConversationPrinter())
    async with AsyncExitStack() as parts:
        await kiosk.load(parts)
        if missing := kiosk.models.missing:
            raise OperatorError(f"There is no demonstration without the {' and the '.join(sorted(missing))}.")
        await kiosk.voice.render("Hello.", RATE, VISITOR_VOICE)  # Any download comes before the tape runs.
        await kiosk.start(parts)
        await Visitor(kiosk, card).visit(lines)
    return bytes(card.tape)
