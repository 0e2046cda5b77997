"""The booth on the realtime engine."""

import pytest

from tests.rigs.realtime_crowd import LEARNER
from tests.rigs.realtime_models import SLIPS, Call, Drop, Stall, but, character
from tests.rigs.realtime_visit import booth, visit_to

WELL_HANDLED = LEARNER[:4]
LINE = "It is not good enough."


@pytest.fixture(scope="module")
def policy(embed):
    return booth(embed)


@pytest.fixture
def practise(play, policy):
    def run(*turns, model=character):
        async def story(server):
            async with visit_to(server, "practice", policy) as visit:
                await visit.say(*turns)
            return visit

        return play(story, model)

    return run


def steps(visit):
    return [(entry["jobs"], entry["by"]) for entry in visit.all("progress") if entry["jobs"]]


def report(job, quote):
    return Call("update_practice_progress", {"job": job, "quote": quote})


def test_the_model_reports_each_job_and_the_practice_is_reviewed(practise):
    visit = practise(*WELL_HANDLED)
    assert steps(visit) == [(job, "model") for job in (1, 2, 3, 4)]
    assert visit.all("review", "live") == [4]
    assert not visit.all("engine")


def test_a_report_adds_no_silence(practise):
    visit = practise(WELL_HANDLED[0])
    assert steps(visit) == [(1, "model")]
    assert visit.gap == pytest.approx(0.08 + visit.server.delay, abs=0.01)


def test_the_character_knows_its_story_and_its_stage(practise, policy):
    requests = [each.request for each in practise(*WELL_HANDLED[:2]).session.responses]
    heard = next(request for request in requests if request.intent == "heard")
    assert policy.rules.booth.menu[0].real_concern in heard.facts.values()
    assert policy.rules.booth.menu[0].real_concern not in heard.direction


def test_invented_evidence_earns_nothing(practise):
    visit = practise("You need to calm down.", model=but(character, report=[report(1, "I am so very sorry")]))
    assert not steps(visit)
    assert visit.all("decision", "reason") == ["the quote is not the learner's own words"]


def test_the_local_judge_moves_on_when_the_model_reports_nothing_twice(practise):
    silent = but(character, report=[])
    assert not steps(practise(WELL_HANDLED[0], model=silent))
    assert steps(practise(*WELL_HANDLED[:2], model=silent)) == [(1, "local"), (2, "local")]


@pytest.mark.parametrize("words", [[], [LINE]], ids=["instead of speaking", "while speaking"])
def test_a_model_that_reports_unasked_is_heard_and_still_speaks(practise, words):
    acts = [report(1, WELL_HANDLED[0]), *words]
    visit = practise(WELL_HANDLED[0], model=but(but(character, report=[]), times=1, guarded=acts))
    assert steps(visit) == [(1, "model")]
    assert visit.all("said", "text")[-1] == LINE


@pytest.mark.parametrize("slip", SLIPS)
def test_a_character_who_leaves_the_role_is_cut_and_corrected(practise, slip):
    visit = practise(WELL_HANDLED[0], model=but(character, times=1, guarded=[slip]))
    assert visit.all("said", "text")[-1] == LINE
    assert slip not in visit.all("caption", "text")


@pytest.mark.parametrize("failure", [Stall(), Drop()])
def test_a_failure_during_a_report_repeats_no_line_and_loses_no_progress(practise, failure):
    visit = practise(*WELL_HANDLED[:2], model=but(character, report=[failure]))
    assert visit.all("said", "intent").count("guarded") == 1
    assert visit.all("engine", "engine") == ["local"]
    assert steps(visit) == [(1, "local"), (2, "local")]
    assert visit.gap < 3
