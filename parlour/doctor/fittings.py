"""The tests that need the sound card or the pins. They run in whichever process holds those."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from device.panel.buttons import Buttons
from device.panel.lights import Lights
from pipeline.stream import Stream
from policies.core.errors import OperatorError
from policies.core.reports import Report, StateChanged, VisitStarted

if TYPE_CHECKING:
    from device.audio.soundcheck import SoundReport

SoundCheck = Callable[[], Awaitable["SoundReport"]]

REFUSALS = {
    "": "The kiosk is still starting. Try again in a moment.",
    "muted": "The mute switch is on. Turn it off, or check its wire.",
}
IN_USE = "Someone is using the kiosk. Try again when they have finished."


class Fittings:
    """Requests and answers are plain JSON values, so that they can cross a socket."""

    def __init__(self, stream: Stream, sound_check: SoundCheck, lights: Lights, buttons: Buttons) -> None:
        self._stream = stream
        self._sound_check = sound_check
        self._lights = lights
        self._buttons = buttons
        self._state = ""
        self._woken = asyncio.Event()
        self.close = stream.subscribe(self._follow)

    async def ask(self, test: str, name: str | None = None) -> Any:
        """`button` and `wake` wait for a person, for as long as the caller lets them."""
        match test:
            case "status":
                return {
                    "problems": self._stream.problems,
                    "lights": self._lights.names,
                    "buttons": self._buttons.names,
                }
            case "sound":
                self._must_be_idle()
                return asdict(await self._sound_check())
            case "light":
                self._lights.show_alone(name)
            case "button":
                await self._buttons.wait_for(str(name))
            case "wake":
                self._must_be_idle()
                self._woken.clear()
                await self._woken.wait()
            case _:
                raise OperatorError("The running kiosk is another version of Parlour. Restart it.")
        return None

    def _must_be_idle(self) -> None:
        if self._state != "idle":
            raise OperatorError(self._stream.problems.get("sound") or REFUSALS.get(self._state, IN_USE))

    def _follow(self, report: Report) -> None:
        if isinstance(report, StateChanged):
            self._state = report.state
        elif isinstance(report, VisitStarted) and report.source == "voice":
            self._woken.set()
