"""The booth's part of the dialogue: what a learner's turn can be, and how long to wait for one."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from policies.core import events
from policies.core.dialogue import Dialogue
from policies.core.readings import Command
from policies.core.speech import Speech
from policies.core.state import Leaving
from policies.core.table import AnyCue, Cue
from policies.practice import direction
from policies.practice.intents import QUESTIONS
from policies.practice.phases import (
    Checking,
    Choosing,
    ConfirmingErasure,
    OfferingRetry,
    Paused,
    Playing,
    Reviewing,
)
from policies.practice.transitions import TRANSITIONS, BoothCue
from policies.practice.visit import BoothSetup, BoothStep, BoothVisit

HINT_SECONDS = 20
ANSWER_SECONDS = 12
BROWSE_SECONDS = 5

_CANNOT_STOP_TO_ASK = Checking | ConfirmingErasure | Reviewing | Leaving


@dataclass(frozen=True)
class Practice(Dialogue[BoothVisit, BoothStep]):
    booth: BoothSetup

    def background(self) -> Mapping[str, str]:
        return direction.BACKGROUND

    def new_visit(self, event: events.Arrived) -> BoothVisit:
        limit = event.at + self.booth.visit_seconds
        return BoothVisit(id=event.visit, phase=Choosing(), engine=event.engine, limit=limit)

    def new_step(self, visit: BoothVisit, event: events.Event) -> BoothStep:
        return BoothStep(visit, event, TRANSITIONS, booth=self.booth)

    def hear(self, step: BoothStep) -> Iterable[AnyCue]:
        if _is_noise(step):
            return (Cue.NOISE,) if step.reply_owed else ()
        step.visit.silences = 0
        return (*_pressing_cues(step), *(_reply_cues(step) if step.reply_owed else [Cue.LATE_WORDS]))

    def is_question(self, step: BoothStep, line: Speech) -> bool:
        return line.intent in QUESTIONS

    def silence_ends(self, visit: BoothVisit) -> float:
        match visit.phase:
            case Paused() | Reviewing() | Leaving():
                return visit.phase_ends
            case Playing():
                return visit.quiet_since + HINT_SECONDS
            case Choosing(browsing=True):
                return visit.quiet_since + BROWSE_SECONDS
        return visit.quiet_since + ANSWER_SECONDS

    def finish(self, step: BoothStep, before: BoothVisit) -> None:
        if isinstance(step.event, events.Pressed):
            step.visit.silences = 0  # A learner may well get by on the buttons alone.


def _is_noise(step: BoothStep) -> bool:
    """A recogniser doubts many a lone word, so a doubted command, choice or cry for help stands."""
    words, reading = step.words, step.reading
    if not words.text or (reading.murmur and not words.typed):
        return True
    if words.sure or not reading.brief or reading.command or reading.erasure or reading.distress:
        return False
    return isinstance(step.visit.phase, Playing) or reading.harmless


def _pressing_cues(step: BoothStep) -> Iterator[AnyCue]:
    """Erasure, a command and distress are acted on however late the words come."""
    visit, reading = step.visit, step.reading
    distress = (
        "clear" if reading.distress and isinstance(visit.phase, _CANNOT_STOP_TO_ASK) else reading.distress
    )
    confirming = isinstance(visit.phase, ConfirmingErasure)
    if reading.erasure and not visit.forgotten:
        if distress == "clear" or (reading.erasure == "clear" and not (confirming and reading.echoes)):
            yield BoothCue.ERASURE
        elif not confirming:  # While the booth is confirming, the words are its answer instead.
            yield BoothCue.POSSIBLE_DISTRESS if distress else BoothCue.POSSIBLE_ERASURE
    if reading.command and not (visit.supporting and reading.command is Command.STOP):
        yield reading.command
    if distress and not visit.supporting:
        yield BoothCue.DISTRESS if distress == "clear" else BoothCue.POSSIBLE_DISTRESS


def _reply_cues(step: BoothStep) -> Iterator[AnyCue]:
    visit, phase, reading, verdict = step.visit, step.visit.phase, step.reading, step.reading.consent.verdict
    asked = step.words.typed or all(line.intent in QUESTIONS for line in visit.unplayed)
    if isinstance(phase, Checking) and reading.reassures:
        yield Cue.YES
    if verdict == "goodbye" and not visit.supporting:
        yield Cue.GOODBYE
    if verdict in ("no", "goodbye"):
        yield Cue.NO
    if (asked and verdict == "yes") or (isinstance(phase, OfferingRetry) and reading.wants_retry):
        yield Cue.YES
    if asked:
        yield Cue.UNCLEAR
    if not isinstance(phase, ConfirmingErasure) or step.words.turn > phase.turn:
        yield Cue.WORDS
    yield Cue.NOISE
