"""Plays a scenario's example conversation through a typed visit, and compares it with what was expected."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from parlour.app.typed_visit import TypedVisit
from parlour.records.kept_events import disputed_jobs
from parlour.settings import Settings
from pipeline.understanding.vectors import Embed
from policies.core.reports import EngineChanged, ProgressMade, Report, ReviewGiven
from policies.practice.scenario import ExampleTurn

R = TypeVar("R", bound=Report)


@dataclass
class Rehearsal:
    counts: list[int] = field(default_factory=list)  # These are the jobs done after each turn.
    reports: list[Report] = field(default_factory=list)

    def last(self, kind: type[R]) -> R | None:
        return next((report for report in reversed(self.reports) if isinstance(report, kind)), None)

    @property
    def count(self) -> int:
        return progress.jobs if (progress := self.last(ProgressMade)) else 0

    def differences(self, expected: Sequence[ExampleTurn]) -> Iterator[str]:
        """One slip usually shows in the turns after it too, so only the first of such a run is named."""
        gap = 0
        for number, (turn, count) in enumerate(zip(expected, self.counts, strict=False), 1):
            gap, earlier_gap = count - turn.jobs, gap
            if gap and gap * earlier_gap <= 0:
                slip = "softened too early" if gap > 0 else "stayed guarded too long"
                yield f'turn {number}: {slip}: {count} jobs done, not {turn.jobs}, after "{turn.says}"'
        if len(self.counts) < len(expected):
            yield f"the role-play was over after turn {len(self.counts)} of {len(expected)}"
        if review := self.last(ReviewGiven):
            for place, job in enumerate(review.jobs):
                # Beyond the job where it stuck, the live count says nothing for the review to dispute.
                if job.job in disputed_jobs(review) and place <= review.live:
                    verdict = "found" if job.found else "did not find"
                    yield f"disagreed with the review, which {verdict} {job.job}: {job.reason}"
        if fallback := self.last(EngineChanged):
            yield f"the local engine took over: {fallback.reason}"


async def rehearse(settings: Settings, embed: Embed, scenario: str, turns: Sequence[str]) -> Rehearsal:
    """`scenario` is a name or a file."""
    practice = settings.practice.model_copy(update={"scenario": scenario})
    visit = TypedVisit(settings.model_copy(update={"mode": "practice", "practice": practice}), embed)
    rehearsal = Rehearsal()
    visit.stream.subscribe(rehearsal.reports.append)
    async with visit:
        for text in turns:
            if visit.ended or rehearsal.last(ReviewGiven):
                break
            await visit.say(text)
            rehearsal.counts.append(rehearsal.count)
        if not (visit.ended or rehearsal.last(ReviewGiven)):
            await visit.say("Stop")  # Walking away would leave no time for a model's review.
    return rehearsal
