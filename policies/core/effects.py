"""Everything that a policy's step can ask for. The conductor carries the effects out in order."""

from collections.abc import Iterable
from dataclasses import dataclass

from policies.core.findings import Remark
from policies.core.orders import Order
from policies.core.proposals import Proposal
from policies.core.reports import Ending, Report
from policies.core.speech import Speech


@dataclass(frozen=True)
class Ruling:
    """The answer to a proposal. A model reads the reason."""

    proposal: Proposal
    accepted: bool
    reason: str


@dataclass(frozen=True)
class RequestReview:
    """Ask for a second judgement of a practice. The answer is `Reviewed`."""

    briefing: str
    transcript: tuple[Remark, ...]


@dataclass(frozen=True)
class Clear:
    """The next turn may be someone else's, so no screen or engine may keep what has been said so far."""


@dataclass(frozen=True)
class End:
    """The visit is over, at once. To let a farewell play, wait for its `Played`."""

    reason: Ending


Effect = Speech | Order | Ruling | Report | RequestReview | Clear | End


def speeches(effects: Iterable[Effect]) -> tuple[Speech, ...]:
    return tuple(effect for effect in effects if isinstance(effect, Speech))
