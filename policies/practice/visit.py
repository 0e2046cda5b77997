"""The state of a visit to the booth, and one step in which that changes."""

from dataclasses import dataclass

from policies.core.speech import Say
from policies.core.state import Leaving, Phase, State
from policies.core.step import Step, known
from policies.practice.attempt import Attempt
from policies.practice.intents import Booth
from policies.practice.phases import Checking, OfferingRetry, Reviewing
from policies.practice.readings import LearnerReading
from policies.practice.scenario import Lines, Scenario

CLOSING_SECONDS = 120  # It allows for a review and a farewell.


@dataclass(frozen=True, kw_only=True)
class BoothSetup:
    """All that a booth knows before anyone arrives."""

    menu: tuple[Scenario, ...]
    stock_lines: Lines  # A character falls back on these when their own have run out.
    stored: str  # It tells the learner what is kept of a visit, and where the words go.
    support_contact: str
    emergency_number: str
    visit_seconds: float


@dataclass(kw_only=True)
class BoothVisit(State):
    attempt: Attempt | None = None
    abandoned: Attempt | None = None  # The previous attempt is reviewed if nothing is said in this one.
    forgotten: bool = False

    @property
    def phase_ends(self) -> float:
        """The visit's limit does not cut off a review, or a question that the booth has asked."""
        phase = self.phase
        if isinstance(phase, Checking | OfferingRetry) or (isinstance(phase, Reviewing) and phase.review):
            return self.limit + CLOSING_SECONDS
        return super().phase_ends

    @property
    def supporting(self) -> bool:
        """The booth is giving its support contact, which nothing may cut short."""
        return isinstance(self.phase, Leaving) and self.phase.reason == "support"


@dataclass(kw_only=True)
class BoothStep(Step[BoothVisit]):
    booth: BoothSetup

    @property
    def reading(self) -> LearnerReading:
        return known(self.event.reading, LearnerReading)

    @property
    def attempt(self) -> Attempt:
        return known(self.visit.attempt, Attempt)

    def enter(self, phase: Phase) -> None:
        super().enter(phase)
        self.visit.misses = 0

    def say(self, intent: Booth, **facts: str) -> None:
        self.speak(Say(intent, facts))

    def strike_turn(self) -> None:
        """These words were meant for the booth, so they are no part of the role-play."""
        self.visit.attempt = self.visit.attempt and self.visit.attempt.without(self.words.turn)
