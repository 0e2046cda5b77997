"""The review: a second judgement that sees the whole transcript, and nothing of the live count."""

from collections.abc import Sequence
from dataclasses import replace

from policies.core.findings import JOBS, Finding, Review
from policies.practice.attempt import Attempt, Exchange
from policies.practice.jobs import AGREE, ASK, GUIDES, PITFALLS, REFLECT
from policies.practice.readings import ReviewReading

SPOKEN_WORDS = 25
BUILT_IN = "local"  # The reviewer goes by this name when it is not a model.


def local_review(attempt: Attempt) -> Review:
    scenario, turns = attempt.scenario, [each for each in attempt.exchanges if each.learner]
    findings = tuple(_finding(job, turns, scenario.character) for job in JOBS)
    missed = [place for place, finding in enumerate(findings) if not finding.found]
    slips = [kind for kind in PITFALLS if any(kind in turn.meaning.missteps for turn in turns)]
    if missed:
        to_try, example = GUIDES[missed[0]].advice, example_line(attempt, missed[0])
    else:
        pitfall = PITFALLS[slips[0] if slips else "none"]
        to_try, example = pitfall.advice, pitfall.example
    return Review(findings, _worked(findings), to_try.format(name=scenario.character), example, BUILT_IN)


def verified(review: Review, reading: ReviewReading, attempt: Attempt) -> Review | None:
    """Keep only the learner's own words as a model's evidence. Return None if its review cannot be used."""
    if tuple(each.job for each in review.findings) != JOBS or not all(review.prose) or reading.gives_a_grade:
        return None
    findings = tuple(map(_verified, review.findings, reading.quoted))
    if [each.found for each in findings] == [each.found for each in review.findings]:
        return replace(review, findings=findings)
    # Its advice rested on words that were never said.
    missed = next(place for place, finding in enumerate(findings) if not finding.found)
    advice = GUIDES[missed].advice.format(name=attempt.scenario.character)
    return Review(findings, _worked(findings), advice, example_line(attempt, missed), review.reviewer)


def example_line(attempt: Attempt, place: int) -> str:
    """Suggest words that would do a job. A reflection is made from what the character has really said."""
    said = " ".join(each.character for each in attempt.exchanges if each.character)
    for sentence, reflection in attempt.scenario.reflections.items() if JOBS[place] == REFLECT else ():
        if sentence in said:
            return f"So what I'm hearing is: {reflection} Have I got that right?"
    return GUIDES[place].example


def _finding(job: str, turns: Sequence[Exchange], name: str) -> Finding:
    guide = GUIDES[JOBS.index(job)]
    tries = [turn for turn in turns if job in turn.meaning.moves]
    good = [turn for turn in tries if _in_good_time(job, turn, turns)]
    if good:
        # A later reflection or offer has more of the story behind it.
        best = good[-1] if job in (REFLECT, AGREE) else good[0]
        return Finding(job, True, guide.found.format(name=name), best.meaning.moves[job])
    if tries:
        reason = PITFALLS["too_soon"].reason
        return Finding(job, False, reason.format(name=name), tries[-1].meaning.moves[job])
    slips = (kind for kind in guide.pitfalls if any(kind in turn.meaning.missteps for turn in turns))
    reason = next((PITFALLS[kind].reason for kind in slips), guide.missed)
    return Finding(job, False, reason.format(name=name))


def _in_good_time(job: str, turn: Exchange, turns: Sequence[Exchange]) -> bool:
    asked = any(ASK in other.meaning.moves for other in turns if other.turn < turn.turn)
    reflected = any(REFLECT in other.meaning.moves for other in turns if other.turn <= turn.turn)
    return job != AGREE or (asked and reflected)


def _worked(findings: Sequence[Finding]) -> str:
    best = next((finding for finding in reversed(findings) if finding.found), None)
    if best is None:
        return "You stayed in a hard conversation, and that is where it starts."
    if len(best.evidence.split()) > SPOKEN_WORDS:
        return best.reason
    return f'{best.reason.rstrip(".")}, when you said: "{best.evidence.rstrip(".?!")}".'


def _verified(finding: Finding, words: str) -> Finding:
    if finding.found and not words:
        return Finding(finding.job, False, "The reviewer's quote for this could not be found in your words.")
    return replace(finding, evidence=words)
