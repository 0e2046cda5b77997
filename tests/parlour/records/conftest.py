import os

import pytest

from parlour.records import outbox
from tests.rigs.back_office import site
from tests.rigs.servers import WebServer


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(outbox, "RETRY_SECONDS", (0.02,))


@pytest.fixture
def settings(tmp_path):
    return site(tmp_path)


@pytest.fixture
async def hook():
    server = WebServer()
    await server.up()
    yield server
    await server.down()


@pytest.fixture
def no_certificates(monkeypatch):
    """Apprise loads all of the system's for each mail, which takes far longer than sending it."""
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)


@pytest.fixture
def by_mail(tmp_path, mail, no_certificates):
    return site(tmp_path, alerts={"email": mail.url})


@pytest.fixture
def by_both(tmp_path, mail, hook, no_certificates):
    return site(tmp_path, alerts={"email": mail.url, "channels": [hook.url]})
