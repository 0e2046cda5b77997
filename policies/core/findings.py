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
    evidence: str = ""  # the learner's own words


@dataclass(frozen=True)
class Review:
    findings: tuple[Finding, ...]  # one for each job, in order
    worked: str
    to_try: str
    example: str
    reviewer: str  # "local", or the model's name

    @property
    def prose(self) -> tuple[str, ...]:
        return self.worked, self.to_try, self.example, *(finding.reason for finding in self.findings)
