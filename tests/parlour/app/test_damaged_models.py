"""A model that is damaged, with no way to fetch it again."""

import os
import shutil

import pytest

from parlour.app import local_models, upkeep
from parlour.app.hearing import DeviceHearing
from parlour.settings.load import load_settings
from pipeline.speech.hearing.recogniser import recogniser_model
from pipeline.speech.models import EMBEDDINGS, Model
from pipeline.speech.speaking.voice import Voice
from pipeline.understanding.embeddings import Embedder
from tests.rigs.running_site import running_site
from tests.rigs.servers import eventually

pytestmark = pytest.mark.slow

LOADERS = {"recogniser": DeviceHearing, "voice": Voice, "embeddings": Embedder}


@pytest.fixture
def damage(models, tmp_path, monkeypatch):
    """Gives the kiosk a folder of models with one spoilt, and returns the way to mend it."""
    monkeypatch.setattr(upkeep, "MENDING_SECONDS", 0.1)
    monkeypatch.setenv("PARLOUR_LOCAL_MODELS", str(folder := tmp_path / "models"))
    local = load_settings().local
    used = (recogniser_model(models, local.recogniser), Model("voice", local.voice), EMBEDDINGS)
    places = {model.kind: models.path(model) for model in used}

    def damage(kind):
        monkeypatch.setattr(local_models, LOADERS[kind].__name__, LOADERS[kind])  # It is really loaded.
        for place in places.values():
            shutil.copytree(place, folder / place.name, copy_function=os.symlink)
        largest = max(places[kind].iterdir(), key=lambda path: path.stat().st_size)
        (spoilt := folder / places[kind].name / largest.name).unlink()
        spoilt.write_bytes(b"spoilt")
        return lambda: (spoilt.unlink(), spoilt.symlink_to(largest))

    return damage


@pytest.mark.parametrize("kind", ["recogniser", "voice", "embeddings"])
async def test_touch_and_alerts_go_on_and_the_fault_shows_until_it_is_mended(
    damage, settings_file, mail, kind
):
    mend = damage(kind)
    async with running_site(settings_file) as site:
        assert "damaged" in site.kiosk.monitor.health().problems[kind]
        assert site.pipeline.state == ("idle" if kind == "embeddings" else "fault")
        await site.type("I'm here to see Maria.", "Yes.", "Help, there's a fire!")
        assert [to for [to], _ in mail.received] == ["maria@example.com", "grace@example.com"]
        mend()
        await eventually(lambda: site.all("reloaded"))
        assert site.pipeline.state == "idle" and not site.kiosk.stream.problems


async def test_a_booth_that_cannot_judge_or_notice_distress_is_closed(damage, settings_file):
    mend = damage("embeddings")
    async with running_site(settings_file, {"mode": "practice"}) as site:
        site.pipeline.start("")
        site.pipeline.type("Hello")
        site.pipeline.press("talk")
        assert site.pipeline.conductor is None and site.pipeline.state == "fault"
        mend()
        await eventually(lambda: site.all("reloaded"))
        await site.type("Hint.")
        assert site.all("started", "mode") == ["practice"]
