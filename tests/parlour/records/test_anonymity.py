"""A stored practice has no name in it, however the name was written, and its quotes can still be read."""

import pytest

from parlour.records import kept_events
from tests.rigs.back_office import back_office, stored_bytes
from tests.rigs.reports import report


def quote(words):
    return report("progress", jobs=1, evidence=words)


def stored(words):
    (step,) = kept_events.steps_of(quote(words), transcripts=False, anonymous=True)
    return step.evidence


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        ("hi i'm sam taylor and i hear you", "hi i'm [name] and i hear you"),
        ("HI I'M SAM TAYLOR AND I'M SORRY", "HI I'M [name] AND I'M SORRY"),
        ("Hello, I'm Sam taylor. I'm sorry.", "Hello, I'm [name]. I'm sorry."),
        ("im oluwaseun adeyemi-cole tell me what happened", "im [name] tell me what happened"),
        ("my name's nguyen thi minh, how can i help", "my name's [name], how can i help"),
        ("my name is an and i can help", "my name is [name] and i can help"),
        ("i am mohammed al rashid from the office", "i am [name] from the office"),
        ("i’m siobhán o’neill", "i’m [name]"),
        ("i'm प्रिया शर्मा, sorry", "i'm [name], sorry"),
        ("this is dr. xiaoming li speaking", "this is dr. [name] speaking"),
        ("i'm, um, j. okafor", "i'm, um, [name]"),
        ("it's sam here", "it's [name] here"),
        ("sam speaking, what's wrong", "[name] speaking, what's wrong"),
        ("hello priya nair here", "hello [name] here"),
        ("i'm will and i will call you", "i'm [name] and i will call you"),
        ("i'm sam early, the nurse", "i'm [name], the nurse"),
        ("i'm the duty manager, kwame", "i'm the duty manager, [name]"),
        ("call me jo, or ask for joanne", "call me [name], or ask for [name]"),
        ("je m'appelle amélie", "je m'appelle [name]"),
    ],
)
def test_a_name_is_blanked_however_it_is_written(words, kept):
    assert stored(words) == stored(kept) == kept


@pytest.mark.parametrize(
    "words",
    [
        "i'm sorry",
        "I'M SO SORRY",
        "this is unacceptable",
        "I am listening",
        "i'm truly appalled, and it's our fault",
        "I'm going to ring you, or call me tomorrow",
        "it's company policy",
        "i'm here to help, you're safe here",
        "generally speaking, nobody here knew",
        "I'm sure I'll hear from the bakery",
    ],
)
def test_a_quote_with_no_name_is_kept_whole(words):
    assert stored(words) == words


def test_a_name_given_once_is_blanked_in_the_whole_trail():
    job = {"job": "ask", "found": True, "reason": "Will Taylor's question was kind.", "evidence": "taylor"}
    entries = [
        quote("you have TAYLOR's word, i will ring"),
        quote("so " * 65 + "taylor"),
        report("heard", text="i'm will taylor"),
        report("said", text="Thank you, Will."),
        report("review", jobs=[job], live=2),
    ]
    names = {name for entry in entries for name in kept_events.names_given(entry)}
    steps = [
        step for entry in entries for step in kept_events.steps_of(entry, transcripts=True, anonymous=True)
    ]
    steps = kept_events.anonymised(steps, names)
    assert [step.evidence for step in steps] == [
        "you have [name]'s word, i will ring",
        "so " * 64 + "so…",
        "i'm [name]",
        "Thank you, [name].",
        "[name]",
    ]
    assert steps[-1].reason == "[name]'s question was kind."


async def test_a_lower_case_name_never_reaches_the_disk(settings):
    async with back_office(settings) as office:
        office.practice("a", 1, ["acknowledge"], words="hi i'm sam taylor and i hear you")
    assert b"i hear you" in stored_bytes(settings) and b"taylor" not in stored_bytes(settings)
