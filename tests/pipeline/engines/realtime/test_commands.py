"""What an operator does with a key: a typed visit, the doctor's probe, and the bill."""

import json
import logging
import os

import pytest
from openai.types.realtime import RealtimeResponseUsage

from parlour.app.realtime import probe
from parlour.cli import main
from parlour.settings.load import load_settings
from pipeline.engines.realtime.prices import of_response
from policies.core.errors import OperatorError
from tests.rigs.realtime_response import USAGE
from tests.rigs.realtime_server import KEY, RealtimeServer


@pytest.fixture
def chat(monkeypatch, capfd, tmp_path):
    """Runs `parlour chat` in this process, and returns its events and its log."""

    def run(server, typed, **env):
        for name, value in (server.env | env).items():
            monkeypatch.setenv(name, value)
        (tmp_path / "typed").write_text(typed)
        with (tmp_path / "typed").open() as keyboard:
            os.dup2(keyboard.fileno(), 0)
        status = main(["chat", "--engine", "realtime", "--json"])
        out, log = capfd.readouterr()
        assert status == 0, log
        assert KEY not in out + log
        return [json.loads(line) for line in out.splitlines()], log

    for package in ("parlour", "pipeline", "device", "scenarios"):  # the command replaces their handlers
        monkeypatch.setattr(logging.getLogger(package), "handlers", [])
    stdin = os.dup(0)
    yield run
    os.dup2(stdin, 0)
    os.close(stdin)


def test_chat_is_the_same_conversation_in_text(chat):
    with RealtimeServer(delay=0).in_thread() as server:
        events, _ = chat(server, "I'm here to see Maria.\nYes, please.\n")
    kinds = [event["event"] for event in events]
    assert kinds.index("offer") < kinds.index("transfer")
    assert "cost" in kinds and "engine" not in kinds
    assert not server.sessions[0].audio_ms and not server.violations


def test_chat_with_a_refused_key_says_why_and_carries_on(chat):
    with RealtimeServer().in_thread() as server:
        events, log = chat(server, "I'm here to see Maria.\nYes, please.\n", OPENAI_API_KEY="sk-wrong")
    assert "refused the key" in log
    assert "transfer" in [event["event"] for event in events]


@pytest.fixture
def probed(play, monkeypatch):
    def run(options=None, key=KEY, model=lambda request: ["Hello."]):
        async def story(server):
            monkeypatch.setenv("OPENAI_API_KEY", key)
            monkeypatch.setenv("OPENAI_BASE_URL", server.url)
            return await probe(load_settings(None, options))

        return play(story, model)

    return run


def test_the_probe_makes_one_exchange(probed):
    assert probed() == "gpt-realtime-2.1 spoke 0.5 s after connecting began, for $0.0082"


@pytest.mark.parametrize(
    ("fault", "fix"),
    [
        ({"key": ""}, "Set OPENAI_API_KEY"),
        ({"key": "sk-wrong"}, "refused the key"),
        ({"options": {"realtime.model": "gpt-realtime-2024"}}, "realtime.model"),
        ({"model": lambda request: []}, "did not speak"),
    ],
)
def test_the_probe_names_the_cause_and_the_fix(probed, fault, fix):
    with pytest.raises(OperatorError, match=fix):
        probed(**fault)


@pytest.mark.parametrize(
    ("model", "usage", "millionths"),
    [
        ("gpt-realtime-2.1", USAGE, 150 * 4 + 900 * 0.4 + 50 * 32 + 20 * 24 + 80 * 64),
        ("gpt-realtime-2.1-mini", USAGE, 150 * 0.6 + 850 * 0.06 + 50 * 10.3 + 20 * 2.4 + 80 * 20),
        ("some-other-model", {"input_tokens": 10, "output_tokens": 5}, 10 * 32 + 5 * 64),
    ],
)
def test_usage_is_priced_by_kind_of_token(model, usage, millionths):
    assert of_response(model, RealtimeResponseUsage(**usage)) == pytest.approx(millionths / 1e6)
