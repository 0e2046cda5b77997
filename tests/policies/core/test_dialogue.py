"""The shared dialogue, driven by the smallest mode that there could be. It asks one question."""

from dataclasses import dataclass
from datetime import UTC, datetime

import pytest

from policies.core import events, questions
from policies.core.dialogue import LONGEST_LINE_SECONDS, LONGEST_TURN_SECONDS, Dialogue
from policies.core.readings import TurnReading
from policies.core.reports import Decision
from policies.core.speech import Intent, Say
from policies.core.state import Phase, State
from policies.core.step import Step
from policies.core.table import Cue, do
from policies.guards.consent import Consent

LIMIT, SILENCE = 1000, 8
QUESTION = Say(Intent("Quiz", {"ASK": "Ask."}).ASK)
YES = TurnReading(consent=Consent("yes", ""), murmur=False, harmless=True, command=None)
NO = TurnReading(consent=Consent("no", ""), murmur=False, harmless=False, command=None)


def noted(name):
    return do(lambda step: step.decide(name, ""))


TABLE = {
    Phase: {
        **{cue: noted(cue.name) for cue in Cue},
        events.Arrived: do(lambda step: step.speak(QUESTION)),
        events.Left: noted("LEFT"),
        Cue.EARLY_ANSWER: do(questions.keep_early_answer),
        Cue.LATE_WORDS: do(questions.heed_late_words),
        Cue.YES: do(lambda step: step.decide("YES" if questions.answers_the_question(step) else "STRAY", "")),
    }
}


class Quiz(Dialogue):
    def new_visit(self, event):
        return State(id=event.visit, phase=Phase(), engine=event.engine, limit=LIMIT)

    def new_step(self, visit, event):
        return Step(visit, event, TABLE)

    def hear(self, step):
        if not step.reply_owed:
            return [Cue.LATE_WORDS]
        return [Cue.EARLY_ANSWER if step.visit.playing else questions.answer_of(step)]

    def is_question(self, step, line):
        return True

    def silence_ends(self, visit):
        return visit.quiet_since + SILENCE


@dataclass
class Run:
    state: State

    def send(self, kind, at, turn=0, visit="v", **fields):
        self.state, effects = Quiz().step(self.state, kind(at=at, visit=visit, turn=turn, **fields))
        return [effect.what for effect in effects if isinstance(effect, Decision)]

    def play(self, at, complete=True):
        return self.send(events.Played, at, speech=QUESTION, text="Well?", complete=complete)

    def hear(self, at, turn, reading, began=None):
        return self.send(events.Heard, at, turn, text="...", started_at=began or at, reading=reading)

    def wait(self):
        return self.send(events.DeadlinePassed, self.state.deadline)


@pytest.fixture
def run():
    arrived = events.Arrived(at=0, visit="v", turn=0, now=datetime.now(UTC), engine=events.EngineTraits())
    return Run(Quiz().start(arrived)[0])


def test_a_step_leaves_the_state_that_it_was_given_as_it_was(run):
    before, snapshot = run.state, vars(run.state).copy()
    run.play(2)
    assert vars(before) == snapshot != vars(run.state)


def test_an_event_of_another_visit_changes_nothing(run):
    before = run.state
    assert run.send(events.Left, 1, visit="other", reason="left") == [] and run.state is before


@pytest.mark.parametrize(
    ("complete", "cues", "answer"), [(True, ["ASKED", "QUIET"], "YES"), (False, ["SPOKE"], "STRAY")]
)
def test_a_question_opens_only_when_it_has_been_heard_out(run, complete, cues, answer):
    assert run.play(2, complete) == cues
    assert run.hear(3, 1, YES) == [answer]


@pytest.mark.parametrize(("began", "answer"), [(4.5, "YES"), (3.5, "STRAY")])
def test_a_yes_over_the_question_waits_for_its_end_and_counts_only_in_its_last_second(run, began, answer):
    assert run.hear(4.8, 1, YES, began) == []
    assert run.play(5) == ["ASKED", answer, "QUIET"]


@pytest.mark.parametrize(("late", "answer"), [(YES, "YES"), (NO, "STRAY")])
def test_an_overtaken_no_closes_the_question(run, late, answer):
    run.play(2)
    run.send(events.SpeechStarted, 3, 1)
    run.send(events.SpeechStarted, 4, 2)
    run.hear(5, 1, late)
    assert run.hear(6, 2, YES) == [answer]


def test_a_touch_counts_only_for_the_question_that_is_open(run):
    run.play(2)
    assert run.send(events.Pressed, 3, button="yes", question=7) == []
    assert run.send(events.Pressed, 3, button="yes", question=run.state.question) == ["YES_BUTTON"]


def test_every_wait_has_its_own_deadline_and_its_own_cue(run):
    assert (run.state.deadline, Run(run.state).wait()) == (LONGEST_LINE_SECONDS, ["LEFT"])
    run.play(2)
    assert (run.state.deadline, run.wait(), run.state.silences) == (2 + SILENCE, ["SILENCE"], 1)
    run.send(events.SpeechStarted, 20, 1)
    assert (run.state.deadline, run.wait(), run.state.misses) == (20 + LONGEST_TURN_SECONDS, ["NOISE"], 1)
    run.send(events.SpeechStarted, LIMIT - 1, 2)
    assert (run.state.deadline, run.wait()) == (LIMIT, ["TIME_UP"])
