"""The seam between language and the rules. Each event is read on its way to the policy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from policies.core.effects import Effect
from policies.core.events import Arrived, Event
from policies.core.policy import Policy, S
from policies.core.readings import Reading
from policies.core.state import State

S_contra = TypeVar("S_contra", bound=State, contravariant=True)


class Reader(Protocol[S_contra]):
    def read(self, state: S_contra, event: Event) -> Reading | None:
        """What the words in this event mean where the visit now stands, if it has any."""


@dataclass(frozen=True)
class ReadingPolicy(Generic[S]):
    """A policy with its reader in front of it, which is what a conductor is given."""

    reader: Reader[S]
    rules: Policy[S]

    def start(self, event: Arrived) -> tuple[S, Sequence[Effect]]:
        return self.rules.start(event)

    def step(self, state: S, event: Event) -> tuple[S, Sequence[Effect]]:
        return self.rules.step(state, replace(event, reading=self.reader.read(state, event)))

    def background(self) -> Mapping[str, str]:
        return self.rules.background()
