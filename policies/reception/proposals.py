"""Proposals that only the local engine needs, since a model does the same in its own words."""

from dataclasses import dataclass

from policies.core.proposals import AnswerQuestion, LookUp, TakeMessage
from policies.reception.lines import Line

NOT_GIVEN = "not given"  # It stands for a detail of a message that the visitor would rather leave out.


@dataclass(frozen=True)
class SmallTalk(AnswerQuestion):
    """A greeting, thanks, or a question about the kiosk itself."""

    reply: Line


@dataclass(frozen=True)
class AnswerAndLookUp(LookUp):
    """The visitor asked something about the office, and for someone, in one breath."""

    question: str = ""


@dataclass(frozen=True)
class Retake(TakeMessage):
    """The visitor said which detail is wrong, but not yet what it should be."""

    detail: str = ""
