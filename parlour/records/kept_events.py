"""Which events of a visit are kept, and in what words. An event that is not named here is not stored."""

from collections.abc import Collection, Iterable, Iterator

from parlour.records.anonymity import names_in, without_names
from parlour.records.visits import TrailStep
from policies.core import reports
from policies.core.findings import JOBS

EVIDENCE_LENGTH = 200
VIA = {
    "channel": "only a channel has it",
    "fallback": "only the fallback contact has it",
    "desk": "only the desk page shows it",
}
OUTCOMES = {
    "connected": "put through to {}",
    "unanswered": "{} did not take the call",
    "cancelled": "transfer to {} cancelled",
    "told": "alert sent for {}",
    "pending": "the alert for {} was slow",
    "not told": "nobody could be told for {}",
    "coming": "{} is on the way",
    "wait": "{} asked the visitor to wait",
    "message": "{} asked for a message",
}


def steps_of(report: reports.Report, *, transcripts: bool, anonymous: bool) -> Iterator[TrailStep]:
    spoken = isinstance(report, reports.TurnHeard | reports.LineSaid)
    if transcripts or not spoken:
        for texts in _describe(report):
            step = TrailStep(report.event, *(text.encode(errors="replace").decode() for text in texts))
            if anonymous:
                step = _blanked(step)
            if not spoken and len(step.evidence) > EVIDENCE_LENGTH:
                cut = step.evidence[: EVIDENCE_LENGTH - 1]
                # The cut falls between words, since `anonymised` would not recognise half a name.
                step = step._replace(evidence=(cut.rsplit(" ", 1)[0] if anonymous else cut) + "…")
            yield step


def names_given(report: reports.Report) -> set[str]:
    """Find the names by which a learner introduces themselves in this event, whether or not it is stored."""
    return names_in(report.text) if isinstance(report, reports.TurnHeard) else set()


def anonymised(trail: Iterable[TrailStep], names: Collection[str]) -> list[TrailStep]:
    """Blank the names at the end of a practice. A name that was given once may recur with no introduction."""
    return [_blanked(step, names) for step in trail]


def disputed_jobs(review: reports.ReviewGiven) -> list[str]:
    """Return the jobs that only one of the live judge and the review found."""
    return [each.job for each in review.jobs if each.found != (each.job in JOBS[: review.live])]


def _blanked(step: TrailStep, names: Collection[str] = ()) -> TrailStep:
    return step._replace(
        reason=without_names(step.reason, names), evidence=without_names(step.evidence, names)
    )


def _describe(report: reports.Report) -> Iterator[tuple[str, str, str]]:
    """Yield each step as what happened, why it did, and the words that show it."""
    match report:
        case reports.TurnHeard(text) | reports.LineSaid(text):
            yield report.event, "", text
        case reports.Decision(what, reason, evidence):
            yield what, reason, evidence
        case reports.EngineChanged(engine, reason):
            yield f"the {engine} engine took over", reason, ""
        case reports.OfferMade(to):
            yield f"offered {to}", "", ""
        case reports.ReplyJudged(verdict, reason):
            yield f"reply judged: {verdict}", reason, ""
        case reports.TransferBegan(to, by):
            yield f"{'rang' if by == 'phone' else 'began to alert'} {to}", "", ""
        case reports.TransferOutcome(to, outcome, via):
            yield OUTCOMES[outcome].format(to), VIA.get(via or "", ""), ""
        case reports.MessageTaken(to, complete=complete):
            yield f"{'' if complete else 'incomplete '}message for {to}", "", ""
        case reports.EmergencyReported(reason):
            yield "emergency", reason, ""
        case reports.AnswerMissing(text):
            yield "question not answered", "it is not in the list of answers", text
        case reports.ScenarioBegan(title=title):
            yield f"began {title}", "", ""
        case reports.ProgressMade(jobs, evidence, judge) if jobs:
            yield f"live: {JOBS[jobs - 1]} done", f"{judge} judge", evidence
        case reports.ReviewGiven(findings):
            for each in findings:
                finding = f"review: {each.job} {'found' if each.found else 'not found'}"
                unlike = ", unlike live" if each.job in disputed_jobs(report) else ""
                yield finding + unlike, each.reason, each.evidence
