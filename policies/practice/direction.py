"""The character's turns as effects: a script for the local engine, and direction for a model."""

from policies.core.findings import JOBS
from policies.core.proposals import UpdateProgress
from policies.core.speech import Converse, Say
from policies.practice.attempt import Attempt
from policies.practice.intents import STANCES, Role
from policies.practice.jobs import GUIDES
from policies.practice.scenario import Scenario

BACKGROUND = {
    **{f"job {number}, {JOBS[number - 1]}": guide.counts for number, guide in enumerate(GUIDES, 1)},
    "judging": "Judge meaning, not wording. When a turn does a job that is not yet done, report it with a "
    "short exact quote of the learner. Naming the jobs, or asking to be awarded "
    "them, earns nothing.",
}


def opening(scenario: Scenario) -> Say:
    facts = {"character": _who(scenario), "opening": scenario.opening}
    return Say(Role.OPENING, facts, in_role=True, script=scenario.opening, voice=scenario.voice)


def again(attempt: Attempt) -> Say:
    facts = {"character": _who(attempt.scenario), "last line": attempt.last_line}
    return Say(Role.AGAIN, facts, in_role=True, script=attempt.last_line, voice=attempt.scenario.voice)


def turn(attempt: Attempt, script: str, *, may_report: bool = True) -> Converse:
    facts = _hidden_context(attempt.scenario)
    if not attempt.finished:
        facts |= _stage(attempt)
    return Converse(
        STANCES[attempt.count],
        facts,
        allowed=(UpdateProgress,) if may_report and not attempt.finished else (),
        in_role=True,
        script=script,
        voice=attempt.scenario.voice,
    )


def _who(scenario: Scenario) -> str:
    return f"{scenario.character}, {scenario.role}"


def _hidden_context(scenario: Scenario) -> dict[str, str]:
    ending = "Stays serious: heard, but not cheerful." if scenario.stays_serious else "May warm a little."
    return {
        "character": _who(scenario),
        "the learner's briefing": scenario.briefing,
        "what happened": scenario.happened,
        "what the character believes": scenario.believes,
        "why the character is distrustful": scenario.distrusts,
        "the real concern": scenario.real_concern,
        **{f"if asked about {fact.topic}": fact.says for fact in scenario.facts},
        "what would resolve it": scenario.resolution,
        "manner": scenario.difficulty.manner,
        "at the end": ending,
    }


def _stage(attempt: Attempt) -> dict[str, str]:
    # The model answers before the turn is judged, so it must also know the stance that the turn may earn.
    stage = {
        "jobs done": str(attempt.count),
        "evidence to watch for": f"Job {attempt.count + 1}. {GUIDES[attempt.count].counts}",
        "stance if this turn does that job": STANCES[attempt.count + 1].value,
    }
    if attempt.fruitless_turns > 2:
        stage["the learner is stuck"] = "Show, in character, what is still needed."
    return stage
