"""All that the desk's rules know of the office, as one snapshot."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from policies.core.people import FRONT_DESK, Person
from policies.reception.hours import Hours


class Staff(Protocol):
    def named(self, name: str) -> Person | None:
        """The listed person whose entry has this name."""


@dataclass(frozen=True, kw_only=True)
class Desk:
    directory: Staff
    company: str = ""
    hours: Hours = field(default_factory=Hours)
    fallback: Person | None = None
    emergency_number: str = "112"
    while_waiting: str = "Please take a seat."
    deliveries: str = "Please leave it at the front desk."
    after_hours: Literal["message", "transfer"] = "message"
    demonstration: bool = False
    set_up: bool = True
    numbers: frozenset[str] = frozenset()  # those that the phone can dial; none if there is no phone

    @property
    def last_resort(self) -> Person:
        """Who gets whatever is for nobody in particular."""
        return self.fallback or FRONT_DESK

    def can_ring(self, person: Person) -> bool:
        return person.phone in self.numbers
