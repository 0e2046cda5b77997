import os

# As the command line does, before numpy loads. Its idle threads spin, which doubles the cost of a test.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest

from parlour.settings.load import load_settings
from pipeline.speech.models import Models
from pipeline.understanding.embeddings import Embedder
from tests.rigs.servers import MailServer

# A developer's own key or site must never be reached from a test.
for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "PICOVOICE_ACCESS_KEY", "PARLOUR_CONFIG"):
    os.environ.pop(name, None)


@pytest.fixture(autouse=True)
def own_state_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_STATE_DIR", str(tmp_path / "state"))


@pytest.fixture
async def mail():
    server = MailServer()
    await server.up()
    yield server
    await server.down()


@pytest.fixture(scope="session")
def models():
    return Models(load_settings().cache_dir)


@pytest.fixture(scope="session")
def embed(models):
    return Embedder(models)
