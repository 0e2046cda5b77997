"""The review, whoever makes it, and the retry that follows."""

import json
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from parlour.app.realtime import probe
from parlour.app.reviewer import make_reviewer
from parlour.settings.load import load_settings
from policies.core import events
from policies.core.effects import RequestReview
from policies.core.errors import OperatorError
from policies.core.findings import JOBS, Finding, Remark, Review
from tests.rigs.booth import ACKNOWLEDGE, AGREE, ASK, GOOD, REFLECT

REQUEST = RequestReview("You run a desk.", (Remark("character", "No flour!"), Remark("learner", ACKNOWLEDGE)))
MISSED = {"quote": "", "reason": "You did not.", "found": False}
ANSWER = {
    **dict.fromkeys(JOBS, MISSED),
    "acknowledge": {"quote": "I'm really sorry", "reason": "You apologised.", "found": True},
    **{"worked": "You stayed kind.", "to_try": "Ask.", "example": "What happened?"},
}


def by_a_model(*quotes):
    findings = tuple(
        Finding(job, True, "You did it.", quote) for job, quote in zip(JOBS, quotes, strict=True)
    )
    return Review(findings, "You listened.", "Slow down.", "Take your time.", "a-model")


def stopped_after(learner, *turns):
    learner.say(*turns)
    learner.interrupt("Stop.")
    return learner


def test_the_review_is_spoken_as_guidance_and_labelled(booth):
    learner = booth()
    said = learner.say(ACKNOWLEDGE, ASK, "Stop.")
    (review,) = learner.reports("review")
    assert "guidance" in said and "two of the four jobs" in said
    assert "you can cope with a late van if you're warned" in review["example"]
    assert (review["live"], review["reviewer"]) == (2, "local")
    assert "shares its parts" in review["note"]


def test_the_review_is_blind_to_the_live_count(booth):
    learner = booth()
    learner.say(ASK, "So you had to cancel a wedding order.", "Stop.")
    assert (learner.count, learner.found) == (0, ["ask", "reflect"])


def test_the_review_says_why_a_job_was_missed(booth):
    learner = booth()
    learner.say("Calm down.", AGREE, "Stop.")
    first, *_, last = learner.reports("review")[0]["jobs"]
    assert "played the concern down" in first["reason"]
    assert "before Dana had been asked" in last["reason"] and last["evidence"] in AGREE


def test_walking_away_brings_one_review(booth):
    for turns in ([ACKNOWLEDGE], [ACKNOWLEDGE, "Stop."]):
        learner = booth()
        learner.say(*turns)
        learner.send(events.Left, reason="left")
        assert len(learner.reports("review")) == 1


def test_a_retry_starts_from_the_turn_where_it_stuck(booth):
    learner = booth()
    told = learner.say(ACKNOWLEDGE, ASK)
    assert told in learner.say("Calm down.", "Stop.", "Yes please.")
    assert learner.count == 2
    learner.say(REFLECT, AGREE)
    assert learner.ended == "finished"
    assert "Calm down" not in repr(learner.state.attempt.transcript)


def test_an_okay_in_the_middle_of_the_review_is_no_yes_to_a_retry(booth):
    learner = stopped_after(booth(), ACKNOWLEDGE)
    learner.review(None)
    learner.play()
    learner.interrupt("Okay.")
    assert len(learner.listen().reports("scenario")) == 1
    assert learner.state.question


def test_a_models_quotes_are_checked_against_the_learners_words(booth):
    learner = stopped_after(booth(), ACKNOWLEDGE, ASK)
    learner.review(by_a_model("im really sorry", ASK, "I had to cancel a wedding order", "I'll ring at five"))
    (review,) = learner.listen().reports("review")
    assert [job["evidence"] for job in review["jobs"]] == ["I'm really sorry", ASK.rstrip("?"), "", ""]
    assert (learner.found, review["reviewer"]) == (["acknowledge", "ask"], "a-model")


def test_a_review_with_a_grade_in_it_is_not_used(booth):
    learner = stopped_after(booth(), ACKNOWLEDGE)
    learner.review(replace(by_a_model(*GOOD), worked="You scored 90%."))
    assert learner.listen().reports("review")[0]["reviewer"] == "local"


def test_a_model_that_never_answers_leaves_it_to_the_local_review(booth):
    learner = stopped_after(booth(), ACKNOWLEDGE)
    learner.play()
    learner.wait()
    assert learner.found == ["acknowledge"]


def test_the_review_waits_for_the_characters_last_line(booth):
    learner = booth()
    learner.say(*GOOD[:3])
    learner.interrupt(AGREE)
    learner.review(by_a_model(*GOOD))
    assert learner.listen().intents[-4:] == ["settled", "review", "advice", "farewell"]


@asynccontextmanager
async def responses_service():
    """A loopback Responses endpoint that gives `reply`, and keeps what it was sent."""

    async def respond(request):
        server.requests.append(await request.json())
        if isinstance(server.reply, web.Response):
            return server.reply
        message = {
            "type": "message",
            "id": "m",
            "role": "assistant",
            "status": "completed",
            "content": [server.reply],
        }
        return web.json_response(
            {"output": [message], "usage": {"input_tokens": 2000, "output_tokens": 1000}}
        )

    async def refuse(request):
        server.requests.append(request.path)
        raise web.HTTPNotFound

    app = web.Application()
    app.router.add_get("/v1/realtime", refuse)
    app.router.add_post("/v1/responses", respond)
    async with Server(app) as server:
        server.requests = []
        server.reply = {"type": "output_text", "text": json.dumps(ANSWER), "annotations": []}
        yield server


@pytest.fixture
async def openai(monkeypatch):
    async with responses_service() as server:
        monkeypatch.setenv("OPENAI_API_KEY", "secret-key")
        monkeypatch.setenv("OPENAI_BASE_URL", str(server.make_url("/v1")))
        yield server


async def test_the_reviewer_asks_for_structured_output_and_counts_its_cost(openai):
    costs = []
    review = await make_reviewer(load_settings(), costs.append)(REQUEST)
    assert review.findings[0] == Finding("acknowledge", True, "You apologised.", "I'm really sorry")
    assert costs == [pytest.approx(0.006)]
    (sent,) = openai.requests
    assert sent["text"]["format"]["strict"] and sent["store"] is False
    assert set(json.loads(sent["input"])) == {"briefing", "transcript"}
    assert ACKNOWLEDGE not in sent["instructions"]


@pytest.mark.parametrize("url", ["http://{}/v1", "ws://{}/v1", "ws://{}/v1/", "ws://{}/v1?team=booth"])
async def test_with_a_proxy_set_nothing_goes_to_openai(openai, url):
    async with responses_service() as proxy:
        settings = load_settings(None, {"realtime.url": url.format(f"{proxy.host}:{proxy.port}")})
        review = await make_reviewer(settings, lambda dollars: None)(REQUEST)
        with pytest.raises(OperatorError):
            await probe(settings)
    assert openai.requests == []
    assert review.worked == "You stayed kind."
    assert proxy.requests[1:] == ["/v1/realtime"]


async def test_a_proxy_that_gives_no_review_is_not_bypassed(openai):
    async with responses_service() as proxy:
        proxy.reply = web.Response(status=404)
        settings = load_settings(None, {"realtime.url": str(proxy.make_url("/v1"))})
        assert await make_reviewer(settings, lambda dollars: None)(REQUEST) is None
    assert openai.requests == []


@pytest.mark.parametrize(
    "reply",
    [
        lambda: web.json_response({"error": {"message": "Bad key: secret-key"}}, status=401),
        lambda: web.json_response({}),
        lambda: web.Response(text="<h1>Sign in to the Wi-Fi</h1>", content_type="text/html"),
        lambda: {"type": "refusal", "refusal": "No."},
        lambda: {"type": "output_text", "text": '{"worked": "really sorry', "annotations": []},
    ],
)
async def test_a_failed_reviewer_gives_nothing_and_logs_no_words(openai, caplog, reply):
    openai.reply = reply()
    assert await make_reviewer(load_settings(), lambda dollars: None)(REQUEST) is None
    assert "secret-key" not in caplog.text and "sorry" not in caplog.text


@pytest.mark.parametrize("options", [{"engine": "local"}, {"practice.review_model": ""}])
def test_the_review_can_be_kept_on_the_device(monkeypatch, options):
    monkeypatch.setenv("OPENAI_API_KEY", "secret-key")
    assert make_reviewer(load_settings(None, options), print) is None
