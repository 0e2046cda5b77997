"""What a policy can order done in the world, and the outcomes that come back."""

from dataclasses import dataclass
from typing import Literal

from policies.core.people import Message, Person
from policies.core.reports import Reach


@dataclass(frozen=True)
class Transfer:
    """Ring a person, or alert them. A ring answers with `Connected` or `Unanswered`, an alert with `Told`."""

    to: Person
    by_phone: bool
    visitor: str = ""
    about: str = ""


@dataclass(frozen=True)
class HangUp:
    """End the call, ringing or connected."""


@dataclass(frozen=True)
class SaveMessage:
    """Store a message for delivery. The answer is `Saved`."""

    message: Message


@dataclass(frozen=True)
class RaiseAlarm:
    """Alert the fallback contact, and ring them if no alert reaches them. It is answered with `Told`."""

    to: Person
    words: str


Order = Transfer | HangUp | SaveMessage | RaiseAlarm


@dataclass(frozen=True)
class Connected:
    """The host pressed a key, and the microphone now goes to the phone."""


@dataclass(frozen=True)
class Unanswered:
    reason: Literal["busy", "declined", "no answer", "failed"]


@dataclass(frozen=True)
class CallEnded:
    reason: Literal["hung up", "silence", "limit", "failed"]


@dataclass(frozen=True)
class Told:
    who: Reach  # "pending" means that a slow service has neither taken nor refused the alert yet.
    ticket: int | None = None  # A visitor who is to wait will be called by this number.


@dataclass(frozen=True)
class Saved:
    on_disk: bool


Outcome = Connected | Unanswered | CallEnded | Told | Saved
