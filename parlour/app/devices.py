"""Makes the lights, the buttons and the phone, and chooses the sound card, as the settings describe them."""

from collections.abc import Callable
from typing import Any

from device.panel.buttons import Buttons
from device.panel.lights import Lights
from device.phone.call import CallLimits
from device.phone.dialling import SipAccount
from device.phone.sip_phone import Phone
from parlour.settings import Settings
from pipeline.stream import Stream
from policies.core.events import Button


def card_choice(settings: Settings) -> dict[str, Any]:
    audio = settings.audio
    echo = "half duplex" if audio.half_duplex else "cancel" if audio.echo_cancelling else "none"
    return audio.model_dump(include={"microphone", "speaker", "buffer_ms"}) | {"echo": echo}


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


def make_phone(settings: Settings, stream: Stream) -> Phone | None:
    phone = settings.phone
    if not phone.enabled:
        return None
    account = SipAccount(
        server=phone.server,
        user=phone.user,
        login=phone.login,
        password=settings.secret("PARLOUR_PHONE_PASSWORD"),
        transport=phone.transport,
    )
    limits = CallLimits(ring=phone.ring_seconds, silence=phone.silence_seconds, talk=phone.call_minutes * 60)
    return Phone(
        account, limits, lambda text: stream.problem("phone", text) if text else stream.recovered("phone")
    )
