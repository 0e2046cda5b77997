"""How the service is set up for a visit."""

from collections.abc import Mapping

from openai.types.realtime import RealtimeAudioFormatsParam, RealtimeSessionCreateRequestParam

from pipeline.engines.realtime import prompts, tools
from pipeline.engines.realtime.account import Account
from pipeline.engines.realtime.hearing import RATE
from policies.core.reports import Mode


def session_settings(
    account: Account, mode: Mode, background: Mapping[str, str], *, spoken: bool
) -> RealtimeSessionCreateRequestParam:
    pcm: RealtimeAudioFormatsParam = {"type": "audio/pcm", "rate": RATE}
    return {
        "type": "realtime",
        "instructions": prompts.instructions(mode, account.language, background),
        "tools": [*tools.definitions(mode)],
        "output_modalities": ["audio" if spoken else "text"],
        "include": ["item.input_audio_transcription.logprobs"],
        "audio": {
            # The device decides when a turn ends, so the service must never answer by itself.
            "input": {"format": pcm, "transcription": {"model": account.transcriber}, "turn_detection": None},
            "output": {"format": pcm, "voice": account.voice},
        },
    }
