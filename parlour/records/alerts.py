"""Who is told what. E-mail is private. A channel is shared, so it learns as little as will do."""

import asyncio
import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import quote

from parlour.records.messages import StoredMessage
from parlour.records.notices import Notice, message_notice, passed_to_fallback, trial_notice, visitor_waiting
from parlour.records.sending import send
from parlour.settings import Settings
from policies.core.orders import Transfer
from policies.core.people import Person

TRIAL_SECONDS: float = 30

Reader = Literal["person", "channel", "fallback"]


@dataclass(frozen=True)
class Destination:
    key: str  # This is stored with a message, so it must give no secret away.
    name: str
    url: str
    reader: Reader


@dataclass(frozen=True)
class Dispatch:
    """One notice on its way to one destination."""

    destination: Destination
    notice: Notice
    otherwise: "Dispatch | None" = None  # It is sent if the mail server refuses this recipient for good.

    async def send(self) -> Reader | None:
        """Return who has the notice now, if anyone does."""
        receipt = await send(self.destination.url, self.notice)
        if receipt == "no such recipient" and self.otherwise:
            return await self.otherwise.send()
        return self.destination.reader if receipt == "accepted" else None


class Alerts:
    def __init__(self, settings: Settings, fallback: Callable[[], Person | None]) -> None:
        self._fallback = fallback
        self.follow(settings)

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        self._mail_url, self._channels = ("", []) if settings.demonstration else _routes(settings)

    def for_visitor(self, order: Transfer, ticket: int, link: str) -> list[Dispatch]:
        """Only the host learns why the visitor has come."""
        whole, discreet = (
            visitor_waiting(self._settings.name, told, ticket, link)
            for told in (order, replace(order, about=""))
        )
        return self._mail(order.to.email, whole, discreet) + self._post(discreet)

    def for_message(self, message: StoredMessage) -> list[Dispatch]:
        """A visitor's words go to the channels only if the recipient has no private route."""
        notice = message_notice(self._settings.name, message)
        if message.kind == "alarm":  # However old it is, it goes to whoever is the fallback contact now.
            mail = self._mail(self._fallback_address, notice, notice)
            wordless = message_notice(self._settings.name, replace(message, reason=""))
            return mail + self._post(wordless if mail else notice)
        mail = self._mail(message.email, notice, notice)
        return mail if mail and message.email else mail + self._post(notice)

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
        if not self._mail_url:
            return []
        stand_in = None
        if (fallback := self._fallback_address) not in ("", address):
            stand_in = Dispatch(self._mailbox(fallback, "fallback"), passed_to_fallback(for_fallback))
        first = Dispatch(self._mailbox(address, "person"), notice, stand_in) if address else stand_in
        return [first] if first else []

    def _mailbox(self, address: str, reader: Reader) -> Destination:
        return Destination("email", "e-mail", _addressed(self._mail_url, address), reader)

    def _post(self, notice: Notice) -> list[Dispatch]:
        return [Dispatch(channel, notice) for channel in self._channels]


async def send_test_alert(settings: Settings, to: Person) -> list[tuple[str, bool | None]]:
    """Return each destination's name with whether it accepted, or with None if it did not answer in time."""

    async def accepts(dispatch: Dispatch) -> tuple[str, bool | None]:
        try:
            return dispatch.destination.name, bool(await asyncio.wait_for(dispatch.send(), TRIAL_SECONDS))
        except TimeoutError:
            return dispatch.destination.name, None

    return await asyncio.gather(*map(accepts, Alerts(settings, lambda: None).for_trial(to)))


def trial_result(name: str, accepted: bool | None) -> str:
    if accepted is None:
        return (
            f"After {TRIAL_SECONDS} seconds there is no answer from {name}. The test alert may still arrive."
        )
    return f"The test alert was {'' if accepted else 'not '}accepted by {name}."


def has_alerts(settings: Settings) -> bool:
    return not settings.demonstration and any(_routes(settings))


def has_mail(settings: Settings) -> bool:
    return bool(_routes(settings)[0])


def has_channels(settings: Settings) -> bool:
    return bool(_routes(settings)[1])


def check_alerts(settings: Settings) -> list[str]:
    """Name the URLs that Apprise cannot use, without quoting them, since they may hold passwords."""
    mail_url, channels = _routes(settings)
    urls = {f"alerts.channels: {channel.name}": channel.url for channel in channels}
    if mail_url:
        urls["alerts.email"] = _addressed(mail_url, "someone@example.com")
    if not urls:
        return []
    from apprise import Apprise

    return [
        f"{name}: this is not a URL that Apprise can use. Compare it with those in docs/formats.md."
        for name, url in urls.items()
        if Apprise.instantiate(url) is None
    ]


def _routes(settings: Settings) -> tuple[str, list[Destination]]:
    """Return the mail server's URL, and the channels."""
    secret = re.split(r"\s+|,(?=\w+://)", settings.secret("PARLOUR_ALERTS_CHANNELS"))
    urls = dict.fromkeys(url.rstrip(",") for url in (*settings.alerts.channels, *secret) if url)
    channels = [_channel(number, url) for number, url in enumerate(urls, 1)]
    return settings.secret("PARLOUR_ALERTS_EMAIL") or settings.alerts.email, channels


def _channel(number: int, url: str) -> Destination:
    scheme = re.match(r"(\w+)://", url)
    name = f"channel {number} ({scheme[1] if scheme else 'no URL'})"
    return Destination(hashlib.sha256(url.encode()).hexdigest()[:8], name, url, "channel")


def _addressed(url: str, address: str) -> str:
    """Apprise takes the last `to`, so one that is already in the URL gets nobody else's messages."""
    base, _, options = url.partition("?")
    # Apprise also ends an option at a semicolon, which would cut a password short.
    kept = options.replace(";", "%3B") + "&" if options else ""
    return f"{base}?{kept}to={quote(address, safe='')}"
