"""The two effects that speak. Neither has a place for a sentence that a model should read out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from policies.core.proposals import Proposal


class Intent(Enum):
    """Something to get across. Each mode lists its own in a subclass.

    The value describes it in English, for a model to put in the visitor's language. The name finds the local
    engine's line in the phrasebook.
    """

    @property
    def key(self) -> str:
        return self.name.lower()


class Claim(Enum):
    """What the kiosk may say only once the code has made it true."""

    TRANSFER = auto()
    MESSAGE_SENT = auto()
    HELP_COMING = auto()


@dataclass(frozen=True)
class Speech:
    intent: Intent
    facts: Mapping[str, str] = field(default_factory=dict)  # They brief a model, or fill a phrase's blanks.
    hold: bool = False  # A held line plays none of a model's audio until all its words have been checked.
    may_claim: frozenset[Claim] = frozenset()
    offers: str = ""  # The line must end with one yes-or-no question, about the person of this name.
    in_role: bool = False  # The practice character is speaking, not the booth.
    script: str = ""  # Only the local engine speaks these words from the scenario.
    voice: str = ""


@dataclass(frozen=True)
class Say(Speech):
    """A line that code must control: an offer, a read-back, a farewell."""


@dataclass(frozen=True)
class Converse(Speech):
    """Leave the turn to the engine, which answers with words, an allowed proposal, or both."""

    allowed: tuple[type[Proposal], ...] = ()
