"""Opens the sound card and the pins in the doctor's own process, because no kiosk holds them."""

import asyncio
from contextlib import ExitStack, closing
from typing import Any

from device.audio.samples import RATE
from device.audio.soundcard import SoundCard
from device.audio.soundcheck import TEST_SENTENCE, SoundReport, check_sound
from parlour.app.devices import card_choice, make_buttons, make_lights
from parlour.app.hardware_tests import HardwareTests
from parlour.app.hearing import DeviceHearing
from parlour.settings import Settings
from parlour.site.models import model_store
from pipeline.speech.speaking.voice import Voice
from pipeline.stream import Stream
from pipeline.wake.detectors import WakeDetector
from policies.core.errors import OperatorError
from policies.core.reports import StateChanged

OPENING_SECONDS = 15


async def synthesise(settings: Settings, text: str) -> bytes:
    voice = Voice(model_store(settings), settings.local.voice)
    try:
        await voice.start()
        return await voice.render(text, RATE)
    finally:
        await voice.close()


class WithoutKiosk:
    """The card is opened only for a test that needs it. Whatever stays open is closed by `parts`."""

    def __init__(self, settings: Settings, parts: ExitStack) -> None:
        self._settings = settings
        self._parts = parts
        self._loop = asyncio.get_running_loop()
        self._stream = Stream()
        self._card: SoundCard | None = None
        self._sentence = b""
        self._fault = ""
        self._tried = asyncio.Event()
        self._detector: WakeDetector | None = None
        lights = parts.enter_context(closing(make_lights(settings)))
        self._buttons = parts.enter_context(closing(make_buttons(settings, lambda _: None, lambda _: None)))
        self._tests = HardwareTests(self._stream, self._check_sound, lights, self._buttons)

    async def run(self, test: str, name: str = "") -> Any:
        # The models are loaded before the card is opened, or that work could stall it.
        if test == "sound":
            self._sentence = await synthesise(self._settings, TEST_SENTENCE)
        elif test == "wake":
            hearing = DeviceHearing(self._settings, model_store(self._settings))
            self._detector = hearing.detector(self._settings, lambda problem: None)
            self._parts.callback(self._detector.close)
        else:
            return await self._tests.run(test, name)
        card = self._card = SoundCard(**card_choice(self._settings))
        try:
            await self._open(card)
            return await self._tests.run(test, name)
        finally:
            await asyncio.to_thread(card.close)

    async def _open(self, card: SoundCard) -> None:
        if self._buttons.muted:
            self._stream.publish(StateChanged("muted"))
            return
        self._tried.clear()
        card.playback.volume = self._settings.audio.volume / 100
        card.start(self._hear, self._card_changed)
        try:
            await asyncio.wait_for(self._tried.wait(), OPENING_SECONDS)
        except TimeoutError:
            raise OperatorError("The sound card does not answer. Unplug it, and plug it in again.") from None
        if self._fault:
            raise OperatorError(self._fault)
        self._stream.publish(StateChanged("idle"))

    async def _check_sound(self) -> SoundReport:
        if self._card is None or self._card.card is None:
            raise OperatorError("The sound card has stopped. Check its cable.")
        return await check_sound(self._card, self._sentence)

    def _hear(self, pcm: bytes) -> None:
        if self._detector and self._detector.feed(pcm) is not None:
            self._loop.call_soon_threadsafe(self._tests.woken.set)

    def _card_changed(self, fault: str) -> None:
        self._fault = fault
        self._loop.call_soon_threadsafe(self._tried.set)
