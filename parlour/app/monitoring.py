"""What someone who runs many kiosks can learn of this one. It holds counts, and never a name or a word."""

import asyncio
import statistics
import time
from collections import deque
from dataclasses import dataclass
from typing import Literal, get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from parlour.background import Background
from parlour.settings import Settings
from pipeline.stream import Stream
from policies.core.reports import (
    Activity,
    EngineChanged,
    MoneySpent,
    OutboxChanged,
    ProblemFound,
    Recovered,
    ReplyTimed,
    Report,
    StateChanged,
    VisitStarted,
)

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
REPLY_BUCKETS = (0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5)
# For each counted event: the metric, its help, and the fields that become labels.
COUNTED = {
    "started": ("visits", "Visits begun.", ("mode", "engine", "source")),
    "ended": ("visits_ended", "Visits ended.", ("reason",)),
    "consent": ("consents", "Replies to an offer.", ("verdict",)),
    "transfer": ("transfers", "Rings and alerts begun.", ("by",)),
    "outcome": ("transfer_outcomes", "What came of them.", ("outcome",)),
    "message": ("messages", "Messages taken.", ()),
    "emergency": ("emergencies", "Emergencies reported.", ()),
    "unanswered": ("unanswered_questions", "Questions with no answer in the list.", ()),
    "engine": ("engine_fallbacks", "Times that the local engine took over.", ()),
    "review": ("reviews", "Practices reviewed.", ()),
}


@dataclass(frozen=True)
class Health:
    kiosk: str
    status: Literal["ok", "degraded", "down"]  # down: it cannot hear a visitor
    state: str
    engine: str  # of the latest visit
    problems: dict[str, str]
    undelivered: int
    reply_median: float | None  # seconds, over the last hundred replies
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
            self._metrics.note(ProblemFound(part, text))
        self._unsubscribe = stream.subscribe(self._note)

    def start(self) -> None:
        url = (
            self._settings.secret("PARLOUR_MONITORING_HEARTBEAT_URL")
            or self._settings.monitoring.heartbeat_url
        )
        if url:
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

    def _note(self, report: Report) -> None:
        match report:
            case StateChanged(state):
                self._state = state
            case VisitStarted(engine=engine) | EngineChanged(engine):
                self._engine = engine
            case OutboxChanged(undelivered):
                self._undelivered = undelivered
            case ReplyTimed(seconds):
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
                self._stream.problem(
                    "heartbeat", "The heartbeat URL does not answer. Check it and the network."
                )
            await asyncio.sleep(self._settings.monitoring.heartbeat_seconds)


class _Metrics:
    def __init__(self, kiosk: str) -> None:
        self.registry = registry = CollectorRegistry()
        self._kiosk = kiosk
        self._counters = {
            event: Counter(f"parlour_{name}", text, ["kiosk", *labels], registry=registry)
            for event, (name, text, labels) in COUNTED.items()
        }
        for event, (_, _, labels) in COUNTED.items():
            if not labels:
                self._counters[event].labels(kiosk)  # from 0, or Prometheus would miss the first increase

        def gauge(name: str, text: str, *labels: str) -> Gauge:
            return Gauge(f"parlour_{name}", text, ["kiosk", *labels], registry=registry)

        gauge("start_time_seconds", "When the kiosk started.").labels(kiosk).set_to_current_time()
        self._state = gauge("state", "1 for the present state.", "state")
        self._problem = gauge("problem", "1 while a part needs the operator.", "part")
        self._undelivered = gauge("undelivered_messages", "Messages in the outbox.").labels(kiosk)
        self._cost = Counter("parlour_cost_dollars", "Spent on models.", ["kiosk"], registry=registry).labels(
            kiosk
        )
        self._reply = Histogram(
            "parlour_reply_seconds",
            "The wait for a reply.",
            ["kiosk"],
            registry=registry,
            buckets=REPLY_BUCKETS,
        ).labels(kiosk)

    def note(self, report: Report) -> None:
        match report:
            case StateChanged(present):
                for state in get_args(Activity):
                    self._state.labels(self._kiosk, state).set(state == present)
            case ProblemFound(part) | Recovered(part):
                self._problem.labels(self._kiosk, part).set(isinstance(report, ProblemFound))
            case OutboxChanged(undelivered):
                self._undelivered.set(undelivered)
            case MoneySpent(dollars):
                self._cost.inc(dollars)
            case ReplyTimed(seconds):
                self._reply.observe(seconds)
            case _ if report.event in COUNTED:
                labels = (getattr(report, label) for label in COUNTED[report.event][2])
                self._counters[report.event].labels(self._kiosk, *labels).inc()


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
