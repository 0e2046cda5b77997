"""All that the desk's rules know of the office, as one snapshot."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from policies.core.people import FRONT_DESK, Person
from policies.reception.hours import Hours


class Staff(Protocol):
    def named(self, name: str) -> Person | None:
        """Find the listed person whose entry has this name."""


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
    numbers: frozenset[str] = frozenset()  # The phone can dial these. Without a phone there are none.

    @property
    def last_resort(self) -> Person:
        """Whatever is for nobody in particular goes to this person."""
        return self.fallback or FRONT_DESK

    def can_ring(self, person: Person) -> bool:
        return person.phone in self.numbers
