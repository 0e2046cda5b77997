"""What someone who runs many kiosks can learn of this one. It holds counts, and never a name or a word."""

import asyncio
import statistics
import time
from collections import deque
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from parlour.background import Background
from parlour.settings import Settings
from pipeline.stream import Stream
from policies.core import reports

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
NO_HEARTBEAT = "The heartbeat URL does not answer. Check it and the network."
REPLY_BUCKETS = (0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5)
# Each counted event has a metric's name, its help, and the fields that become labels.
COUNTED = {
    "started": ("visits", "Visits begun.", "mode", "engine", "source"),
    "ended": ("visits_ended", "Visits ended.", "reason"),
    "consent": ("consents", "Replies to an offer.", "verdict"),
    "transfer": ("transfers", "Rings and alerts begun.", "by"),
    "outcome": ("transfer_outcomes", "What came of them.", "outcome"),
    "message": ("messages", "Messages taken."),
    "emergency": ("emergencies", "Emergencies reported."),
    "unanswered": ("unanswered_questions", "Questions with no answer in the list."),
    "engine": ("engine_fallbacks", "Times that the local engine took over."),
    "review": ("reviews", "Practices reviewed."),
}


@dataclass(frozen=True)
class Health:
    kiosk: str
    status: Literal["ok", "degraded", "down"]  # It is down while it cannot hear a visitor.
    state: str
    engine: str  # This is the engine of the latest visit.
    problems: dict[str, str]
    undelivered: int
    reply_median: float | None  # These are seconds, over the last hundred replies.
    reply_slowest: float | None
    uptime_seconds: int


class Monitor:
    def __init__(self, settings: Settings, stream: Stream) -> None:
        self._settings = settings
        self._stream = stream
        self._began = time.monotonic()
        self._state, self._engine, self._undelivered = "starting", "", 0
        self._replies: deque[float] = deque(maxlen=100)
        self._heartbeat = Background()
        self._metrics = _Metrics(settings.name)
        for part, text in stream.problems.items():
            self._metrics.note(reports.ProblemFound(part, text))
        self._unsubscribe = stream.subscribe(self._note)

    def start(self) -> None:
        settings = self._settings
        if url := settings.secret("PARLOUR_MONITORING_HEARTBEAT_URL") or settings.monitoring.heartbeat_url:
            self._heartbeat.start(self._beat(url))

    async def follow(self, settings: Settings) -> None:
        """Start again with new settings, and keep the counts."""
        await self._heartbeat.finish(0)
        self._settings = settings
        self._stream.recovered("heartbeat")
        self.start()

    async def close(self) -> None:
        self._unsubscribe()
        await self._heartbeat.finish(0)

    def metrics(self) -> bytes:
        return generate_latest(self._metrics.registry)

    def health(self) -> Health:
        troubled = self._stream.problems or self._undelivered
        return Health(
            kiosk=self._settings.name,
            status="down" if self._state in ("starting", "fault") else "degraded" if troubled else "ok",
            state=self._state,
            engine=self._engine,
            problems=dict(self._stream.problems),
            undelivered=self._undelivered,
            reply_median=statistics.median(self._replies) if self._replies else None,
            reply_slowest=max(self._replies, default=None),
            uptime_seconds=round(time.monotonic() - self._began),
        )

    def _note(self, report: reports.Report) -> None:
        match report:
            case reports.StateChanged(state):
                self._state = state
            case reports.VisitStarted(engine=engine) | reports.EngineChanged(engine):
                self._engine = engine
            case reports.OutboxChanged(undelivered):
                self._undelivered = undelivered
            case reports.ReplyTimed(seconds):
                self._replies.append(seconds)
        self._metrics.note(report)

    async def _beat(self, url: str) -> None:
        """The silence is the signal: a kiosk that is dead, deaf or cut off stops calling."""
        while True:
            if self.health().status == "down":
                await asyncio.sleep(min(2, self._settings.monitoring.heartbeat_seconds))
                continue
            if await _fetches(url):
                self._stream.recovered("heartbeat")
            else:
                self._stream.problem("heartbeat", NO_HEARTBEAT)
            await asyncio.sleep(self._settings.monitoring.heartbeat_seconds)


class _Metrics:
    def __init__(self, kiosk: str) -> None:
        self.registry = CollectorRegistry()

        def metric(kind: Any, name: str, text: str, *labels: str, **options: object) -> Any:
            """Returns a function that gives this kiosk's series for the values of the `labels`."""
            made = kind(f"parlour_{name}", text, ["kiosk", *labels], registry=self.registry, **options)
            if not labels:
                made.labels(kiosk)  # A series must start at 0, or Prometheus misses its first increase.
            return partial(made.labels, kiosk)

        self._counters = {event: metric(Counter, *described) for event, described in COUNTED.items()}
        metric(Gauge, "start_time_seconds", "When the kiosk started.")().set_to_current_time()
        self._state = metric(Gauge, "state", "1 for the present state.", "state")
        self._problem = metric(Gauge, "problem", "1 while a part needs the operator.", "part")
        self._undelivered = metric(Gauge, "undelivered_messages", "Messages in the outbox.")
        self._cost = metric(Counter, "cost_dollars", "Spent on models.")
        self._reply = metric(Histogram, "reply_seconds", "The wait for a reply.", buckets=REPLY_BUCKETS)

    def note(self, report: reports.Report) -> None:
        match report:
            case reports.StateChanged(present):
                for state in get_args(reports.Activity):
                    self._state(state).set(state == present)
            case reports.ProblemFound(part) | reports.Recovered(part):
                self._problem(part).set(isinstance(report, reports.ProblemFound))
            case reports.OutboxChanged(undelivered):
                self._undelivered().set(undelivered)
            case reports.MoneySpent(dollars):
                self._cost().inc(dollars)
            case reports.ReplyTimed(seconds):
                self._reply().observe(seconds)
            case _ if report.event in COUNTED:
                _, _, *labels = COUNTED[report.event]
                self._counters[report.event](*(getattr(report, label) for label in labels)).inc()


async def _fetches(url: str) -> bool:
    import aiohttp

    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=10), trust_env=True) as session,
            session.get(url) as response,
        ):
            return response.ok
    except (aiohttp.ClientError, TimeoutError):
        return False
