"""However the service fails, the visitor hears something within three seconds, and the visit goes on."""

import asyncio

import pytest

from pipeline.engines.realtime import error_messages
from tests.rigs.realtime_models import FAILURES, Call, Fail, Raw, Stall, but, receptionist
from tests.rigs.realtime_server import KEY
from tests.rigs.realtime_visit import desk_visit

FOR_MARIA = "I'm here to see Maria."
IN_MID_VISIT = [
    *zip(
        FAILURES,
        (
            error_messages.STALLED,
            error_messages.DROPPED,
            error_messages.RATE_LIMIT,
            *[error_messages.MALFORMED] * 2,
        ),
        strict=True,
    ),
    (Fail("insufficient_quota"), error_messages.NO_CREDIT),
    (Raw("[1]"), error_messages.MALFORMED),
    (Raw('{"type": "response.done"}'), error_messages.MALFORMED),
    (
        Raw('{"type": "error", "error": {"type": "tokens", "code": "rate_limit_exceeded"}}'),
        error_messages.RATE_LIMIT,
    ),
]


def carried_on(visit, cause):
    assert visit.all("engine", "reason") == [cause]
    assert visit.stream.problems == {"realtime": cause}
    assert visit.all("transfer", "to") == ["Maria Lopez"]
    assert KEY not in str(visit.events)


@pytest.mark.parametrize(
    ("refuses_with", "account", "cause"),
    [
        (None, {"key": ""}, error_messages.NO_KEY),
        (None, {"key": "sk-wrong"}, error_messages.REFUSED_KEY),
        (None, {"model": "gpt-realtime-2024"}, error_messages.NO_MODEL),
        (401, {}, error_messages.REFUSED_KEY),
        (404, {}, error_messages.NO_MODEL),
        (429, {}, error_messages.RATE_LIMIT),
        (503, {}, "The realtime service reported an error (HTTP 503). Check its status page."),
        ("insufficient_quota", {}, error_messages.NO_CREDIT),
    ],
)
def test_a_refused_connection_leaves_the_visit_to_the_local_engine(play, embed, refuses_with, account, cause):
    async def story(server):
        server.refuses_with = refuses_with
        async with desk_visit(server, embed, **account) as visit:
            await visit.settled()
            assert visit.gap < 1
            await visit.say(FOR_MARIA, "Yes.")
        carried_on(visit, cause)

    play(story)


def test_a_voice_that_does_not_exist_names_its_setting(play, embed):
    async def story(server):
        async with desk_visit(server, embed, voice="marvin") as visit:
            await visit.settled()
        assert "realtime.voice" in visit.stream.problems["realtime"]

    play(story, violations=[("invalid_value", "session.update")])


@pytest.mark.parametrize(
    ("hangs_up", "cause"), [(False, error_messages.STALLED), (True, error_messages.UNREACHABLE)]
)
def test_a_service_that_never_shakes_hands(play, embed, hangs_up, cause):
    async def ignore(reader, writer):
        await reader.read(1 if hangs_up else -1)
        writer.close()

    async def story(server):
        async with await asyncio.start_server(ignore, "127.0.0.1") as mute:
            url = f"ws://127.0.0.1:{mute.sockets[0].getsockname()[1]}/v1"
            async with desk_visit(server, embed, url=url) as visit:
                await visit.settled()
                assert visit.gap < 3
                await visit.say(FOR_MARIA, "Yes.")
        carried_on(visit, cause)

    play(story)


@pytest.mark.parametrize("intent", ["greet", "help", "offer_alert", "acknowledge"])
@pytest.mark.parametrize("before", [[], ["Well now."]], ids=["at once", "in mid-line"])
@pytest.mark.parametrize(("failure", "cause"), IN_MID_VISIT)
def test_a_failure_at_any_point_of_a_transfer(play, embed, intent, before, failure, cause):
    async def story(server):
        async with desk_visit(server, embed) as visit:
            await visit.settled()
            for words in (FOR_MARIA, "Yes."):
                assert visit.longest_silence < 3
                await visit.say(words)
            assert visit.longest_silence < 3
        carried_on(visit, cause)

    play(story, but(receptionist, **{intent: [*before, failure, Stall()]}))


def test_a_stall_of_transcript_and_model_together(play, embed):
    async def story(server):
        async with desk_visit(server, embed) as visit:
            await visit.say(FOR_MARIA)
            await visit.say("Yes.", after=3600)
            assert visit.gap < 3
            assert not visit.all("transfer")
            await visit.say("Yes.")
        carried_on(visit, error_messages.STALLED)

    play(story, but(receptionist, unclear=[Stall()]))


@pytest.mark.parametrize("seconds", [0.5, 12])
def test_a_service_that_freezes_while_the_visitor_answers(play, embed, seconds):
    async def story(server):
        async with desk_visit(server, embed) as visit:
            await visit.say(FOR_MARIA)
            visit.session.socket.transport.pause_reading()
            await visit.say("Yes.", seconds=seconds)
            assert visit.gap < 3
            visit.session.socket.transport.abort()
        carried_on(visit, error_messages.STALLED)

    play(story)


def test_a_socket_that_drops_between_turns_and_the_next_visit_tries_again(play, embed):
    async def story(server):
        async with desk_visit(server, embed) as visit:
            await visit.say(FOR_MARIA)
            visit.session.socket.transport.abort()
            await visit.say("Yes.")
        carried_on(visit, error_messages.DROPPED)
        async with desk_visit(server, embed) as visit:
            await visit.say(FOR_MARIA)
        assert visit.all("offer")
        assert not visit.all("engine")

    play(story)


def test_after_falling_back_from_german_a_spoken_yes_is_no_consent(play, embed):
    async def story(server):
        async with desk_visit(server, embed) as visit:
            await visit.say("Guten Tag, ich möchte zu Maria Lopez.")
            visit.session.socket.transport.abort()
            await visit.say("Yeah.")
        assert not visit.all("transfer")
        assert visit.all("said", "intent")[-1] == "offer_message"

    play(story)


@pytest.mark.parametrize(
    "event",
    [
        '{"type": "error", "error": {"type": "invalid_request_error", "code": "response_cancel_not_active"}}',
        '{"type": "error", "error": {"type": "server_error"}}',
        '{"type": "something.new", "event_id": "e"}',
        '{"type": "response.output_audio_transcript.delta", "response_id": "old", "delta": "I told her."}',
    ],
)
def test_a_harmless_event_does_not_end_the_models_visit(play, embed, event):
    async def story(server):
        async with desk_visit(server, embed) as visit:
            await visit.say(FOR_MARIA, "Yes.")
        assert visit.all("transfer")
        assert not visit.all("engine")

    play(story, but(receptionist, help=[Raw(event), Call("look_up", {"query": "Maria"})]))


def test_a_response_that_nobody_asked_for_is_cancelled(play, embed):
    async def story(server):
        async with desk_visit(server, embed) as visit:
            await visit.settled()
            await visit.session.send("response.created", response={"id": "unasked"})
            await visit.say(FOR_MARIA)
        assert [event["response_id"] for event in visit.session.events("response.cancel")] == ["unasked"]
        assert visit.all("offer")

    play(story)
