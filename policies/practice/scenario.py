"""A role-play, as its trainer wrote it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from policies.practice.jobs import GUIDES

Lines = Mapping[str, tuple[str, ...]]
"""A character's lines are listed by occasion. Each is used once, in order."""


@dataclass(frozen=True, kw_only=True)
class Difficulty:
    name: str
    manner: str  # Only a model reads this.
    forgives: bool  # A turn with a rude remark in it can still do a job.
    volunteers: bool  # The character says what would help without being asked.
    exacting: bool  # The character answers nothing until acknowledged, and wants the real concern reflected.


GENTLE = Difficulty(
    name="gentle",
    manner="Gives credit for any honest attempt, and makes plain what is still needed.",
    forgives=True,
    volunteers=True,
    exacting=False,
)
FIRM = Difficulty(
    name="firm",
    manner="Gives no credit to a turn with a rude remark in it. Says what would help only when asked.",
    forgives=False,
    volunteers=False,
    exacting=False,
)
TOUGH = Difficulty(
    name="tough",
    manner="Gives no credit to a turn with a rude remark in it, answers no questions until acknowledged, "
    "volunteers little, and feels understood only when the real concern itself is given back.",
    forgives=False,
    volunteers=False,
    exacting=True,
)
DIFFICULTIES = {level.name: level for level in (GENTLE, FIRM, TOUGH)}


@dataclass(frozen=True)
class Fact:
    topic: str
    says: str


@dataclass(frozen=True)
class ExampleTurn:
    says: str
    jobs: int  # This many should be done once the turn has been said.


@dataclass(frozen=True, kw_only=True)
class Scenario:
    name: str
    title: str
    briefing: str
    character: str
    role: str
    opening: str
    happened: str
    believes: str
    distrusts: str
    real_concern: str
    facts: tuple[Fact, ...]
    resolution: str
    stays_serious: bool = False
    difficulty: Difficulty = GENTLE
    voice: str = ""
    jobs: tuple[str, ...] = tuple(guide.wording for guide in GUIDES)
    lines: Lines = field(default_factory=dict)
    # The scenario's sentences map to the way a learner would give them back, with the best first.
    reflections: Mapping[str, str] = field(default_factory=dict)
    conversations: Mapping[str, tuple[ExampleTurn, ...]] = field(default_factory=dict)
