"""Settings for the local engine."""

from parlour.settings.section import Section, SitePath


class LocalSettings(Section):
    models: SitePath | None = None  # a folder to read them from, in place of the hub
    recogniser: str = "openai/whisper-base.en"
    voice: str = "en_US-ljspeech-medium"
