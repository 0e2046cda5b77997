import pytest

from scenarios.languages.english.spoken_words import words_of
from scenarios.languages.english.times import names_a_time
from scenarios.languages.english.written_words import read_words


def spoken(text):
    return [word.text for word in words_of(text)]


def test_fillers_stutters_and_false_starts_are_dropped():
    assert spoken("Um, wh-what did, what did, you know, they say?") == ["what", "did", "they", "say"]
    assert spoken("Do you know why?") == ["do", "you", "know", "why"]


@pytest.mark.parametrize(
    ("text", "timed"),
    [("by 5 p.m.", True), ("within two working days", True), ("soon", False), ("last Friday", False)],
)
def test_only_a_time_that_can_be_kept_counts(text, timed):
    assert names_a_time(spoken(text)) is timed


def test_times_stay_whole_and_contractions_are_opened():
    assert spoken("I'll ring at 5:30pm, or 9 a.m.") == [
        "i",
        "will",
        "ring",
        "at",
        "5:30",
        "pm",
        "or",
        "9",
        "am",
    ]
    assert spoken("we re sure it’s not") == ["we", "are", "sure", "it", "is", "not"]
    assert spoken("I'd've")[:2] == ["i", "would"]


def test_spelled_letters_are_joined_and_telling_capitals_are_noted():
    words = read_words("See Zoë's boss, R-E-E-D")
    assert [word.text for word in words] == ["see", "zoe", "boss", "reed"]
    assert [word.text for word in words if word.capital] == ["zoe", "reed"]
    assert [word.text for word in words if word.spelled] == ["reed"]
