"""Making the SIP phone from the settings."""

from device.phone.call import CallLimits
from device.phone.dialling import SipAccount
from device.phone.sip_phone import Phone
from parlour.settings import Settings
from pipeline.stream import Stream


def phone_settings(settings: Settings) -> tuple[object, ...]:
    """All that a phone is made from."""
    return settings.phone, settings.secret("PARLOUR_PHONE_PASSWORD")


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
