from dataclasses import replace

from parlour.web.takeaway import MOST_BYTES, takeaway
from tests.rigs.reports import report

JOBS = ["Acknowledge", "Ask", "Reflect", "Agree"]
FOUND = [{"found": found} for found in (True, True, False, False)]
REVIEW = report("review", jobs=FOUND, worked="You asked.", to_try="Give it back.", example="It sounds hard.")


def test_it_holds_the_review_itself():
    assert takeaway(REVIEW, "The lost coat", JOBS).splitlines() == [
        "The lost coat",
        "2 of 4 found (guidance, not a grade)",
        *("+ Acknowledge", "+ Ask", "- Reflect", "- Agree"),
        *("Worked: You asked.", "Try: Give it back.", 'Say: "It sounds hard."'),
    ]


def test_a_long_review_in_any_script_is_cut_to_what_a_phone_can_scan():
    for words in ("word " * 300, "слово " * 300, "語" * 900):
        text = takeaway(replace(REVIEW, worked=words, example=words), words, [words] * 4)
        assert len(text.encode()) <= MOST_BYTES
        assert "Try: Give it back." in text
