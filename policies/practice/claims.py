"""How far a model's word is taken.

A report counts only if its quote is the learner's, and only for the job that it names: a job that it skips
needs the local judge's evidence. A model that stays silent cannot hold the learner back, because after two
turns in which only the local judge saw a job, the local judge moves the practice on.
"""

from collections.abc import Mapping
from dataclasses import replace

from policies.core.findings import JOBS
from policies.practice.attempt import Attempt, ProgressClaim
from policies.practice.progress import Evidence, advance
from policies.practice.readings import ProgressReading

BACKSTOP_TURNS = 2


def weigh(attempt: Attempt, claim: ProgressClaim, reading: ProgressReading) -> tuple[Attempt, str]:
    """Return the attempt after a report, and the reason if the report is refused."""
    number = claim.report.job
    if not 1 <= number <= len(JOBS):
        return attempt, f"the job must be a number from 1 to {len(JOBS)}"
    if number <= attempt.count:
        return attempt, "that job is already done"
    if reading.too_short:
        return attempt, "the quote is too short to show the job"
    turns = [each for each in attempt.exchanges if attempt.since < each.turn <= claim.turn]
    for exchange in reversed(turns):
        if words := reading.quoted.get(exchange.turn):
            if exchange.worth.plays_to_the_booth:
                return attempt, "naming a job, or asking for it, does not do it"
            return _credit(attempt, Evidence(JOBS[number - 1], words, exchange.turn, by="model"))
    if not all(each.learner for each in turns[-2:]):
        return replace(attempt, claims=(*attempt.claims, claim)), ""
    return attempt, "the quote is not the learner's own words"


def weigh_waiting(attempt: Attempt, turn: int, quoted: Mapping[str, str]) -> tuple[Attempt, list[str]]:
    """This turn's transcript has come, so look again at the reports that ran ahead of it."""
    waiting, attempt = attempt.claims, replace(attempt, claims=())
    refusals = []
    for claim in waiting:
        reading = ProgressReading(too_short=False, quoted={turn: quoted[claim.report.quote]})
        attempt, refusal = weigh(attempt, claim, reading)
        refusals.append(refusal)
    return attempt, list(filter(None, refusals))


def backstop(attempt: Attempt) -> Attempt:
    # Until its answer has played, the model may yet report on a turn.
    answered = {each.turn for each in attempt.exchanges if each.answered}
    reported = {each.turn for each in attempt.seen if each.by == "model"}
    overlooked = {each.turn for each in attempt.seen if each.job in JOBS[attempt.count :]}
    return attempt.crediting_all() if len(overlooked & answered - reported) >= BACKSTOP_TURNS else attempt


def _credit(attempt: Attempt, evidence: Evidence) -> tuple[Attempt, str]:
    attempt = attempt.seeing(evidence)
    earlier_jobs = JOBS[: JOBS.index(evidence.job)]
    reported = [each for each in attempt.seen if each.by == "model"]
    skipped = [each for each in attempt.seen if each.job in earlier_jobs and each.turn <= evidence.turn]
    attempt = replace(attempt, steps=advance(attempt.steps, reported + skipped))
    if attempt.count > len(earlier_jobs):
        return attempt, ""
    if attempt.count == len(earlier_jobs):
        return attempt, "that step was offered before the learner understood, and must be offered again"
    return attempt, f"job {attempt.count + 1} comes first; if it was done, report it with its own quote"
