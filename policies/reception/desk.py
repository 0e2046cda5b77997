"""Everything that reception knows, as one snapshot."""

from dataclasses import dataclass, field
from typing import Literal

from pipeline.understanding.answers.search import Answers
from pipeline.understanding.directory.search import Directory
from policies.core.people import Person
from policies.reception.hours import Hours


@dataclass(frozen=True, kw_only=True)
class Desk:
    directory: Directory
    answers: Answers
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

    def can_ring(self, person: Person) -> bool:
        return person.phone in self.numbers
