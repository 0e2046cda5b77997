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
    language: str  # of the visit so far: a code such as "de", or "other" if we have no rules for it
    emergency: Danger | None
    cancels: bool  # it would take back a yes
    approves: bool  # it would accept a message that has been read back
    wants_the_person: bool  # it asks to be put through


@dataclass(frozen=True)
class Enquiry:
    """A question about the office."""

    text: str
    listed_answer: str | None  # from the operator's list
    subjects: frozenset[Subject]  # those that the desk can answer from its own settings


@dataclass(frozen=True, kw_only=True)
class ErrandReading(Reading):
    """Whom and what a proposal is about."""

    matches: tuple[Person, ...] = ()  # all in the directory who fit its name
    narrowed: tuple[Person, ...] = ()  # the same, if the name may be the answer to "Which one?"
    needs_department: frozenset[Person] = frozenset()  # those whose name alone would tell the visitor nothing
    enquiry: Enquiry | None = None


@dataclass(frozen=True)
class OfferReading(Reading):
    language: str | None  # None unless the line as spoken ended with the one offer, naming that person
    early_answer: Heard | None  # read again, now that the offer's language is known
