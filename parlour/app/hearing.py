"""The kiosk's ears: the recogniser and the wake detector, as the settings and the directory tune them."""

from collections.abc import Callable

from parlour.settings import Settings
from pipeline.engines.engine import Transcript
from pipeline.speech.hearing.recogniser import Recogniser
from pipeline.speech.models import Models
from pipeline.understanding.directory.search import Directory
from pipeline.wake.detectors import WakeDetector
from pipeline.wake.phrase import make_detector, without_phrase
from policies.core.state import Expect


class DeviceHearing:
    """Making it loads the recogniser. Everything here blocks."""

    def __init__(self, settings: Settings, models: Models) -> None:
        self._recogniser = Recogniser(models, settings.local.recogniser)

    def detector(self, settings: Settings, problem: Callable[[str], None]) -> WakeDetector:
        key = settings.secret("PICOVOICE_ACCESS_KEY")
        return make_detector(settings.wake.phrase, settings.wake.sensitivity, key, self._recogniser, problem)

    def recognise(
        self, pcm: bytes, expects: Expect, directory: Directory | None = None, wake_phrase: str = ""
    ) -> Transcript:
        """`wake_phrase` is given for a turn that may begin with the end of it."""
        heard = self._recogniser.transcribe(pcm, expects, directory)
        return Transcript(without_phrase(heard.text, wake_phrase), heard.sure) if wake_phrase else heard
