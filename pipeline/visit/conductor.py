"""The conductor feeds a visit's events to the policy through one queue, and carries out its effects.

Consent and progress live in `state` and nowhere else.
"""

import asyncio
import logging
import time
import traceback
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from pipeline.audio.output import Output
from pipeline.engines.engine import EngineFailed
from pipeline.engines.failover import Failover
from pipeline.stream import Stream
from pipeline.visit.deadline import DeadlineTimer
from pipeline.visit.inbox import (
    Broke,
    FromLine,
    Happening,
    Inbox,
    Nudged,
    TimerRang,
    TurnBegan,
    TurnContinued,
    TurnFinished,
    TurnPaused,
    Typed,
)
from pipeline.visit.narrator import Narrator, SpokenLine
from pipeline.visit.parts import VisitParts
from pipeline.visit.visitor_turns import MAX_TYPED_CHARACTERS, TOO_LONG, VisitorTurns
from policies.core import events
from policies.core.effects import Clear, Effect, End, RequestReview, Ruling, speeches
from policies.core.orders import Order, Outcome
from policies.core.proposals import Proposal
from policies.core.reports import (
    Captioned,
    Cleared,
    Ending,
    EngineChanged,
    LineSaid,
    QuestionChanged,
    ReplyTimed,
    Report,
    Source,
    StateChanged,
    TurnHeard,
    TurnRefused,
    VisitEnded,
    VisitStarted,
)
from policies.core.speech import Speech
from policies.core.state import State

log = logging.getLogger(__name__)


class Conductor:
    def __init__(
        self,
        parts: VisitParts,
        output: Output,
        stream: Stream,
        *,
        source: Source,
        choice: str = "",
        patient: bool = False,
    ) -> None:
        """A `patient` conductor waits for the visitor for as long as it takes."""
        self.visit = parts.visit
        self.policy = parts.policy
        self.engine = Failover(parts.realtime, parts.local, self._fell_back)
        self._inbox = inbox = Inbox(parts.visit, self.failed)
        self._calm = asyncio.Event()  # It is clear while a voice is not yet known to be a turn.
        self._calm.set()
        self.narrator = Narrator(self.engine, output, self, self._calm)
        self.turns = VisitorTurns(inbox, self.engine, self.narrator, output, self._calm, lambda: self.state)
        self._parts = parts
        self._stream = stream
        self._source = source
        self._patient = patient
        self._orders: set[asyncio.Task[None]] = set()  # These are carried out even if the visit ends.
        self._review: asyncio.Task[None] | None = None
        self._shown: dict[type[Report], Report] = {QuestionChanged: QuestionChanged(None)}
        self._changed = asyncio.Event()
        traits = self.engine.current.traits
        arrived = events.Arrived(**inbox.stamp(), now=datetime.now(UTC), engine=traits, choice=choice)
        self.state: State
        self.state, self._opening = self.policy.start(arrived)
        self._timer = DeadlineTimer(self.state.deadline, lambda: inbox.put(TimerRang()))
        inbox.put(arrived)

    @property
    def ended(self) -> bool:
        return self._inbox.closed

    async def run(self) -> None:
        """Run until the visit has ended and all that it ordered has been done."""
        self._publish(VisitStarted(self._parts.mode, self.engine.current.name, self._source))
        self.engine.open(self._parts.mode, self.policy.background())
        while not self.ended:
            happening = await self._inbox.queue.get()
            try:
                await self._handle(happening)
            except Exception as error:
                self.failed(error)
            if self._inbox.queue.empty() and not self.ended:
                self._take_stock()
        await self._clear_up()

    def type_in(self, text: str) -> None:
        self._inbox.put(Typed(text))

    def press(self, button: events.Button, question: int | None = None) -> None:
        self._inbox.put(events.Pressed(**self._inbox.stamp(), button=button, question=question))

    def leave(self, reason: Ending) -> None:
        self._inbox.put(events.Left(**self._inbox.stamp(), reason=reason))

    def wait_longer(self, seconds: float) -> None:
        """The visitor is busy, though silent. They may be typing."""
        self._timer.wait_longer(seconds)
        self._inbox.put(Nudged())

    async def settled(self, *, short_waits: bool = False) -> None:
        """Wait until it is the visitor's move. With `short_waits`, also until a pending yes has run out."""
        await self._inbox.settled.wait()
        while short_waits and not self.ended and self._timer.is_near:
            self._changed.clear()
            await self._changed.wait()
            await self._inbox.settled.wait()

    # What the narrator reports.

    def line_sounded(self, line: SpokenLine) -> None:
        if (seconds := self.turns.reply_sounded()) is not None:
            self._publish(ReplyTimed(round(seconds, 3)))
        self._show(StateChanged("connected" if self.state.call == "connected" else "speaking"))

    def line_grew(self, line: SpokenLine) -> None:
        self._publish(Captioned(line.text, line.speech.in_role))

    def line_proposed(self, line: SpokenLine, proposal: Proposal) -> None:
        self._inbox.put(FromLine(line, events.Proposed(**self._inbox.stamp(line.turn), proposal=proposal)))

    def line_ended(self, line: SpokenLine, *, complete: bool) -> None:
        if line.text and (complete or line.sounded):
            self._publish(LineSaid(line.text, line.speech.intent.key, complete, line.speech.in_role))
        stamp = self._inbox.stamp(line.turn)
        stamp["at"] = line.ended_at or stamp["at"]
        self._inbox.put(
            FromLine(line, events.Played(**stamp, speech=line.speech, text=line.text, complete=complete))
        )

    def failed(self, error: BaseException) -> None:
        """A fault of our own ends the visit, but never the kiosk. The policy still gets to save a message."""
        # The error's own text could quote a visitor.
        log.error(
            "A visit failed: %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
        )
        cause = f"A visit failed ({type(error).__name__}). Run: parlour doctor"
        self._stream.problem("visit", str(error) if isinstance(error, EngineFailed) else cause)
        self._inbox.put(Broke())

    # The way of an event, from the queue through the policy to its effects.

    async def _handle(self, happening: Happening) -> None:
        match happening:
            case events.Arrived():
                await self._carry_out(happening, self._opening)
            case events.Event():
                await self._step(happening)
            case FromLine(line, event) if not line.replaced:
                await self._step(event)
            case Typed(text) if len(text) > MAX_TYPED_CHARACTERS:
                self._publish(TurnRefused(TOO_LONG))
            case Typed(text):
                await self._make_way(self.turns.begin_typed(), spare_last_words=False)
                self.turns.hand_in_typed(" ".join(text.split()))
            case TurnBegan(turn):
                await self._make_way(turn, spare_last_words=True)
            case TurnPaused():
                self.turns.start_on_reply(happening, self.policy)
            case TurnFinished(turn):
                self.turns.hand_in(happening)
                if self.engine.current.answers_early:
                    await self._step(events.TurnEnded(**self._inbox.stamp(turn)))
            case TurnContinued(state):
                await self.narrator.hush()
                self.narrator.drop_guesses()
                self.state = state
                self._timer.move_to(state.deadline, time.monotonic())
                self.turns.carry_on()
            case TimerRang() if not self._calm.is_set():
                self._timer.put_off()  # The voice that has just begun may be a no.
            case TimerRang() if self._timer.seconds_left <= 0:
                await self._step(events.DeadlinePassed(**self._inbox.stamp()))
            case Broke():
                await self._abort()

    async def _make_way(self, turn: int, *, spare_last_words: bool) -> None:
        await self.narrator.interrupt(spare_last_words=spare_last_words)
        self.narrator.drop_guesses()
        await self._step(events.SpeechStarted(**self._inbox.stamp(turn)))
        self.turns.carry_on()

    async def _step(self, event: events.Event) -> None:
        if isinstance(event, events.Heard) and event.text:
            self._publish(TurnHeard(event.text))
        self.state, effects = self.policy.step(self.state, event)
        self._timer.move_to(self.state.deadline, event.at)
        self.turns.note(event, effects)
        await self._carry_out(event, effects)

    async def _carry_out(self, event: events.Event, effects: Sequence[Effect]) -> None:
        ending = None
        for effect in effects:
            if isinstance(effect, Report):
                self._publish(effect)
            elif isinstance(effect, Ruling):
                self.engine.rule(effect)
            elif isinstance(effect, Clear):
                self.engine.forget()
                self._publish(Cleared())
            elif isinstance(effect, RequestReview):
                self._review = self._inbox.spawn(self._ask_for_review(effect))
            elif isinstance(effect, Order):
                order = self._inbox.spawn(self._parts.services.carry_out(self.visit, effect, self._answer))
                self._orders.add(order)
                order.add_done_callback(self._orders.discard)
            elif isinstance(effect, End):
                ending = effect.reason
        if ending:
            await self._end(ending, last_words=speeches(effects) if self._patient else ())
        elif lines := speeches(effects):
            follows = isinstance(event, events.Proposed | events.Played)
            await self.narrator.say(lines, self._inbox.turn, at_once=not follows)
        else:
            self.narrator.go_on()

    def _answer(self, outcome: Outcome) -> None:
        self._inbox.put(events.Resulted(**self._inbox.stamp(), outcome=outcome))

    async def _ask_for_review(self, request: RequestReview) -> None:
        review = await self._parts.reviewer(request) if self._parts.reviewer else None
        self._inbox.put(events.Reviewed(**self._inbox.stamp(), review=review))

    def _fell_back(self, cause: str) -> None:
        self._stream.problem("realtime", cause)
        self._publish(EngineChanged(self.engine.current.name, cause))
        self._inbox.put(events.FellBack(**self._inbox.stamp(), engine=self.engine.current.traits))

    def _take_stock(self) -> None:
        """The queue is empty: show where the visit stands, and wait for its deadline."""
        line, call = self.narrator.line, self.state.call
        thinking = bool(line or self.turns.awaits_transcript or (self._review and not self._review.done()))
        speaking = line and (line.sounded or self._shown.get(StateChanged) == StateChanged("speaking"))
        self._show(QuestionChanged(self.state.question))
        if speaking and call != "connected":
            self._show(StateChanged("speaking"))
        else:
            self._show(StateChanged(call or ("thinking" if thinking else "listening")))
        self._timer.start(only_if_short=self._patient and not self._orders)
        if not thinking and not self._orders:
            self._inbox.settled.set()
        self._changed.set()

    def _publish(self, report: Report) -> None:
        self._stream.publish(replace(report, visit=self.visit))

    def _show(self, report: Report) -> None:
        """Publish it only if it differs from the last of its kind."""
        if self._shown.get(type(report)) != report:
            self._shown[type(report)] = report
            self._publish(report)

    async def _abort(self) -> None:
        try:
            await self._step(events.Left(**self._inbox.stamp(), reason="fault"))
        finally:
            if not self.ended:
                await self._end("fault")

    async def _end(self, reason: Ending, last_words: Sequence[Speech] = ()) -> None:
        self._inbox.closed = True
        await self.narrator.say_last(last_words)
        self._show(QuestionChanged(None))
        self._publish(VisitEnded(reason))
        if reason != "fault":
            self._stream.recovered("visit")

    async def _clear_up(self) -> None:
        self._timer.stop()
        for task in self._inbox.tasks - self._orders:
            task.cancel()
        await self.engine.close()
        await self._parts.services.visit_ended(self.visit)
        await asyncio.gather(*self._inbox.tasks, return_exceptions=True)
        self._inbox.settled.set()
        self._changed.set()
