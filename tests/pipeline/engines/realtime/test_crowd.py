"""A sample of the seeded visits. `python -m bench.unruly` holds a thousand in each mode."""

from tests.rigs.realtime_crowd import crowd
from tests.rigs.virtual_time import run_in_virtual_time


def test_nobody_is_transferred_without_a_clear_yes(embed):
    tally = run_in_virtual_time(crowd("reception", range(60), embed))
    assert tally["transfer"] > 5 and tally["corrections"] > 20 and tally["engine"] > 1


def test_progress_never_falls_and_rests_on_the_learners_words(embed):
    tally = run_in_virtual_time(crowd("practice", range(25), embed))
    assert tally["progress"] > 40 and tally["corrections"] > 10 and tally["engine"] > 0
