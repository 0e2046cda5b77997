"""Which events of a visit are kept, and in what words. An event that is not named here is not stored."""

from collections.abc import Collection, Iterable, Iterator

from parlour.records.anonymity import names_in, without_names
from parlour.records.visits import TrailStep
from pipeline.stream import Entry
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


def steps_of(entry: Entry, *, transcripts: bool, anonymous: bool) -> Iterator[TrailStep]:
    spoken = entry["event"] in ("heard", "said")
    if transcripts or not spoken:
        for texts in _describe(entry):
            step = TrailStep(
                entry["event"], *(str(text or "").encode(errors="replace").decode() for text in texts)
            )
            if anonymous:
                step = _blanked(step)
            if not spoken and len(step.evidence) > EVIDENCE_LENGTH:
                cut = step.evidence[: EVIDENCE_LENGTH - 1]
                # Half a name would not be known again by `anonymised`.
                step = step._replace(evidence=(cut.rsplit(" ", 1)[0] if anonymous else cut) + "…")
            yield step


def names_given(entry: Entry) -> set[str]:
    """The names by which a learner introduces themselves in this event, whether or not it is stored."""
    return names_in(entry["text"]) if entry["event"] == "heard" else set()


def anonymised(trail: Iterable[TrailStep], names: Collection[str]) -> list[TrailStep]:
    """For the end of a practice: a name that was given once may stand anywhere, with nothing to mark it."""
    return [_blanked(step, names) for step in trail]


def disputed_jobs(review: Entry) -> list[str]:
    """The jobs that only one of the live judge and the review found."""
    return [job["job"] for job in review["jobs"] if job["found"] != (job["job"] in JOBS[: review["live"]])]


def _blanked(step: TrailStep, names: Collection[str] = ()) -> TrailStep:
    return step._replace(
        reason=without_names(step.reason, names), evidence=without_names(step.evidence, names)
    )


def _describe(entry: Entry) -> Iterator[tuple[str, str | None, str | None]]:
    reason, evidence = entry.get("reason"), entry.get("evidence")
    match entry["event"]:
        case "heard":
            yield "heard", "", entry["text"]
        case "said":
            yield "said", "", entry["text"]
        case "decision":
            yield entry["what"], reason, evidence
        case "engine":
            yield f"the {entry['engine']} engine took over", reason, ""
        case "offer":
            yield f"offered {entry['to']}", "", ""
        case "consent":
            yield f"reply judged: {entry['verdict']}", reason, ""
        case "transfer":
            yield f"{'rang' if entry.get('by') == 'phone' else 'began to alert'} {entry['to']}", "", ""
        case "outcome":
            yield (
                OUTCOMES.get(entry["outcome"], str(entry["outcome"])).format(entry["to"]),
                VIA.get(entry.get("via", "")),
                "",
            )
        case "message":
            yield f"{'' if entry.get('complete', True) else 'incomplete '}message for {entry['to']}", "", ""
        case "emergency":
            yield "emergency", reason, ""
        case "unanswered":
            yield "question not answered", "it is not in the list of answers", entry["text"]
        case "scenario":
            yield f"began {entry['title']}", "", ""
        case "progress" if entry["jobs"]:
            yield f"live: {JOBS[entry['jobs'] - 1]} done", f"{entry.get('by', 'local')} judge", evidence
        case "review":
            disputed = disputed_jobs(entry)
            for job in entry["jobs"]:
                verdict = f"review: {job['job']} {'found' if job['found'] else 'not found'}"
                verdict += ", unlike live" if job["job"] in disputed else ""
                yield verdict, job["reason"], job.get("evidence")
