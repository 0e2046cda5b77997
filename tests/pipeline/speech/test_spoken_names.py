"""Names that Whisper garbles, spoken by eSpeak, which says them the same way every time."""

import pytest

from pipeline.understanding.directory.search import Directory
from policies.core.people import Person
from policies.core.state import Expect
from tests.rigs import voices

pytestmark = pytest.mark.slow

HARD = (
    "Ruhiu Omondi",
    "Mekhala Dhingra",
    "Sotaro Watanabe",
    "Iolanda Milanesi",
    "Baljiwan Kalla",
    "Upasna Parekh",
)
DIRECTORY = Directory(Person(name=name) for name in (*HARD, "David Chen", "Maria Lopez"))


@pytest.fixture
def hear(recogniser):
    def hear(sound, directory=DIRECTORY):
        recogniser.transcribe(voices.pcm(voices.silence(0.1)), Expect.REQUEST)  # it remembers the last turn
        return recogniser.transcribe(voices.pcm(voices.as_turn(sound)), Expect.REQUEST, directory).text

    return hear


def test_a_second_listen_finds_more_people_and_nobody_wrong(hear):
    first = second = 0
    for person in DIRECTORY.people[: len(HARD)]:
        sound = voices.espeak(f"I am here to see {person.name}.")
        found = DIRECTORY.find(hear(sound))
        assert found in ((), (person,))
        first, second = first + len(DIRECTORY.find(hear(sound, None))), second + len(found)
    assert second > first


@pytest.mark.parametrize("name", ["Daniel Chen", "Maria Gonzalez", "Peter Watson"])
def test_a_stranger_is_not_heard_as_staff(hear, name):
    assert DIRECTORY.find(hear(voices.espeak(f"I am here to see {name}."))) == ()


def test_a_noise_is_not_heard_as_staff(hear):
    assert not any(DIRECTORY.find(hear(voices.noise(kind, 0))) for kind in voices.NOISES)
