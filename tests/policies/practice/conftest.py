import pytest

from parlour.settings.load import load_settings
from parlour.site.booth import make_practice
from tests.rigs.booth import BAKERY, Learner


@pytest.fixture
def bakery(tmp_path):
    """A trainer's file with only the required fields."""
    path = tmp_path / "bakery.yaml"
    path.write_text(BAKERY)
    return path


@pytest.fixture
def booth(embed, bakery):
    def arrive(scenario=str(bakery), *, engine="local", choice="", **practice):
        options = {f"practice.{name}": value for name, value in practice.items()}
        settings = load_settings(None, {"mode": "practice", "practice.scenario": scenario, **options})
        return Learner(make_practice(settings, embed), engine=engine, choice=choice)

    return arrive
