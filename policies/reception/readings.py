"""What the desk is told of a visitor's turn, of an engine's proposal, and of its own offer."""

from dataclasses import dataclass
from typing import Literal

from policies.core.events import Heard
from policies.core.people import Person
from policies.core.readings import Reading, TurnReading
from policies.guards.emergencies import Danger

Subject = Literal["place", "who", "hours", "drop_off", "where_to_wait"]


@dataclass(frozen=True, kw_only=True)
class VisitorReading(TurnReading):
    language: str  # The visit is in this language, such as "de", or "other" if we have no rules for it.
    emergency: Danger | None
    cancels: bool  # The words would take back a yes.
    approves: bool  # The words would accept a message that has been read back.
    wants_the_person: bool


@dataclass(frozen=True)
class Enquiry:
    """A question about the office."""

    text: str
    listed_answer: str | None
    subjects: frozenset[Subject]  # The desk can answer these from its own settings.


@dataclass(frozen=True, kw_only=True)
class ErrandReading(Reading):
    """Whom and what a proposal is about."""

    matches: tuple[Person, ...] = ()  # These people in the directory fit the proposal's name.
    narrowed: tuple[Person, ...] = ()  # These fit if the name is taken as the answer to "Which one?".
    needs_department: frozenset[Person] = frozenset()  # Their names alone would tell the visitor nothing.
    enquiry: Enquiry | None = None


@dataclass(frozen=True)
class OfferReading(Reading):
    language: str | None  # It is None unless the spoken line ended with the one offer, naming that person.
    early_answer: Heard | None  # It has been read again, now that the offer's language is known.
