"""What the booth does as itself during a practice: hints, pauses and repeats."""

from dataclasses import replace

from policies.core.table import Cue
from policies.practice import direction, endings
from policies.practice.intents import Booth
from policies.practice.jobs import GUIDES
from policies.practice.phases import Paused, Playing
from policies.practice.review import example_line
from policies.practice.visit import BoothStep

PAUSE_SECONDS = 180
MOST_SILENT_HINTS = 2
MOST_NOISES = 3  # After more noises in a row, a line that they cut short is not said again.


def asked_for_hint(step: BoothStep) -> None:
    step.strike_turn()
    step.enter(Playing())
    _hint(step)


def pressed_for_hint(step: BoothStep) -> None:
    if not step.visit.playing and step.visit.due is None:
        _hint(step)


def silence(step: BoothStep) -> None:
    if step.visit.silences <= MOST_SILENT_HINTS:
        _hint(step)
    else:
        endings.gave_up(step)


def _hint(step: BoothStep) -> None:
    """The first hint for a job is advice. The second adds words to borrow."""
    attempt = step.attempt
    advice = GUIDES[attempt.count].advice.format(name=attempt.scenario.character)
    example = example_line(attempt, attempt.count) if attempt.count in attempt.hinted else ""
    step.visit.attempt = replace(attempt, hinted=attempt.hinted | {attempt.count})
    step.say(Booth.HINT, advice=advice, example=example)


def pause(step: BoothStep) -> None:
    step.strike_turn()
    step.enter(Paused(until=min(step.at + PAUSE_SECONDS, max(step.visit.limit, step.at))))
    step.say(Booth.PAUSED)


def spoke_while_paused(step: BoothStep) -> None:
    """A learner who has paused may be talking to someone else, but typing is meant for the booth."""
    if step.words.typed:
        step.say(Booth.PAUSED)
    else:
        step.follow(Cue.NOISE)


def repeat(step: BoothStep) -> None:
    step.strike_turn()
    if step.visit.lines[-1].in_role and step.attempt.opened:
        step.speak(direction.again(step.attempt))
    else:
        step.speak(*step.visit.lines)


def no_human(step: BoothStep) -> None:
    step.strike_turn()
    step.say(Booth.NO_HUMAN, contact=step.booth.support_contact)


def heard_noise(step: BoothStep) -> None:
    """A turn brought nothing to act on, so whatever it cut short is taken up again."""
    visit = step.visit
    if visit.cut_short and visit.misses <= MOST_NOISES:
        step.speak(*visit.unplayed)
    elif not visit.playing:
        step.follow(Cue.QUIET)


def ask_once_more(step: BoothStep) -> None:
    """A second reply that is neither yes nor no counts as a no."""
    if step.visit.misses:
        step.follow(Cue.NO)
    else:
        step.visit.misses = 1
        step.speak(step.visit.lines[-1])
