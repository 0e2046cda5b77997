"""The review: a second judgement that sees the whole transcript, and nothing of the live count."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from policies.core.findings import JOBS, Finding, Remark, Review
from policies.practice.jobs import AGREE, ASK, GUIDES, PITFALLS, REFLECT
from policies.practice.listener import SENTENCE, Listener, Meaning
from policies.practice.progress import own_words
from policies.practice.scenario import Scenario

SPOKEN_WORDS = 25
_GRADE = re.compile(
    r"%|\bper ?cent|\b(your|a|the) (grade|score|mark) (is|of)\b|\d ?(/|out of) ?\d", re.IGNORECASE
)
_TURNED_ROUND = {
    **{"i am": "you are", "i was": "you were", "i wasn't": "you weren't", "i'm": "you're", "i": "you"},
    **{"i've": "you've", "i'll": "you'll", "i'd": "you'd", "me": "you", "my": "your", "mine": "yours"},
    **{"myself": "yourself", "we": "you", "us": "you", "our": "your", "we're": "you're", "we've": "you've"},
}
_FIRST_PERSON = re.compile(rf"\b({'|'.join(_TURNED_ROUND)})(?![\w'])", re.IGNORECASE)


@dataclass(frozen=True)
class _Turn:
    place: int
    meaning: Meaning


def local_review(scenario: Scenario, transcript: Sequence[Remark], listener: Listener) -> Review:
    turns = [
        _Turn(place, listener.understand(scenario, transcript[:place], remark.text))
        for place, remark in enumerate(transcript)
        if remark.speaker == "learner"
    ]
    findings = tuple(_finding(job, turns, scenario.character) for job in JOBS)
    missed = [place for place, finding in enumerate(findings) if not finding.found]
    slips = [kind for kind in PITFALLS if any(kind in turn.meaning.missteps for turn in turns)]
    if missed:
        to_try, example = GUIDES[missed[0]].advice, example_line(scenario, transcript, missed[0])
    else:
        pitfall = PITFALLS[slips[0] if slips else "none"]
        to_try, example = pitfall.advice, pitfall.example
    return Review(findings, _worked(findings), to_try.format(name=scenario.character), example, "local")


def verified(review: Review, scenario: Scenario, transcript: Sequence[Remark]) -> Review | None:
    """A model's review, with only the learner's own words as evidence. None if it cannot be used."""
    prose = (review.worked, review.to_try, review.example, *(finding.reason for finding in review.findings))
    if tuple(finding.job for finding in review.findings) != JOBS or not all(prose):
        return None
    if any(_GRADE.search(text) for text in prose):
        return None
    findings = tuple(_verified(finding, transcript) for finding in review.findings)
    if [each.found for each in findings] == [each.found for each in review.findings]:
        return replace(review, findings=findings)
    # Its advice rested on words that were never said.
    missed = next(place for place, finding in enumerate(findings) if not finding.found)
    advice = GUIDES[missed].advice.format(name=scenario.character)
    return Review(
        findings, _worked(findings), advice, example_line(scenario, transcript, missed), review.reviewer
    )


def example_line(scenario: Scenario, transcript: Sequence[Remark], place: int) -> str:
    """Words that would do a job here. A reflection is made from what the character has really said."""
    if JOBS[place] != REFLECT:
        return GUIDES[place].example
    said = " ".join(remark.text for remark in transcript if remark.speaker == "character")
    sources = (
        scenario.real_concern,
        scenario.happened,
        *(fact.says for fact in scenario.facts),
        scenario.opening,
    )
    for source in sources:
        sentences = [
            each.strip().replace("’", "'") for each in SENTENCE.findall(source) if each.strip() in said
        ]
        usable = [
            each for each in sentences if not re.search(r"(?i)\byour?\b|\?", each) and each.count(" ") > 3
        ]
        if usable:
            turned = _FIRST_PERSON.sub(lambda found: _TURNED_ROUND[found[0].lower()], max(usable, key=len))
            return f"So what I'm hearing is: {turned} Have I got that right?"
    return GUIDES[place].example


def _finding(job: str, turns: Sequence[_Turn], name: str) -> Finding:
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


def _in_good_time(job: str, turn: _Turn, turns: Sequence[_Turn]) -> bool:
    asked = any(ASK in other.meaning.moves for other in turns if other.place < turn.place)
    reflected = any(REFLECT in other.meaning.moves for other in turns if other.place <= turn.place)
    return job != AGREE or (asked and reflected)


def _worked(findings: Sequence[Finding]) -> str:
    best = next((finding for finding in reversed(findings) if finding.found), None)
    if best is None:
        return "You stayed in a hard conversation, and that is where it starts."
    if len(best.evidence.split()) > SPOKEN_WORDS:
        return best.reason
    return f'{best.reason.rstrip(".")}, when you said: "{best.evidence.rstrip(".?!")}".'


def _verified(finding: Finding, transcript: Sequence[Remark]) -> Finding:
    quotes = (own_words(finding.evidence, each.text) for each in transcript if each.speaker == "learner")
    words = next(filter(None, quotes), "")
    if finding.found and not words:
        return Finding(finding.job, False, "The reviewer's quote for this could not be found in your words.")
    return replace(finding, evidence=words)
