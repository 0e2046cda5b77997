"""The review of a practice, whoever made it."""

from dataclasses import dataclass
from typing import Literal

JOBS = ("acknowledge", "ask", "reflect", "agree")


@dataclass(frozen=True)
class Remark:
    speaker: Literal["learner", "character"]
    text: str


@dataclass(frozen=True)
class Finding:
    job: str
    found: bool
    reason: str
    evidence: str = ""


@dataclass(frozen=True)
class Review:
    findings: tuple[Finding, ...]  # Each job has one, in the order of `JOBS`.
    worked: str
    to_try: str
    example: str
    reviewer: str  # It is the model's name, or "local".

    @property
    def prose(self) -> tuple[str, ...]:
        return self.worked, self.to_try, self.example, *(finding.reason for finding in self.findings)
