"""Settings for the local engine."""

from parlour.settings.section import Section, SitePath


class LocalSettings(Section):
    models: SitePath | None = None  # If a folder is given, models are read from it and not from the hub.
    recogniser: str = "openai/whisper-base.en"
    voice: str = "en_US-ljspeech-medium"
