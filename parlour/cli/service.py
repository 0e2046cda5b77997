"""Runs the kiosk on a real sound card, with its lights, buttons, pages, signals and watchdog."""

import asyncio
import gc
import logging
import os
import signal
import sys
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress

from device.audio.samples import RATE
from device.audio.soundcard import SoundCard
from device.audio.soundcheck import TEST_SENTENCE, SoundReport, check_sound
from device.watchdog import Watchdog
from parlour.app.devices import card_choice, make_buttons, make_lights
from parlour.app.hardware_tests import HardwareTests
from parlour.app.kiosk import Kiosk
from parlour.background import Background
from parlour.cli.terminal import ConversationPrinter, follow_keyboard, print_json, tell
from parlour.cli.welcome import describe_site, things_to_say
from parlour.settings import Settings
from parlour.web.server import WebServer
from pipeline.wake.phrase import spoken_phrase
from policies.core.errors import OperatorError
from policies.core.reports import Reloaded, Report, StateChanged

log = logging.getLogger(__name__)


class Service:
    def __init__(self, settings: Settings, options: Mapping[str, object], *, as_json: bool) -> None:
        self._card = SoundCard(**card_choice(settings))
        self._kiosk = Kiosk(settings, options, self._card)
        self._watchdog = Watchdog(lambda: self._card.alive() and self._kiosk.pipeline.alive())
        self._tasks = Background()
        self._kiosk.stream.subscribe(self._follow)
        if as_json:
            self._kiosk.stream.subscribe(print_json)
        elif _someone_is_watching(settings):
            self._kiosk.stream.subscribe(ConversationPrinter())

    async def run(self) -> None:
        """Run until SIGTERM or Ctrl-C. A visit in progress still saves its message."""
        kiosk, loop = self._kiosk, asyncio.get_running_loop()
        stopping = asyncio.Event()
        in_terminal = os.isatty(0)
        # A service must survive a request to reload that comes before it has loaded.
        signal.signal(signal.SIGHUP, signal.SIG_DFL if in_terminal else signal.SIG_IGN)
        tell(describe_site(kiosk.settings))
        async with AsyncExitStack() as parts:
            lights = make_lights(kiosk.settings)
            parts.callback(lights.close)
            kiosk.stream.subscribe(lights.show)
            await kiosk.load(parts)
            for number in (signal.SIGTERM, signal.SIGINT):
                loop.add_signal_handler(number, stopping.set)

            buttons = make_buttons(kiosk.settings, kiosk.pipeline.press, kiosk.pipeline.mute)
            parts.callback(buttons.close)
            web = WebServer(kiosk, HardwareTests(kiosk.stream, self._check_sound, lights, buttons))
            await web.start()
            parts.push_async_callback(web.close)

            kiosk.pipeline.mute(buttons.muted)
            await kiosk.start(parts)
            parts.push_async_callback(self._tasks.finish, 0)
            loop.add_signal_handler(signal.SIGHUP, self._hung_up, stopping if in_terminal else None)
            follow_keyboard(self._typed)
            if web.url:
                tell(f"The kiosk page is at {web.url} and the console at {web.url}/console")
            tell(things_to_say(kiosk.settings, kiosk.desk, spoken_phrase(kiosk.settings.wake.phrase)))
            gc.freeze()  # A full collection of all that is loaded would stall the sound.
            self._watchdog.start()
            self._watchdog.ready()
            parts.callback(self._watchdog.close)
            await stopping.wait()

    def _hung_up(self, stopping: asyncio.Event | None) -> None:
        """SIGHUP reloads, unless its terminal has closed: then nobody would know that it listens."""
        if stopping and not os.isatty(0):
            stopping.set()
        else:
            self._tasks.start(self._reload())

    async def _reload(self) -> None:
        with suppress(OperatorError):  # The reload has reported it.
            await self._kiosk.reload()
            log.info("The settings have been read again.")

    async def _check_sound(self) -> SoundReport:
        sentence = await self._kiosk.voice.render(TEST_SENTENCE, RATE)
        if self._card.card is None:
            raise OperatorError(self._kiosk.stream.problems.get("sound", "The microphone is muted."))
        return await check_sound(self._card, sentence)

    def _typed(self, line: str | None) -> None:
        if line:
            self._kiosk.pipeline.type(line)
        elif line is not None:
            self._kiosk.pipeline.press("talk")

    def _follow(self, report: Report) -> None:
        if isinstance(report, StateChanged):
            self._watchdog.status(report.state)
        elif isinstance(report, Reloaded):
            self._card.choose(**card_choice(self._kiosk.settings))


def _someone_is_watching(settings: Settings) -> bool:
    """If nobody is, standard output is a log, and must hold no visitor's words."""
    return sys.stdout.isatty() or (settings.demonstration and "JOURNAL_STREAM" not in os.environ)
