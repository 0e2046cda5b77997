"""Conducts one visit: feeds events to the policy through one queue, and carries out its effects.

Voice, typing and touch all come through here. Consent and progress live in `state` and nowhere else.
"""

import asyncio
import logging
import secrets
import time
import traceback
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from pipeline.audio.output import Output
from pipeline.engines.engine import Engine, EngineFailed
from pipeline.engines.failover import Failover
from pipeline.stream import Stream
from pipeline.visit.early_reply import speeches
from pipeline.visit.narrator import Narrator, SpokenLine
from pipeline.visit.services import Reviewer, Services
from pipeline.visit.visitor_turns import VisitorTurns
from policies.core import events
from policies.core.effects import Clear, Effect, End, RequestReview, Ruling
from policies.core.orders import Order, Outcome
from policies.core.policy import Policy, State
from policies.core.proposals import Proposal
from policies.core.reports import (
    Activity,
    Captioned,
    Cleared,
    Ending,
    EngineChanged,
    LineSaid,
    Mode,
    QuestionChanged,
    Report,
    Source,
    StateChanged,
    VisitEnded,
    VisitStarted,
)
from policies.core.speech import Speech

log = logging.getLogger(__name__)

SHORT_WAIT_SECONDS = 3.0  # a deadline this near is the kiosk's own business, not a wait for the visitor


def new_visit_id() -> str:
    return secrets.token_hex(6)


@dataclass(frozen=True, kw_only=True)
class VisitParts:
    """Who takes part in a visit."""

    mode: Mode
    policy: Policy[Any]
    local: Engine
    services: Services
    realtime: Engine | None = None
    reviewer: Reviewer | None = None
    visit: str = field(default_factory=new_visit_id)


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
        self.calm = asyncio.Event()  # clear while there is a voice that is not yet known to be a turn
        self.calm.set()
        self.narrator = Narrator(self.engine, output, self, self.calm)
        self.turns = VisitorTurns(self, output)
        self.ended = False
        self._parts = parts
        self._stream = stream
        self._source = source
        self._patient = patient
        self._queue: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._orders: set[asyncio.Task[Any]] = set()
        self._review: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._not_before = 0.0
        self._waits_for_visitor = True
        self._shown: dict[type[Report], Report] = {QuestionChanged: QuestionChanged(None)}
        self._settled = asyncio.Event()
        self._changed = asyncio.Event()
        arrived = events.Arrived(
            **self.stamp(), now=datetime.now(UTC), engine=self.engine.current.name, choice=choice
        )
        self.state: State
        self.state, effects = self.policy.start(arrived)
        self.later(partial(self._carry_out, arrived, effects))

    async def run(self) -> None:
        """Returns when the visit has ended and all that it ordered has been done."""
        self.publish(VisitStarted(self._parts.mode, self.engine.current.name, self._source))
        self.engine.open(self._parts.mode, self.policy.background())
        while not self.ended:
            work = await self._queue.get()
            try:
                await work()
            except Exception as error:
                self.failed(error)
            if self._queue.empty() and not self.ended:
                self._take_stock()
        await self._clear_up()

    def press(self, button: events.Button, question: int | None = None) -> None:
        self.post(events.Pressed(**self.stamp(), button=button, question=question))

    def leave(self, reason: Ending) -> None:
        self.post(events.Left(**self.stamp(), reason=reason))

    def wait_longer(self, seconds: float) -> None:
        """The visitor is busy, though silent: typing, say. Only a wait for the visitor is drawn out."""
        if self._waits_for_visitor:
            self._not_before = time.monotonic() + seconds
            self.later(partial(asyncio.sleep, 0))

    async def settled(self, *, short_waits: bool = False) -> None:
        """Wait until it is the visitor's move. With `short_waits`, also until a pending yes has run out."""
        await self._settled.wait()
        while short_waits and not self.ended and self.state.deadline - time.monotonic() < SHORT_WAIT_SECONDS:
            self._changed.clear()
            await self._changed.wait()
            await self._settled.wait()

    # For the turns and the narrator.

    def stamp(self, turn: int | None = None) -> dict[str, Any]:
        return {
            "at": time.monotonic(),
            "visit": self.visit,
            "turn": self.turns.turn if turn is None else turn,
        }

    def later(self, work: Callable[[], Awaitable[None]]) -> None:
        if not self.ended:
            self._settled.clear()
            self._queue.put_nowait(work)

    def post(self, event: events.Event) -> None:
        self.later(partial(self.step, event))

    def spawn(self, work: Coroutine[Any, Any, Any], *, outlives_visit: bool = False) -> asyncio.Task[Any]:
        tasks = self._orders if outlives_visit else self._tasks
        task = asyncio.create_task(work)
        tasks.add(task)

        def done(_: object) -> None:
            tasks.discard(task)
            if not task.cancelled() and (error := task.exception()):
                self.failed(error)
            self.later(partial(asyncio.sleep, 0))

        task.add_done_callback(done)
        return task

    def publish(self, report: Report) -> None:
        self._stream.publish(replace(report, visit=self.visit))

    async def step(self, event: events.Event) -> None:
        deadline = self.state.deadline
        self.state, effects = self.policy.step(self.state, event)
        if self.state.deadline != deadline:
            self._waits_for_visitor = self.state.deadline - event.at > SHORT_WAIT_SECONDS
            if not self._waits_for_visitor:
                self._not_before = 0.0
        self.turns.note(event, effects)
        await self._carry_out(event, effects)

    def line_sounded(self, line: SpokenLine) -> None:
        self.turns.reply_sounded()
        self._show(StateChanged("connected" if self.state.call == "connected" else "speaking"))

    def line_grew(self, line: SpokenLine) -> None:
        self.publish(Captioned(line.text, line.speech.in_role))

    def line_proposed(self, line: SpokenLine, proposal: Proposal) -> None:
        proposed = events.Proposed(**self.stamp(line.turn), proposal=proposal)
        self.later(partial(self._step_unless_replaced, line, proposed))

    def line_ended(self, line: SpokenLine, *, complete: bool) -> None:
        if line.text and (complete or line.sounded):
            speech = line.speech
            self.publish(LineSaid(line.text, speech.intent.key, complete, speech.in_role))
        stamp = self.stamp(line.turn)
        stamp["at"] = line.ended_at or stamp["at"]
        played = events.Played(**stamp, speech=line.speech, text=line.text, complete=complete)
        self.later(partial(self._step_unless_replaced, line, played))

    def failed(self, error: BaseException) -> None:
        """A fault of our own ends the visit, but never the kiosk. The policy still gets to save a message."""
        # The error's own text could quote a visitor.
        log.error(
            "A visit failed: %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
        )
        cause = f"A visit failed ({type(error).__name__}). Run: parlour doctor"
        self._stream.problem("visit", str(error) if isinstance(error, EngineFailed) else cause)
        self.later(self._abort)

    async def _step_unless_replaced(self, line: SpokenLine, event: events.Event) -> None:
        if not line.replaced:
            await self.step(event)

    async def _carry_out(self, event: events.Event, effects: Sequence[Effect]) -> None:
        reason = None
        for effect in effects:
            if isinstance(effect, Report):
                self.publish(effect)
            elif isinstance(effect, Ruling):
                self.engine.rule(effect)
            elif isinstance(effect, Clear):
                self.engine.forget()
                self.publish(Cleared())
            elif isinstance(effect, RequestReview):
                self._review = self.spawn(self._ask_for_review(effect))
            elif isinstance(effect, Order):
                self.spawn(
                    self._parts.services.carry_out(self.visit, effect, self._answer), outlives_visit=True
                )
            elif isinstance(effect, End):
                reason = effect.reason
        if reason:
            await self._end(reason, last_words=speeches(effects) if self._patient else ())
        elif lines := speeches(effects):
            follows = isinstance(event, events.Proposed | events.Played)
            await self.narrator.say(lines, self.turns.turn, at_once=not follows)
        else:
            self.narrator.go_on()

    def _answer(self, outcome: Outcome) -> None:
        self.post(events.Resulted(**self.stamp(), outcome=outcome))

    async def _ask_for_review(self, request: RequestReview) -> None:
        review = await self._parts.reviewer(request) if self._parts.reviewer else None
        self.post(events.Reviewed(**self.stamp(), review=review))

    def _fell_back(self, cause: str) -> None:
        self._stream.problem("realtime", cause)
        self.publish(EngineChanged("local", cause))
        self.post(events.FellBack(**self.stamp()))

    def _take_stock(self) -> None:
        """The queue is empty: show where the visit stands, and wait for its deadline."""
        line = self.narrator.line
        thinking = bool(line or self.turns.awaits_transcript or (self._review and not self._review.done()))
        speaking = line and (line.sounded or self._shown.get(StateChanged) == StateChanged("speaking"))
        state: Activity
        if self.state.call == "connected":
            state = "connected"
        else:
            state = "speaking" if speaking else self.state.call or ("thinking" if thinking else "listening")
        self._show(QuestionChanged(self.state.question))
        self._show(StateChanged(state))

        if self._timer:
            self._timer.cancel()
        wait = max(self.state.deadline, self._not_before) - time.monotonic()
        if wait < SHORT_WAIT_SECONDS or not self._patient or self._orders:
            self._timer = asyncio.get_running_loop().call_later(wait, self.later, self._check_deadline)
        if not thinking and not self._orders:
            self._settled.set()
        self._changed.set()

    async def _check_deadline(self) -> None:
        if not self.calm.is_set():
            self._not_before = max(self._not_before, time.monotonic() + 0.05)
        elif time.monotonic() >= max(self.state.deadline, self._not_before):
            await self.step(events.DeadlinePassed(**self.stamp()))

    def _show(self, report: Report) -> None:
        """Publish it only if it differs from the last of its kind."""
        if self._shown.get(type(report)) != report:
            self._shown[type(report)] = report
            self.publish(report)

    async def _abort(self) -> None:
        try:
            await self.step(events.Left(**self.stamp(), reason="fault"))
        finally:
            if not self.ended:
                await self._end("fault")

    async def _end(self, reason: Ending, last_words: Sequence[Speech] = ()) -> None:
        self.ended = True
        await self.narrator.say_last(last_words)
        self._show(QuestionChanged(None))
        self.publish(VisitEnded(reason))
        if reason != "fault":
            self._stream.recovered("visit")

    async def _clear_up(self) -> None:
        if self._timer:
            self._timer.cancel()
        for task in self._tasks:
            task.cancel()
        await self.engine.close()
        await self._parts.services.visit_ended(self.visit)
        await asyncio.gather(*self._tasks, *self._orders, return_exceptions=True)
        self._settled.set()
        self._changed.set()
