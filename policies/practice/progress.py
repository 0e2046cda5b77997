"""Progress is the highest consecutive job done.

One reply can do several jobs. A job seen early is remembered, and counts once those before it are done,
except a next step, which must be offered again. No step is ever taken back.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rapidfuzz import fuzz

from policies.core.findings import JOBS
from policies.practice.jobs import AGREE, ASK

# A model and a transcriber hear the same speech a little differently.
SAME_WORDS = 88
WORD = re.compile(r"\w+(?:['’]\w+)*")


@dataclass(frozen=True)
class Evidence:
    job: str
    words: str  # the learner's own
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


def own_words(quote: str, text: str) -> str:
    """The stretch of `text` that `quote` quotes, or "" if it quotes none."""
    wanted = [word.casefold() for word in WORD.findall(quote)]
    words = list(WORD.finditer(text))
    target, heard = " ".join(wanted), [word[0].casefold() for word in words]
    score, start, end = max(
        (
            (fuzz.ratio(target, " ".join(heard[start : start + length])), start, start + length)
            for length in range(max(len(wanted) - 2, 1), len(wanted) + 3)
            for start in range(len(words) - length + 1)
        ),
        default=(0, 0, 0),
    )
    return text[words[start].start() : words[end - 1].end()] if score >= SAME_WORDS else ""
