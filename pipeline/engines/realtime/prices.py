"""What the service's usage reports cost, at OpenAI's list prices."""

from typing import NamedTuple

from openai.types.realtime import RealtimeResponseUsage
from openai.types.realtime.conversation_item_input_audio_transcription_completed_event import Usage


class Prices(NamedTuple):
    """Dollars for a million tokens of one kind."""

    fresh: float
    cached: float
    output: float

    def dollars(self, read: int, cached: int, written: int) -> float:
        return (max(0, read - cached) * self.fresh + cached * self.cached + written * self.output) / 1e6


FULL = {"text": Prices(4, 0.4, 24), "audio": Prices(32, 0.4, 64)}
MINI = {"text": Prices(0.6, 0.06, 2.4), "audio": Prices(10, 0.3, 20)}
TRANSCRIBED_SECOND = 0.0045 / 60
HEARD_TOKENS_A_SECOND = 10


def of_response(model: str, usage: RealtimeResponseUsage) -> float:
    """Tokens that the report does not break down count as fresh audio, so that the daily cap errs early."""
    prices = MINI if "mini" in model else FULL
    read, written = usage.input_token_details, usage.output_token_details
    cached = read.cached_tokens_details if read else None
    text_in = (read and read.text_tokens) or 0
    text_out = (written and written.text_tokens) or 0
    audio_in = max((usage.input_tokens or 0) - text_in, (read and read.audio_tokens) or 0)
    audio_out = max((usage.output_tokens or 0) - text_out, (written and written.audio_tokens) or 0)
    for_text = prices["text"].dollars(text_in, (cached and cached.text_tokens) or 0, text_out)
    return for_text + prices["audio"].dollars(audio_in, (cached and cached.audio_tokens) or 0, audio_out)


def of_transcript(usage: Usage) -> float:
    if usage.type == "duration":
        return usage.seconds * TRANSCRIBED_SECOND
    return (usage.input_tokens or 0) / HEARD_TOKENS_A_SECOND * TRANSCRIBED_SECOND
