"""The phases of a visit to the booth. `transitions.py` says how each leads to the next."""

from dataclasses import dataclass

from policies.core.findings import Review
from policies.core.reports import Ending
from policies.core.speech import Speech
from policies.core.state import Expect, Phase, Timed


@dataclass(frozen=True)
class Choosing(Phase):
    suggested: int | None = None  # A yes would choose this place on the menu.
    browsing: bool = False  # The learner is browsing with the talk button, so waiting chooses too.


@dataclass(frozen=True)
class Playing(Phase):
    expects = Expect.STORY


@dataclass(frozen=True)
class Paused(Timed):
    pass


@dataclass(frozen=True)
class Checking(Phase):
    """The booth has asked whether the learner is all right."""

    expects = Expect.ANSWER
    back_to: Phase
    may_want_erasure: bool = False  # If so, the booth asks about erasure once this question is settled.


@dataclass(frozen=True)
class ConfirmingErasure(Timed):
    """The booth has asked whether to erase the practice."""

    expects = Expect.ANSWER
    back_to: Phase
    unplayed: tuple[Speech, ...]  # The request cut these lines short.
    turn: int  # Only a later turn can be the answer.
    asked_twice: bool = False
    stands: bool = True  # The request lapses once the learner has spoken of something else.


@dataclass(frozen=True)
class Reviewing(Timed):
    """The review is being made, or waits for the character's last line to end."""

    reason: Ending
    review: Review | None = None


@dataclass(frozen=True)
class OfferingRetry(Phase):
    expects = Expect.ANSWER
    reason: Ending
    count: int  # A retry keeps this many jobs.
