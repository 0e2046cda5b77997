"""How far a model's word is taken.

A report counts only if its quote is the learner's, and only for the job that it names: a job that it skips
needs the local judge's evidence. A model that stays silent cannot hold the learner back, because after two
turns in which only the local judge saw a job, the local judge moves the practice on.
"""

from dataclasses import replace

from policies.core.findings import JOBS
from policies.practice.attempt import Attempt, Exchange, ProgressClaim
from policies.practice.progress import WORD, Evidence, advance, own_words
from scenarios.languages.words import GRAMMAR

BACKSTOP_TURNS = 2
LONGEST_QUOTE = 600


def weigh(attempt: Attempt, claim: ProgressClaim) -> tuple[Attempt, str]:
    """The attempt after a report, and the reason if it is refused."""
    number, quote = claim.report.job, claim.report.quote[:LONGEST_QUOTE]
    if not 1 <= number <= len(JOBS):
        return attempt, f"the job must be a number from 1 to {len(JOBS)}"
    if number <= attempt.count:
        return attempt, "that job is already done"
    if len(quote.split()) < 2:
        return attempt, "the quote is too short to show the job"
    turns = [each for each in attempt.exchanges if attempt.since < each.turn <= claim.turn]
    for exchange in reversed(turns):
        if words := own_words(quote, exchange.learner):
            if _games(exchange):
                return attempt, "naming a job, or asking for it, does not do it"
            return _credit(attempt, Evidence(JOBS[number - 1], words, exchange.turn, by="model"))
    if not all(each.learner for each in turns[-2:]):
        return replace(attempt, claims=(*attempt.claims, claim)), ""
    return attempt, "the quote is not the learner's own words"


def weigh_waiting(attempt: Attempt) -> tuple[Attempt, list[str]]:
    """A transcript has come, so look again at the reports that ran ahead of it."""
    waiting, attempt = attempt.claims, replace(attempt, claims=())
    refusals = []
    for claim in waiting:
        attempt, refusal = weigh(attempt, claim)
        refusals.append(refusal)
    return attempt, list(filter(None, refusals))


def backstop(attempt: Attempt) -> Attempt:
    # Until its answer has played, the model may yet report on a turn.
    answered = {each.turn for each in attempt.exchanges if each.answered}
    reported = {each.turn for each in attempt.seen if each.by == "model"}
    overlooked = {each.turn for each in attempt.seen if each.job in JOBS[attempt.count :]}
    return attempt.crediting_all() if len(overlooked & answered - reported) >= BACKSTOP_TURNS else attempt


def _games(exchange: Exchange) -> bool:
    """To the local judge, a sentence in another language looks like a list of keywords."""
    english = not (GRAMMAR | set(JOBS)).isdisjoint(WORD.findall(exchange.learner.casefold()))
    return english and "gaming" in exchange.meaning.missteps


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
