"""The sound card and the pins, opened by the doctor itself because no kiosk holds them."""

import asyncio
from contextlib import ExitStack
from typing import Any

from device.audio.echo import RATE
from device.audio.soundcard import SoundCard
from device.audio.soundcheck import TEST_SENTENCE, SoundReport, check_sound
from parlour.app.hearing import DeviceHearing
from parlour.app.panel import make_buttons, make_lights
from parlour.app.service import card_choice
from parlour.doctor.fittings import Fittings
from parlour.settings import Settings
from pipeline.speech.models import Models
from pipeline.speech.speaking.voice import Voice
from pipeline.stream import Stream
from pipeline.wake.detectors import WakeDetector
from policies.core.errors import OperatorError
from policies.core.reports import StateChanged, VisitStarted

OPENING_SECONDS = 15


async def rendered(settings: Settings, text: str) -> bytes:
    voice = Voice(Models(settings.cache_dir, settings.local.models), settings.local.voice)
    try:
        await voice.start()
        return await voice.render(text, RATE)
    finally:
        await voice.close()


class Standalone:
    """The card is opened only by a test that needs it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loop = asyncio.get_running_loop()
        self._stream = Stream()
        self._card: SoundCard | None = None
        self._sentence = b""
        self._tried = asyncio.Event()
        self._detector: WakeDetector | None = None
        self._parts = ExitStack()
        lights = make_lights(settings)
        self._parts.callback(lights.close)
        self._buttons = make_buttons(settings, lambda button: None, lambda muted: None)
        self._parts.callback(self._buttons.close)
        self._fittings = Fittings(self._stream, self._check_sound, lights, self._buttons)

    async def ask(self, test: str, name: str | None = None) -> Any:
        if test == "sound":  # models are loaded first, or that work could stall the card
            self._sentence = await rendered(self._settings, TEST_SENTENCE)
        elif test == "wake":
            hearing = DeviceHearing(
                self._settings, Models(self._settings.cache_dir, self._settings.local.models)
            )
            self._detector = hearing.detector(self._settings, lambda problem: None)
            self._parts.callback(self._detector.close)
        else:
            return await self._fittings.ask(test, name)
        card = self._card = SoundCard(**card_choice(self._settings))
        try:
            await self._open(card)
            return await self._fittings.ask(test, name)
        finally:
            await asyncio.to_thread(card.close)

    def close(self) -> None:
        self._parts.close()

    async def _open(self, card: SoundCard) -> None:
        if self._buttons.muted:
            self._stream.publish(StateChanged("muted"))
            return
        self._tried.clear()
        card.playback.volume = self._settings.audio.volume / 100
        card.start(self._hear, self._from_card)
        try:
            await asyncio.wait_for(self._tried.wait(), OPENING_SECONDS)
        except TimeoutError:
            raise OperatorError("The sound card does not answer. Unplug it, and plug it in again.") from None

    async def _check_sound(self) -> SoundReport:
        if self._card is None or self._card.card is None:
            raise OperatorError("The sound card has stopped. Check its cable.")
        return await check_sound(self._card, self._sentence)

    def _hear(self, pcm: bytes) -> None:
        if self._detector and self._detector.feed(pcm) is not None:
            self._loop.call_soon_threadsafe(
                lambda: self._stream.publish(VisitStarted("reception", "local", "voice"))
            )

    def _from_card(self, fault: str) -> None:
        self._loop.call_soon_threadsafe(self._card_changed, fault)

    def _card_changed(self, fault: str) -> None:
        if fault:
            self._stream.problem("sound", fault)
        else:
            self._stream.recovered("sound")
        self._stream.publish(StateChanged("fault" if fault else "idle"))
        self._tried.set()
