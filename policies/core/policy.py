"""What the conductor needs of a policy."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from policies.core.effects import Effect
from policies.core.events import Arrived, Event
from policies.core.state import State

S = TypeVar("S", bound=State)


class Policy(Protocol[S]):
    def start(self, event: Arrived) -> tuple[S, Sequence[Effect]]: ...

    def step(self, state: S, event: Event) -> tuple[S, Sequence[Effect]]:
        """The given state is left as it was, so a step can be run on a guess and thrown away."""

    def background(self) -> Mapping[str, str]:
        """Return what a model may know for the whole visit. It never includes a contact detail."""
