"""How the service is set up for a visit."""

from collections.abc import Mapping

from openai.types.realtime import RealtimeSessionCreateRequest, SessionUpdateEvent

from pipeline.engines.realtime import prompts, tools
from pipeline.engines.realtime.account import Account
from pipeline.engines.realtime.hearing import RATE
from policies.core.reports import Mode


def session_update(
    account: Account, mode: Mode, background: Mapping[str, str], *, spoken: bool
) -> SessionUpdateEvent:
    pcm = {"type": "audio/pcm", "rate": RATE}
    session = {
        "type": "realtime",
        "instructions": prompts.instructions(mode, account.language, background),
        "tools": tools.definitions(mode),
        "output_modalities": ["audio" if spoken else "text"],
        "include": ["item.input_audio_transcription.logprobs"],
        "audio": {
            # The device takes the turns, so the service never answers by itself.
            "input": {"format": pcm, "transcription": {"model": account.transcriber}, "turn_detection": None},
            "output": {"format": pcm, "voice": account.voice},
        },
    }
    return SessionUpdateEvent(
        type="session.update", session=RealtimeSessionCreateRequest.model_validate(session)
    )
