"""What the judge finds in one turn."""

from collections.abc import Mapping
from dataclasses import dataclass

JOBS = ("acknowledge", "ask", "reflect", "agree")
MISSTEPS = ("dismissive", "defensive", "accusing", "off_subject", "vague_promise", "guarantee", "gaming")


@dataclass(frozen=True)
class Judgement:
    moves: Mapping[str, str]
    """For each job done, in the order of JOBS, the learner's words that did it: a substring of the turn."""
    missteps: frozenset[str]
