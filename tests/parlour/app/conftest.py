import pytest

from parlour.app import announcer, kiosk
from parlour.records import outbox
from policies.reception import transfer
from tests.rigs.running_site import running_site, write_desk


@pytest.fixture(autouse=True)
def haste(monkeypatch):
    async def render_nothing(*_): ...

    monkeypatch.setattr(transfer, "RETRACTION_SECONDS", 0.02)
    monkeypatch.setattr(outbox, "RETRY_SECONDS", (0.05,))
    monkeypatch.setattr(announcer, "READING_SECONDS", 0.3)
    monkeypatch.setattr(kiosk, "REFRESH_SECONDS", 0.05)
    monkeypatch.setattr(kiosk, "render_ahead", render_nothing)


@pytest.fixture
def settings_file(tmp_path, mail):
    return write_desk(tmp_path, mail)


@pytest.fixture
async def site(settings_file):
    async with running_site(settings_file) as running:
        yield running
