"""The talk, Yes and No buttons and the mute switch. Each joins its pin to ground."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

from device.panel.gpio import claim
from policies.core.events import Button

BOUNCE_SECONDS = 0.02


class Buttons:
    """Make it in the running event loop, on which its callbacks then arrive."""

    def __init__(
        self,
        pins: Mapping[str, int | None],
        pressed: Callable[[Button], None],
        switched: Callable[[bool], None],
    ) -> None:
        self._pressed = pressed
        self._switched = switched
        self._awaited: dict[str, asyncio.Event] = {}
        self._inputs = claim({name: pin for name, pin in pins.items() if pin is not None}, self._watch)

    @property
    def names(self) -> list[str]:
        """The buttons whose pins could be claimed."""
        return list(self._inputs)

    @property
    def muted(self) -> bool:
        return "mute" in self._inputs and bool(self._inputs["mute"].is_active)

    async def wait_for(self, name: str) -> None:
        """Return at the next use of one button, to test the wiring. That press does nothing else."""
        used = self._awaited[name] = asyncio.Event()
        try:
            await used.wait()
        finally:
            self._awaited.pop(name, None)

    def close(self) -> None:
        for device in self._inputs.values():
            device.close()
        self._inputs = {}

    def _watch(self, name: str, pin: int) -> Any:
        # gpiozero's Button would keep a thread polling for long presses.
        from gpiozero import DigitalInputDevice

        on_loop = asyncio.get_running_loop().call_soon_threadsafe
        device = DigitalInputDevice(pin, pull_up=True, bounce_time=BOUNCE_SECONDS)
        device.when_activated = lambda: on_loop(self._changed, name, True)
        device.when_deactivated = lambda: on_loop(self._changed, name, False)
        return device

    def _changed(self, name: Any, closed: bool) -> None:
        if name in self._awaited:
            self._awaited[name].set()
        if name == "mute":
            self._switched(closed)
        elif closed and name not in self._awaited:
            self._pressed(name)
