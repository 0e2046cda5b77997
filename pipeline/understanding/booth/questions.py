"""Which part of a scenario answers a question.

A fact is found by meaning. The required fields are asked for in words that say nothing of their content,
such as "what worries you most?", so the shape of the question counts for them too.
"""

from collections.abc import Sequence

from pipeline.understanding.vectors import Embed
from policies.practice.readings import Answer
from policies.practice.scenario import Scenario
from scenarios.languages.patterns import Language

FIELDS = ("happened", "believes", "distrusts", "real_concern", "resolution")

# Similarities, and what the shape adds to them
MAY_ANSWER = 0.2
SURELY_ANSWERS = 0.5
RUNNER_UP = 0.08
USUAL_SHAPE = 0.55
UNUSUAL_SHAPE = -0.12


def ranked_answers(scenario: Scenario, question: str, shapes: Language, embed: Embed) -> tuple[Answer, ...]:
    """The parts that answer it about equally well, best first."""
    fits = [
        (fact.says, nearness(question, [fact.topic, f"{fact.topic}: {fact.says}"], embed))
        for fact in scenario.facts
    ]
    for name in FIELDS:
        words = getattr(scenario, name)
        shape = USUAL_SHAPE if shapes.occurs(name, question) else UNUSUAL_SHAPE
        fits.append((words, nearness(question, [words], embed) + shape))
    fits.sort(key=lambda each: -each[1])
    least = max(MAY_ANSWER, fits[0][1] - RUNNER_UP)
    return tuple(Answer(words, sure=fit >= SURELY_ANSWERS) for words, fit in fits if fit >= least)


def nearness(text: str, others: Sequence[str], embed: Embed) -> float:
    vectors = embed([each.strip(" .?!").lower() for each in (text, *others)])
    return float((vectors[1:] @ vectors[0]).max())
