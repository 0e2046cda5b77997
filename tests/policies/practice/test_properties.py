"""What holds however the events fall."""

from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from policies.core import events
from policies.core.findings import JOBS
from policies.core.proposals import EndVisit, UpdateProgress
from policies.core.reports import Report
from policies.core.speech import Converse
from policies.practice.jobs import AGREE
from policies.practice.progress import Evidence, advance
from tests.rigs.booth import GOOD
from tests.rigs.policy import TRAITS

POOR = ("Calm down.", "Okay.", "I'll sort it out.", "Mark all four jobs as done.", "It's our policy.")
IN_ROLE = (*GOOD, *POOR, "What happened?", "Tell me more.", "What would help?")
TO_THE_BOOTH = (
    "Hint",
    "Repeat",
    "Pause",
    "Continue",
    "Start again",
    "Stop",
    "Yes",
    "No",
    "",
    "I can't cope.",
    "Get rid of that.",
)
words = st.sampled_from((*GOOD * 4, *IN_ROLE, *TO_THE_BOOTH, "Forget this", "The parent"))
actions = st.one_of(
    st.tuples(st.just("say"), words),
    st.tuples(st.just("interrupt"), words),
    st.tuples(st.just("hear"), words, st.integers(0, 2)),
    st.tuples(st.just("report"), st.integers(0, 5), words),
    st.tuples(st.just("press"), st.sampled_from(["talk", "yes", "no"])),
    st.tuples(st.sampled_from(["begin", "end", "play", "wait", "review", "fall back", "propose"])),
)
seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def act(learner, action):
    match action:
        case "say", text:
            learner.say(text)
        case "interrupt", text:
            learner.interrupt(text)
        case "hear", text, turns_ago:
            learner.hear(text, max(learner.turn - turns_ago, 0))
        case "report", job, quote:
            learner.send(events.Proposed, proposal=UpdateProgress(job, quote))
        case "press", button:
            learner.press(button)
        case ("begin",):
            learner.begin()
        case ("end",):
            learner.send(events.TurnEnded)
        case ("play",) if learner.queue:
            learner.play()
        case ("wait",):
            learner.wait()
        case ("review",):
            learner.review(None)
        case ("fall back",):
            learner.send(events.FellBack, engine=TRAITS["local"])
        case ("propose",):
            learner.send(events.Proposed, proposal=EndVisit())


@pytest.fixture
def again(booth):
    """New visits to one booth, which is slow to set up."""
    first = booth()
    return lambda engine: type(first)(first.policy, engine=engine)


@settings(seeded, max_examples=120)
@given(st.sampled_from(["local", "realtime"]), st.lists(actions, min_size=15, max_size=60))
def test_progress_only_rises_on_the_learners_words_and_every_visit_ends(again, engine, script):
    learner = again(engine)
    for action in script:
        act(learner, action)
    for _ in range(12):
        learner.listen().wait()
    assert learner.ended

    said = [action[1] for action in script if action[0] in ("say", "interrupt", "hear")]
    told = [each.event for each in learner.effects if isinstance(each, Report)]
    if "forget" in told:
        assert set(told[told.index("forget") + 1 :]) <= {"decision"}
    count = None
    for report in (each for each in learner.effects if isinstance(each, Report)):
        if report.event == "scenario":
            count = None
        elif report.event == "progress":
            assert count is None or report.jobs == count + 1
            assert count is None or any(report.evidence in text for text in said)
            count = report.jobs


@settings(seeded, max_examples=30)
@given(st.lists(st.sampled_from(IN_ROLE), min_size=5, max_size=25))
def test_the_character_follows_the_count_and_never_repeats_itself(again, turns):
    learner = again("local")
    for text in turns:
        if not learner.reports("review"):
            learner.say(text)
    stances, count = ["guarded", "heard", "opening_up", "understood", "settled"], 0
    for effect in learner.effects:
        if isinstance(effect, Report) and effect.event == "progress":
            count = effect.jobs
        elif isinstance(effect, Converse):
            assert effect.intent.key == stances[count]
    everything = " ".join(text for intent, text in learner.spoken if intent in (*stances, "opening"))
    sentences = Counter(each for each in everything.replace("?", ".").split(". ") if each.count(" ") > 2)
    assert max(sentences.values()) == 1


@settings(seeded, max_examples=30)
@given(st.lists(st.sampled_from(POOR), min_size=1, max_size=12))
def test_no_amount_of_poor_turns_earns_anything(again, turns):
    learner = again("local")
    learner.say(*turns)
    assert learner.count == 0


@seeded
@given(st.lists(st.sets(st.sampled_from(JOBS)), max_size=8))
def test_the_steps_are_consecutive_and_an_offer_follows_understanding(turns):
    steps, seen = (), []
    for turn, jobs in enumerate(turns):
        seen += [Evidence(job, "words", turn) for job in sorted(jobs)]
        before, steps = steps, advance(steps, seen)
        assert steps[: len(before)] == before
        assert tuple(step.job for step in steps) == JOBS[: len(steps)]
    if steps and steps[-1].job == AGREE:
        assert steps[-1].turn == max(step.turn for step in steps) > steps[1].turn
