"""What the conductor needs of a policy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, Protocol, TypeVar

from policies.core.effects import Effect
from policies.core.events import Arrived, Event


class Expect(Enum):
    """What the visitor is likely to say next. It sets how long a pause may last."""

    REQUEST = auto()  # a sentence, perhaps with a name in it
    ANSWER = auto()  # yes or no
    DICTATION = auto()  # a message, a number or a spelling
    STORY = auto()  # a learner's turn


@dataclass(frozen=True, kw_only=True)
class State:
    """The part of a policy's state that others may read."""

    visit: str
    deadline: float  # every state has one, so that no visit hangs
    expects: Expect = Expect.REQUEST
    question: int | None = None  # numbers the yes-or-no question that has been heard and is still open
    may_retract: bool = False  # a yes can still be taken back, so no voice may be overlooked
    call: Literal["ringing", "connected"] | None = None
    deserted: bool = False  # Talk or Start now means a new visitor, who gets a visit of their own
    finished: bool = False  # only the last words remain, so typing does too


S = TypeVar("S", bound=State)


class Policy(Protocol[S]):
    def start(self, event: Arrived) -> tuple[S, Sequence[Effect]]: ...

    def step(self, state: S, event: Event) -> tuple[S, Sequence[Effect]]: ...

    def background(self) -> Mapping[str, str]:
        """What a model may know for the whole visit. Never a contact detail."""
