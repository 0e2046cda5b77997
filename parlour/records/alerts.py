"""Who is told what. E-mail is private. A channel is shared, so it learns as little as will do."""

import asyncio
import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import quote

from parlour.records.letters import Letter
from parlour.records.notices import Notice, letter_notice, passed_to_fallback, trial_notice, visitor_waiting
from parlour.records.sending import send
from parlour.settings import Settings
from policies.core.orders import Transfer
from policies.core.people import Person

TRIAL_SECONDS: float = 30

Reader = Literal["person", "channel", "fallback"]


@dataclass(frozen=True)
class Destination:
    key: str  # stored with a letter, so it gives no secret away
    name: str
    url: str
    reader: Reader


@dataclass(frozen=True)
class Dispatch:
    place: Destination
    notice: Notice
    otherwise: "Dispatch | None" = None  # if the mail server refuses this recipient for good

    async def send(self) -> Reader | None:
        """Who has it now, if anyone."""
        receipt = await send(self.place.url, self.notice)
        if receipt == "no such recipient" and self.otherwise:
            return await self.otherwise.send()
        return self.place.reader if receipt == "accepted" else None


class Alerts:
    def __init__(self, settings: Settings, fallback: Callable[[], Person | None]) -> None:
        self._fallback = fallback
        self.follow(settings)

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        self._mail_url, channels = ("", []) if settings.demonstration else _urls(settings)
        self._channels = [
            Destination(
                hashlib.sha256(url.encode()).hexdigest()[:8], _channel_name(number, url), url, "channel"
            )
            for number, url in enumerate(channels, 1)
        ]

    def for_visitor(self, order: Transfer, ticket: int, link: str) -> list[Dispatch]:
        """Only the host learns why the visitor has come."""
        whole, discreet = (
            visitor_waiting(self._settings.name, told, ticket, link)
            for told in (order, replace(order, about=""))
        )
        return self._mail(order.to.email, whole, discreet) + self._post(discreet)

    def for_letter(self, letter: Letter) -> list[Dispatch]:
        """A visitor's words go to the channels only if the recipient has no private route."""
        notice = letter_notice(self._settings.name, letter)
        if letter.kind == "alarm":  # for whoever is the fallback contact now, however old it is
            mail = self._mail(self._fallback_address, notice, notice)
            wordless = letter_notice(self._settings.name, replace(letter, reason=""))
            return mail + self._post(wordless if mail else notice)
        mail = self._mail(letter.email, notice, notice)
        return mail if mail and letter.email else mail + self._post(notice)

    def for_trial(self, to: Person) -> list[Dispatch]:
        notice = trial_notice(self._settings.name, to.name)
        return self._mail(to.email, notice, notice) + self._post(notice)

    async def warm_up(self) -> list[str]:
        """Load Apprise before a visitor has to wait for it. Returns what `check_alerts` finds."""
        return [] if self._settings.demonstration else await asyncio.to_thread(check_alerts, self._settings)

    @property
    def _fallback_address(self) -> str:
        contact = self._fallback()
        return contact.email if contact else ""

    def _mail(self, address: str, notice: Notice, for_fallback: Notice) -> list[Dispatch]:
        """The fallback contact stands in for someone who has no address, or one that does not exist."""

        def place(to: str, reader: Reader) -> Destination:
            return Destination("email", "e-mail", _addressed(self._mail_url, to), reader)

        if not self._mail_url:
            return []
        stand_in = None
        if self._fallback_address not in ("", address):
            stand_in = Dispatch(place(self._fallback_address, "fallback"), passed_to_fallback(for_fallback))
        first = Dispatch(place(address, "person"), notice, stand_in) if address else stand_in
        return [first] if first else []

    def _post(self, notice: Notice) -> list[Dispatch]:
        return [Dispatch(channel, notice) for channel in self._channels]


async def send_test_alert(settings: Settings, to: Person) -> list[tuple[str, bool | None]]:
    """Each destination's name, and whether it accepted. None if it has not answered in time."""

    async def accepts(dispatch: Dispatch) -> tuple[str, bool | None]:
        try:
            return dispatch.place.name, bool(await asyncio.wait_for(dispatch.send(), TRIAL_SECONDS))
        except TimeoutError:
            return dispatch.place.name, None

    return await asyncio.gather(*map(accepts, Alerts(settings, lambda: None).for_trial(to)))


def trial_result(name: str, accepted: bool | None) -> str:
    if accepted is None:
        return (
            f"After {TRIAL_SECONDS} seconds there is no answer from {name}. The test alert may still arrive."
        )
    return f"The test alert was {'' if accepted else 'not '}accepted by {name}."


def has_alerts(settings: Settings) -> bool:
    return not settings.demonstration and any(_urls(settings))


def has_mail(settings: Settings) -> bool:
    return bool(_urls(settings)[0])


def has_channels(settings: Settings) -> bool:
    return bool(_urls(settings)[1])


def check_alerts(settings: Settings) -> list[str]:
    """The URLs that Apprise cannot use, named without their text."""
    site, channels = _urls(settings)
    urls = {f"alerts.channels: {_channel_name(number, url)}": url for number, url in enumerate(channels, 1)}
    if site:
        urls["alerts.email"] = _addressed(site, "someone@example.com")
    if not urls:
        return []
    from apprise import Apprise

    return [
        f"{name}: this is not a URL that Apprise can use. Compare it with those in docs/formats.md."
        for name, url in urls.items()
        if Apprise.instantiate(url) is None
    ]


def _urls(settings: Settings) -> tuple[str, list[str]]:
    secret = re.split(r"\s+|,(?=\w+://)", settings.secret("PARLOUR_ALERTS_CHANNELS"))
    channels = dict.fromkeys(url.rstrip(",") for url in (*settings.alerts.channels, *secret) if url)
    return settings.secret("PARLOUR_ALERTS_EMAIL") or settings.alerts.email, list(channels)


def _channel_name(number: int, url: str) -> str:
    scheme = re.match(r"(\w+)://", url)
    return f"channel {number} ({scheme[1] if scheme else 'no URL'})"


def _addressed(url: str, address: str) -> str:
    """Apprise takes the last `to`, so one that is already in the URL gets nobody else's messages."""
    base, _, options = url.partition("?")
    # Apprise also ends an option at a semicolon, which would cut a password short.
    kept = options.replace(";", "%3B") + "&" if options else ""
    return f"{base}?{kept}to={quote(address, safe='')}"
