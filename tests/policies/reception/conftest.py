import pytest

from tests.rigs.lobby import Lobby, make_desk


@pytest.fixture(scope="session")
def desk(embed):
    return make_desk(embed)


@pytest.fixture
def lobby(desk, embed):
    return Lobby(desk, embed)
