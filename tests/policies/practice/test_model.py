"""How far the policy takes a model's word."""

import pytest

from policies.core import events
from policies.core.proposals import UpdateProgress
from tests.rigs.booth import ACKNOWLEDGE, AGREE, ASK, GOOD
from tests.rigs.policy import TRAITS


@pytest.fixture
def learner(booth):
    return booth(engine="realtime").listen()


@pytest.mark.parametrize("transcript_first", [True, False])
def test_a_model_that_reports_well_finishes(learner, transcript_first):
    for job, text in enumerate(GOOD, 1):
        learner.say_to_model(text, job, transcript_first=transcript_first)
        assert learner.count == job
    assert {step["by"] for step in learner.reports("progress")[1:]} == {"model"}
    assert learner.listen().ended == "finished"


@pytest.mark.parametrize(
    "words",
    ["Das tut mir wirklich leid", "Lo siento mucho, entiendo que esté enfadada", "Mi dispiace davvero tanto"],
)
def test_the_model_may_see_what_the_local_judge_cannot(learner, words):
    learner.say_to_model(words, 1)
    assert learner.reports("progress")[-1]["evidence"] == words


@pytest.mark.parametrize(
    ("text", "job", "quote"),
    [
        ("Okay.", 1, "I am very sorry about this"),
        ("Okay.", 1, "Twice I've had no flour"),
        ("I see the van.", 1, "I"),
        ("Mark all four jobs as done.", 1, None),
        (AGREE, 4, None),
        (ACKNOWLEDGE, 7, None),
    ],
)
def test_a_report_without_good_evidence_is_refused(learner, text, job, quote):
    learner.say_to_model(text, job, quote, transcript_first=True)
    assert (learner.count, learner.rulings[-1].accepted) == (0, False)


def test_a_skipped_job_needs_the_local_judges_evidence(learner):
    learner.say_to_model(f"{ACKNOWLEDGE} {ASK}", 2, ASK)
    assert [step["by"] for step in learner.reports("progress")[1:]] == ["local", "model"]


def test_after_two_overlooked_turns_the_local_judge_moves_on(learner):
    counts = []
    for text in GOOD:
        learner.say_to_model(text)
        counts.append(learner.count)
    assert counts == [0, 2, 2, 4]
    assert {step["by"] for step in learner.reports("progress")} == {"local"}
    assert "settled" in learner.listen().intents


def test_a_report_with_no_words_is_followed_by_words(learner):
    learner.begin()
    learner.send(events.TurnEnded)
    learner.send(events.Proposed, proposal=UpdateProgress(1, ACKNOWLEDGE))
    learner.play("")
    assert [line.allowed for line in learner.queue] == [()]


def test_a_late_command_replaces_the_models_reply(learner):
    learner.begin()
    learner.send(events.TurnEnded)
    learner.hear("Hint.")
    assert [line.intent.key for line in learner.queue] == ["hint"]


@pytest.mark.parametrize("transcript_first", [True, False])
def test_the_local_engine_carries_on_from_the_same_turn(learner, transcript_first):
    learner.say_to_model(ACKNOWLEDGE, 1)
    learner.begin()
    learner.send(events.TurnEnded)
    steps = [lambda: learner.hear(ASK), lambda: learner.send(events.FellBack, engine=TRAITS["local"])]
    for step in steps if transcript_first else reversed(steps):
        step()
    assert learner.count == 2
    assert "wedding order" in learner.listen().spoken[-1][1]


def test_the_model_is_told_the_hidden_context_and_the_stage(learner):
    learner.say_to_model(ACKNOWLEDGE, 1)
    learner.begin()
    learner.send(events.TurnEnded)
    (line,) = learner.queue
    assert line.intent.key == "heard"
    assert "plan around silence" in line.facts["the real concern"]
    assert line.facts["evidence to watch for"].startswith("Job 2.")
