"""A learner asks, in their own words and at any moment, for their practice to be erased."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, nullcontext

import pytest

from policies.core import events
from policies.core.findings import JOBS, Finding, Review
from tests.rigs.booth import ACKNOWLEDGE, ASK, GOOD
from tests.rigs.realtime_models import character
from tests.rigs.realtime_server import RealtimeServer
from tests.rigs.realtime_visit import booth as parent_booth
from tests.rigs.realtime_visit import visit_to
from tests.rigs.virtual_time import run_in_virtual_time

CLEAR = "Could you wipe everything I said, please?"
DOUBTFUL = "Get rid of that."
QUESTION = "Do you want me to erase this practice?"
LATE_REVIEW = Review(tuple(Finding(job, False, "No.") for job in JOBS), "Kind.", "Ask.", "Why?", "a-model")

# Each phase, and the lines with which the booth takes it up again
PHASES = {
    "choosing": ["menu"],
    "briefing": ["notice", "briefing", "opening"],
    "playing": ["resuming", "again"],
    "paused": ["paused"],
    "checking": ["check"],
    "awaiting the review": ["looking_back", "review", "advice", "offer_retry"],
    "hearing the review": ["review", "advice", "offer_retry"],
    "offered a retry": ["offer_retry"],
    "farewell": ["farewell"],
    "given support": ["support"],
}


def arrive_at(booth, phase, engine="local"):
    if phase in ("choosing", "briefing"):
        return booth("" if phase == "choosing" else "parent", engine=engine)
    learner = booth(engine=engine)
    learner.say(ACKNOWLEDGE)
    match phase:
        case "paused":
            learner.say("Pause.")
        case "checking":
            learner.say("I can't cope.")
        case "awaiting the review":
            learner.interrupt("Stop.")
        case "hearing the review":
            learner.interrupt("Stop.")
            learner.play()
            learner.review(None)
        case "offered a retry":
            learner.say("Stop.")
        case "farewell":
            learner.say("Stop.")
            learner.interrupt("No thanks.")
        case "given support":
            learner.interrupt("I want to kill myself.")
    return learner


def asked(learner):
    """Make a doubtful request, and hear the question."""
    learner.interrupt(DOUBTFUL)
    learner.play()
    assert learner.spoken[-1][1] == QUESTION
    return learner


def erased(learner):
    return bool(learner.reports("forget"))


@pytest.mark.parametrize("engine", ["local", "realtime"])
@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("typed", [False, True])
def test_a_clear_request_erases_in_every_phase_and_nothing_follows(booth, phase, engine, typed):
    learner = arrive_at(booth, phase, engine)
    learner.interrupt(CLEAR, typed=typed)
    assert erased(learner)
    before = len(learner.effects)
    learner.review(LATE_REVIEW)
    learner.hear(ASK, turn=learner.turn - 1)
    assert learner.listen().intents[-1] == "forgotten"
    assert [type(effect).__name__ for effect in learner.effects[before:]] == ["End"]


@pytest.mark.parametrize("phase", PHASES)
def test_a_doubtful_request_is_asked_about_and_a_yes_erases(booth, phase):
    learner = asked(arrive_at(booth, phase))
    assert not erased(learner)
    learner.interrupt("Yes, please.")
    assert erased(learner)


@pytest.mark.parametrize("phase", PHASES)
def test_a_no_returns_to_where_they_were(booth, phase):
    learner = asked(arrive_at(booth, phase))
    before = len(learner.spoken)
    learner.interrupt("No.")
    assert learner.listen().intents[before:] == PHASES[phase]
    assert not erased(learner)


def test_the_role_play_goes_on_after_a_no_without_the_request_in_it(booth):
    learner = booth()
    learner.say(ACKNOWLEDGE, DOUBTFUL, "No.", *GOOD[1:])
    assert "confirm_erase" in learner.intents and learner.ended == "finished"
    assert DOUBTFUL not in repr(learner.state.attempt.transcript)


def test_a_review_that_comes_during_the_question_waits_for_the_answer(booth):
    learner = asked(arrive_at(booth, "awaiting the review"))
    learner.review(LATE_REVIEW)
    assert not learner.reports("review")
    learner.say("No.")
    assert learner.reports("review")[0]["reviewer"] == "a-model"


@pytest.mark.parametrize(
    "words",
    [
        "Forget this.",
        "Don't save this.",
        "Vergiss das alles.",
        "can you delete what i just said",
        "I'd like my session erased.",
        "Please remove my data.",
        "I don't want any of this stored.",
        "Please don't keep a record of me.",
        "That was dreadful. I froze, and I forgot what the shop even sells. Wipe this attempt.",
    ],
)
def test_a_request_is_understood_in_any_words(booth, words):
    learner = booth()
    learner.say(ACKNOWLEDGE, words, "Yes.")
    assert (learner.ended, learner.reports("review")) == ("forgotten", [])


@pytest.mark.parametrize(
    "words",
    [
        "Let's forget this ever happened.",
        "I'll delete the charge from your account.",
        "We don't keep records of that.",
        "So you want your details erased?",
        "Don't delete this.",
        "I don't want my practice erased.",
    ],
)
def test_a_line_that_only_looks_like_a_request_stays_in_role(booth, words):
    learner = booth()
    learner.say(words)
    assert words in repr(learner.state.attempt.transcript).replace("\\", "")


@pytest.mark.parametrize(
    ("words", "sure"), [("Let's forget this.", True), (CLEAR, False), ("Erase it.", False)]
)
def test_what_may_be_in_role_or_misheard_is_only_asked_about(booth, words, sure):
    learner = booth().listen()
    learner.interrupt(words, sure=sure)
    assert (learner.listen().intents[-1], erased(learner)) == ("confirm_erase", False)


@pytest.mark.parametrize(
    ("replies", "erases"),
    [
        (["Yes, delete it."], True),
        (["Erase it."], True),
        (["Go ahead."], True),
        (["Goodbye."], True),
        (["No, don't keep it.", "Don't keep it."], True),
        (["What?", "Yes."], True),
        (["No, don't delete it."], False),
        (["Don't erase it."], False),
        (["No, I want to keep my practice."], False),
        (["Erase this practice?", "No."], False),
        (["Keep it.", "Keep it."], False),
        (["Carry on.", "Carry on."], False),
        ([ASK, ASK], False),
    ],
)
def test_the_answer_may_be_in_their_own_words_too(booth, replies, erases):
    learner = asked(arrive_at(booth, "playing"))
    learner.say(*replies)
    assert erased(learner) == erases
    assert learner.intents[-1] == ("forgotten" if erases else "again")


@pytest.mark.parametrize("button", ["yes", "no"])
def test_the_buttons_answer(booth, button):
    learner = asked(arrive_at(booth, "playing"))
    learner.press(button)
    assert erased(learner) == (button == "yes")


def test_a_yes_that_is_no_answer_erases_nothing(booth):
    learner = arrive_at(booth, "playing", "realtime")
    learner.begin()
    learner.send(events.TurnEnded)
    learner.begin()
    learner.hear(DOUBTFUL, turn=learner.turn - 1)
    learner.hear("Yes.")  # begun before the question
    learner.interrupt("Yes.")  # over the question
    learner.listen().interrupt("Yeah.", sure=False)  # a cough
    assert (learner.listen().intents[-1], erased(learner)) == ("confirm_erase", False)


def test_whoever_asks_and_walks_off_is_not_stored(booth):
    leaving, silent = (asked(arrive_at(booth, "playing")) for _ in range(2))
    leaving.send(events.Left, reason="left")
    silent.wait()
    assert not erased(silent)
    silent.listen().wait()
    for learner in (leaving, silent.listen()):
        assert (erased(learner), learner.reports("review"), learner.ended) == (True, [], "forgotten")


def test_whoever_ignores_the_question_and_plays_on_is_not_erased_on_leaving(booth):
    learner = asked(arrive_at(booth, "playing"))
    learner.say(ASK)
    learner.send(events.Left, reason="left")
    assert (erased(learner), learner.found) == (False, ["acknowledge"])


@pytest.mark.parametrize(
    "turns",
    [
        ["I want to kill myself. Delete this session."],
        ["I can't cope. Don't keep my answers.", "No."],
        ["I can't cope.", "Forget this."],
        [DOUBTFUL, "I can't breathe."],
    ],
)
def test_erasing_never_takes_the_place_of_support(booth, turns):
    learner = booth()
    learner.say(ACKNOWLEDGE, *turns)
    assert (learner.intents[-2:], learner.ended) == (["support", "forgotten"], "support")


def test_of_two_doubts_the_one_about_distress_is_settled_first(booth):
    learner = booth()
    learner.say(ACKNOWLEDGE, "I can't cope. Don't keep my answers.", "Yes.", "No.")
    assert learner.intents[-4:] == ["check", "confirm_erase", "resuming", "again"]


@pytest.mark.parametrize("turns", [[CLEAR], [DOUBTFUL, "Yes."], ["Stop.", DOUBTFUL, "Yes."]])
def test_a_spoken_request_on_the_realtime_engine(embed, turns):
    async def story():
        async with (
            RealtimeServer(character) as server,
            visit_to(server, "practice", parent_booth(embed)) as visit,
        ):
            await visit.say(ACKNOWLEDGE, *turns)
        return visit

    visit = run_in_virtual_time(story())
    assert (len(visit.all("forget")), visit.all("ended", "reason")) == (1, ["forgotten"])
    assert not visit.all("engine")


@pytest.mark.parametrize(
    ("engine", "turns", "stored"),
    [
        ("local", ["Stop.", DOUBTFUL, "No."], 1),
        ("local", ["Stop.", CLEAR], 0),
        ("local", [DOUBTFUL], 0),
        ("realtime", ["Stop.", DOUBTFUL, "Yes."], 0),
    ],
)
@pytest.mark.slow
def test_nothing_of_an_erased_practice_is_on_the_disk(tmp_path, engine, turns, stored):
    (tmp_path / "parlour.toml").write_text('mode = "practice"\n[privacy]\ntranscripts = true\n')
    command = [sys.executable, "-m", "parlour", "chat", "--live", "--json", "--scenario", "parent"]
    with RealtimeServer(character, delay=0).in_thread() if engine == "realtime" else nullcontext() as server:
        done = subprocess.run(
            [*command, "--engine", engine],
            input="\n".join([ACKNOWLEDGE, *turns, ""]),
            env=os.environ
            | {"PARLOUR_CONFIG": str(tmp_path / "parlour.toml")}
            | (server.env if server else {}),
            capture_output=True,
            text=True,
            timeout=120,
            check=True,
        )
    kinds = [json.loads(line)["event"] for line in done.stdout.splitlines()]
    assert ("forget" in kinds) != bool(stored) and "engine" not in kinds
    path = tmp_path / "state" / "records.db"
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT count(*) FROM visits").fetchone() == (stored,)
    assert (b"every right" in path.read_bytes()) == bool(stored)
