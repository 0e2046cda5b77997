"""The front desk's part of the dialogue: what a turn can be, how long to wait, and what always holds."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace

from policies.core import events
from policies.core.dialogue import Dialogue
from policies.core.effects import speeches
from policies.core.questions import answer_of
from policies.core.readings import Command
from policies.core.speech import Speech
from policies.core.state import Expect, Leaving, Timed
from policies.core.table import AnyCue, Cue
from policies.reception.desk import Desk
from policies.reception.lines import Line, line
from policies.reception.phases import (
    Alarm,
    Alerting,
    Offering,
    OnCall,
    Open,
    Pending,
    Ringing,
    Taking,
    YesOrNo,
)
from policies.reception.prompts import disclosure, question
from policies.reception.transitions import TRANSITIONS, DeskCue
from policies.reception.visit import DeskStep, DeskVisit

DICTATION_PATIENCE = 2  # People take longer over a message or a spelling.

_DISCLOSURES = frozenset({Line.GREET, Line.GREET_CLOSED, Line.NOT_SET_UP, Line.NOTICE})
_AROUND_A_TRANSFER = Offering | Pending | Ringing | Alerting | Alarm
_ON_THE_HOSTS_TIME = Ringing | OnCall | Alerting


@dataclass(frozen=True)
class Reception(Dialogue[DeskVisit, DeskStep]):
    desk: Desk
    _: KW_ONLY
    visit_seconds: float
    silence_seconds: float
    yes_button: bool = False  # The visitor has a Yes to press, wired or on a screen.
    half_duplex: bool = False  # Nothing is heard while the kiosk speaks.

    def background(self) -> Mapping[str, str]:
        return {"company": self.desk.company, "opening hours": self.desk.hours.spoken()}

    def new_visit(self, event: events.Arrived) -> DeskVisit:
        limit = event.at + self.visit_seconds
        return DeskVisit(id=event.visit, phase=Open(), engine=event.engine, limit=limit, now=event.now)

    def new_step(self, visit: DeskVisit, event: events.Event) -> DeskStep:
        return DeskStep(
            visit,
            event,
            TRANSITIONS,
            desk=self.desk,
            yes_button=self.yes_button,
            half_duplex=self.half_duplex,
        )

    def hear(self, step: DeskStep) -> Iterable[AnyCue]:
        visit, text = step.visit, step.words.text
        if text:
            visit.misses, visit.silences, visit.language = 0, 0, step.reading.language
        dictating = isinstance(visit.phase, Taking) and (step.reply_owed or visit.allowed)
        if text and dictating and visit.draft and visit.next_detail == "reason" and not step.reading.command:
            visit.draft = replace(visit.draft, overheard=text)
        return _cues(step)

    def consider(self, step: DeskStep, event: events.Proposed) -> Iterable[AnyCue]:
        """An engine may propose only while a turn is left to it."""
        visit = step.visit
        if not isinstance(event.proposal, visit.allowed):
            return (events.Proposed,)
        visit.draft = visit.draft and replace(visit.draft, overheard="")
        return super().consider(step, event)

    def is_question(self, step: DeskStep, line: Speech) -> bool:
        asked = question(step) if isinstance(step.visit.phase, YesOrNo) else None
        return asked is not None and (asked.intent, asked.facts) == (line.intent, line.facts)

    def silence_ends(self, visit: DeskVisit) -> float:
        if isinstance(visit.phase, Pending):
            return visit.phase.not_before
        if isinstance(visit.phase, Timed):
            return visit.phase.until
        patience = DICTATION_PATIENCE if visit.expects is Expect.DICTATION else 1
        return visit.quiet_since + patience * self.silence_seconds

    def finish(self, step: DeskStep, before: DeskVisit) -> None:
        visit = step.visit
        if speeches(step.effects):
            _disclose(step)
            if isinstance(before.phase, _AROUND_A_TRANSFER) or isinstance(visit.phase, _AROUND_A_TRANSFER):
                # A false claim does most harm here, so a model's words are all checked before they play.
                step.effects = [replace(e, hold=True) if isinstance(e, Speech) else e for e in step.effects]
            visit.lines = visit.unplayed = speeches(step.effects)
        if isinstance(before.phase, _ON_THE_HOSTS_TIME) and not isinstance(visit.phase, _ON_THE_HOSTS_TIME):
            # However long the host took, there is time left for a message.
            visit.limit = max(visit.limit, step.at + self.visit_seconds / 2)


def _cues(step: DeskStep) -> Iterator[AnyCue]:
    visit, phase, words, reading = step.visit, step.visit.phase, step.words, step.reading
    if reading.emergency and not visit.alarm_raised:
        yield DeskCue.EMERGENCY
    # An engine that answered before the words came has dealt with a wish for a repeat or a pause by itself.
    dealt_with = reading.command in (Command.REPEAT, Command.PAUSE) and not step.reply_owed
    if reading.command and (isinstance(phase, Pending) or not dealt_with):
        yield reading.command
    if isinstance(phase, Pending | Ringing) and words.turn >= phase.turn:
        yield DeskCue.AFTER_YES
    if not step.reply_owed:
        yield Cue.LATE_WORDS
    if not words.text:
        yield DeskCue.COUGH
    if visit.playing and reading.consent.verdict in ("yes", "vague"):
        yield Cue.EARLY_ANSWER
    if reading.murmur and (visit.playing or visit.cut_short) and not words.typed:
        yield Cue.NOISE
    yield answer_of(step)
    yield Cue.WORDS


def _disclose(step: DeskStep) -> None:
    """Whoever talked over the greeting still hears that this is a machine, ahead of its first reply."""
    replying = isinstance(step.event, events.TurnEnded | events.Heard)
    disclosed = _DISCLOSURES & {*step.visit.told, speeches(step.effects)[0].intent}
    if replying and not disclosed and not isinstance(step.visit.phase, Alarm | Leaving):
        step.effects.insert(0, line(Line.NOTICE, **disclosure(step)))
