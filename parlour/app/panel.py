"""The kiosk's lights and buttons, on the pins that the settings name."""

from collections.abc import Callable

from device.panel.buttons import Buttons
from device.panel.lights import Lights
from parlour.settings import Settings
from policies.core.events import Button


def make_lights(settings: Settings) -> Lights:
    pins = settings.pins
    return Lights(
        red=pins.red, green=pins.green, blue=pins.blue, progress=pins.progress, common_anode=pins.common_anode
    )


def make_buttons(
    settings: Settings, pressed: Callable[[Button], None], switched: Callable[[bool], None]
) -> Buttons:
    pins = settings.pins
    return Buttons({"talk": pins.talk, "yes": pins.yes, "no": pins.no, "mute": pins.mute}, pressed, switched)
