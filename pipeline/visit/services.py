"""What the application does for the conductor. Each order is answered with what really happened."""

from collections.abc import Callable
from typing import Protocol

from policies.core.effects import RequestReview
from policies.core.findings import Review
from policies.core.orders import Order, Outcome


class Services(Protocol):
    async def carry_out(self, visit: str, order: Order, answer: Callable[[Outcome], None]) -> None:
        """This is never cancelled. `answer` may be called more than once, and after this has returned."""

    async def visit_ended(self, visit: str) -> None:
        """Hang up any call that the visit has left open."""


class Reviewer(Protocol):
    async def __call__(self, request: RequestReview) -> Review | None: ...
