"""Whom the kiosk can reach, by the routes that the settings give it."""

from collections.abc import Sequence

from device.phone.dialling import sip_address
from parlour.records.alerts import has_channels, has_mail
from parlour.settings import Settings
from policies.core.people import Person


def can_dial(person: Person, settings: Settings) -> bool:
    return settings.phone.enabled and sip_address(person.phone, settings.phone.server) is not None


def out_of_reach(people: Sequence[Person], settings: Settings) -> list[str]:
    """Name the people whom no alert or call can reach."""
    if has_channels(settings):
        return []
    mails = has_mail(settings)
    return [p.name for p in people if not ((mails and p.email) or can_dial(p, settings))]
