"""What an engine may suggest. A policy accepts or refuses each; none of them does anything by itself."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LookUp:
    """The visitor wants a person or a department, or has a need that one of them serves."""

    query: str
    visitor: str = ""  # If they gave their own name, it reads "NAME" or "NAME from FIRM".
    about: str = ""

    @property
    def visitor_without_firm(self) -> str:
        return self.visitor.partition(" from ")[0]


@dataclass(frozen=True)
class ProposeTransfer:
    """The engine would put the visitor through. At most, this leads to an offer."""

    name: str


@dataclass(frozen=True)
class AskForHuman:
    """The visitor wants any person at all, or does not know whom they are meeting."""


@dataclass(frozen=True)
class AnswerQuestion:
    """The visitor asked something about the office."""

    question: str


@dataclass(frozen=True)
class TakeDelivery:
    recipient: str = ""


@dataclass(frozen=True)
class TakeMessage:
    """The details of a message that this turn gave or corrected. Empty means not mentioned."""

    recipient: str = ""
    sender: str = ""
    reason: str = ""
    reply_to: str = ""


@dataclass(frozen=True)
class EndVisit:
    """The visitor is leaving."""


@dataclass(frozen=True)
class UpdateProgress:
    """The highest of the four jobs that the learner has done, and their words that did it."""

    job: int
    quote: str


Errand = LookUp | ProposeTransfer | AskForHuman | AnswerQuestion | TakeDelivery | TakeMessage | EndVisit
Proposal = Errand | UpdateProgress
