"""Which events of a visit are kept, and in what words. An event that is not named here is not stored."""

from collections.abc import Collection, Iterable, Iterator

from parlour.records.anonymity import names_in, without_names
from parlour.records.visits import TrailStep
from policies.core.findings import JOBS
from policies.core.reports import (
    AnswerMissing,
    Decision,
    EmergencyReported,
    EngineChanged,
    LineSaid,
    MessageTaken,
    OfferMade,
    ProgressMade,
    ReplyJudged,
    Report,
    ReviewGiven,
    ScenarioBegan,
    TransferBegan,
    TransferOutcome,
    TurnHeard,
)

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


def steps_of(report: Report, *, transcripts: bool, anonymous: bool) -> Iterator[TrailStep]:
    spoken = isinstance(report, TurnHeard | LineSaid)
    if transcripts or not spoken:
        for texts in _describe(report):
            step = TrailStep(report.event, *(text.encode(errors="replace").decode() for text in texts))
            if anonymous:
                step = _blanked(step)
            if not spoken and len(step.evidence) > EVIDENCE_LENGTH:
                cut = step.evidence[: EVIDENCE_LENGTH - 1]
                # Half a name would not be known again by `anonymised`.
                step = step._replace(evidence=(cut.rsplit(" ", 1)[0] if anonymous else cut) + "…")
            yield step


def names_given(report: Report) -> set[str]:
    """The names by which a learner introduces themselves in this event, whether or not it is stored."""
    return names_in(report.text) if isinstance(report, TurnHeard) else set()


def anonymised(trail: Iterable[TrailStep], names: Collection[str]) -> list[TrailStep]:
    """For the end of a practice: a name that was given once may stand anywhere, with nothing to mark it."""
    return [_blanked(step, names) for step in trail]


def disputed_jobs(review: ReviewGiven) -> list[str]:
    """The jobs that only one of the live judge and the review found."""
    return [each.job for each in review.jobs if each.found != (each.job in JOBS[: review.live])]


def _blanked(step: TrailStep, names: Collection[str] = ()) -> TrailStep:
    return step._replace(
        reason=without_names(step.reason, names), evidence=without_names(step.evidence, names)
    )


def _describe(report: Report) -> Iterator[tuple[str, str, str]]:
    """Each step as what happened, why, and the words that show it."""
    match report:
        case TurnHeard(text) | LineSaid(text):
            yield report.event, "", text
        case Decision(what, reason, evidence):
            yield what, reason, evidence
        case EngineChanged(engine, reason):
            yield f"the {engine} engine took over", reason, ""
        case OfferMade(to):
            yield f"offered {to}", "", ""
        case ReplyJudged(verdict, reason):
            yield f"reply judged: {verdict}", reason, ""
        case TransferBegan(to, by):
            yield f"{'rang' if by == 'phone' else 'began to alert'} {to}", "", ""
        case TransferOutcome(to, outcome, via):
            yield OUTCOMES[outcome].format(to), VIA.get(via or "", ""), ""
        case MessageTaken(to, complete=complete):
            yield f"{'' if complete else 'incomplete '}message for {to}", "", ""
        case EmergencyReported(reason):
            yield "emergency", reason, ""
        case AnswerMissing(text):
            yield "question not answered", "it is not in the list of answers", text
        case ScenarioBegan(title=title):
            yield f"began {title}", "", ""
        case ProgressMade(jobs, evidence, judge) if jobs:
            yield f"live: {JOBS[jobs - 1]} done", f"{judge} judge", evidence
        case ReviewGiven(findings):
            for each in findings:
                finding = f"review: {each.job} {'found' if each.found else 'not found'}"
                unlike = ", unlike live" if each.job in disputed_jobs(report) else ""
                yield finding + unlike, each.reason, each.evidence
