"""The doctor's tests of the sound card and the pins. They run in whichever process holds those."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import Any

from device.audio.soundcheck import SoundReport
from device.panel.buttons import Buttons
from device.panel.lights import Lights
from pipeline.stream import Stream
from policies.core.errors import OperatorError
from policies.core.reports import Report, StateChanged, VisitStarted

SoundCheck = Callable[[], Awaitable[SoundReport]]

LIT_SECONDS: float = 60  # A doctor that was killed must not leave the status light dark.
REFUSALS = {
    "": "The kiosk is still starting. Try again in a moment.",
    "muted": "The mute switch is on. Turn it off, or check its wire.",
}
IN_USE = "Someone is using the kiosk. Try again when they have finished."
OTHER_VERSION = "The running kiosk is another version of Parlour. Restart it."


class HardwareTests:
    """Make this before the first `state` event, since the sound is tested only while the kiosk is idle."""

    def __init__(self, stream: Stream, sound_check: SoundCheck, lights: Lights, buttons: Buttons) -> None:
        self.woken = asyncio.Event()
        self._stream = stream
        self._sound_check = sound_check
        self._lights = lights
        self._buttons = buttons
        self._state = ""
        self._relight: asyncio.TimerHandle | None = None
        stream.subscribe(self._follow)

    async def run(self, test: str, name: str = "") -> Any:
        """The result is plain JSON. `button` and `wake` wait for a person until they are cancelled."""
        match test:
            case "status":
                lights, buttons = self._lights.names, self._buttons.names
                return {"problems": self._stream.problems, "lights": lights, "buttons": buttons}
            case "sound":
                self._must_be_idle()
                return asdict(await self._sound_check())
            case "light":
                self._light_alone(name)
            case "button":
                await self._buttons.wait_for(name)
            case "wake":
                self._must_be_idle()
                self.woken.clear()
                await self.woken.wait()
            case _:
                raise OperatorError(OTHER_VERSION)
        return None

    def _light_alone(self, name: str) -> None:
        """With no name, the lights go back to showing the kiosk's state."""
        self._lights.show_alone(name or None)
        if self._relight:
            self._relight.cancel()
        self._relight = asyncio.get_running_loop().call_later(LIT_SECONDS, self._lights.show_alone, None)

    def _must_be_idle(self) -> None:
        if self._state != "idle":
            raise OperatorError(self._stream.problems.get("sound") or REFUSALS.get(self._state, IN_USE))

    def _follow(self, report: Report) -> None:
        match report:
            case StateChanged(state):
                self._state = state
            case VisitStarted(source="voice"):
                self.woken.set()
