"""What a reply to a yes-or-no question amounts to."""

from dataclasses import dataclass
from typing import Literal

Verdict = Literal["yes", "no", "question", "vague", "goodbye"]


@dataclass(frozen=True)
class Consent:
    verdict: Verdict
    reason: str  # It never quotes the visitor, so that it can be logged.
