import pytest

from parlour.app import local_models, upkeep, visit_services
from parlour.app.hearing import DeviceHearing
from parlour.settings import Settings
from pipeline.engines.engine import Sound
from tests.rigs.hasty import shorten_waits
from tests.rigs.running_site import running_site, write_desk


class SilentVoice:
    """It stands in for Piper's process. A line that is called out lasts for `seconds`."""

    seconds = 0.1

    def __init__(self, *_): ...

    async def start(self): ...

    async def speak(self, text, voice=""):
        yield Sound(bytes(320), 16000)

    async def render(self, text, rate, voice=""):
        return bytes(2 * int(self.seconds * rate))

    async def close(self): ...


@pytest.fixture(scope="session")
def hearing(models):
    return DeviceHearing(Settings(), models)


@pytest.fixture(autouse=True)
def loaded_models(monkeypatch, hearing, embed):
    """Nobody speaks in these tests, so their kiosks share one recogniser and need no real voice."""
    monkeypatch.setattr(local_models, "DeviceHearing", lambda *_: hearing)
    monkeypatch.setattr(local_models, "Embedder", lambda *_: embed)
    monkeypatch.setattr(local_models, "Voice", SilentVoice)


@pytest.fixture(autouse=True)
def haste(monkeypatch):
    shorten_waits(monkeypatch)
    monkeypatch.setattr(upkeep, "REFRESH_SECONDS", 0.05)
    monkeypatch.setattr(visit_services, "ERASURE_SECONDS", 0.05)


@pytest.fixture
def settings_file(tmp_path, mail):
    return write_desk(tmp_path, mail)


@pytest.fixture
async def site(settings_file):
    async with running_site(settings_file) as running:
        yield running
