"""Settings for the realtime engine. Its key is the secret OPENAI_API_KEY."""

from pydantic import Field

from parlour.settings.section import Section


class RealtimeSettings(Section):
    model: str = Field(default="gpt-realtime-2.1", min_length=1)
    voice: str = Field(default="marin", min_length=1)
    transcriber: str = Field(default="gpt-transcribe", min_length=1)
    language: str = Field(default="English", min_length=1)  # It is spoken until the visitor uses another.
    url: str = Field(default="", pattern=r"^((https?|wss?)://\S+)?$")  # It overrides OPENAI_BASE_URL.
    daily_dollars: float = Field(default=5.0, ge=0)
