"""Progress is the highest consecutive job done.

One reply can do several jobs. A job seen early is remembered, and counts once those before it are done,
except a next step, which must be offered again. No step is ever taken back.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from policies.core.findings import JOBS
from policies.practice.jobs import ACKNOWLEDGE, AGREE, ASK, REFLECT
from policies.practice.readings import RUDE, Meaning
from policies.practice.scenario import Scenario


@dataclass(frozen=True)
class Evidence:
    job: str
    words: str
    turn: int
    by: Literal["local", "model"] = "local"


def advance(steps: tuple[Evidence, ...], seen: Sequence[Evidence]) -> tuple[Evidence, ...]:
    for job in JOBS[len(steps) :]:
        not_before = _understood_at(steps) if job == AGREE else 0
        step = next((each for each in seen if each.job == job and each.turn >= not_before), None)
        if step is None:
            break
        steps = (*steps, step)
    return steps


def _understood_at(steps: tuple[Evidence, ...]) -> int:
    """Nobody understands in the turn in which they ask: the answer is still to come."""
    return max(step.turn + (step.job == ASK) for step in steps)


def less_rudeness(scenario: Scenario, meaning: Meaning) -> Meaning:
    """Only a gentle character gives any credit to a turn with a rude remark in it."""
    if meaning.missteps & RUDE and not scenario.difficulty.forgives:
        return Meaning(missteps=meaning.missteps, plays_to_the_booth=meaning.plays_to_the_booth)
    return meaning


def worth_at_count(scenario: Scenario, count: int, meaning: Meaning) -> Meaning:
    reflects = REFLECT in meaning.moves
    if not count and meaning.only_sympathy:
        meaning = meaning.without(REFLECT)
    if count >= 2 and AGREE not in meaning.moves and meaning.question_is_an_offer:
        meaning = replace(meaning.without(ASK), question="", missteps=frozenset({"vague_promise"}))
    if not scenario.difficulty.exacting:
        return meaning
    if not count and ACKNOWLEDGE not in meaning.moves:
        meaning = meaning.without(ASK)  # The question goes unanswered, so it must be asked again.
    if reflects and not (count >= 2 and meaning.at_the_heart):
        return replace(meaning.without(REFLECT), remark="part_of_it")
    return meaning
