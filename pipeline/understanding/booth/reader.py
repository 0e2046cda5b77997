"""Reads each event of a visit to the practice booth, for its policy."""

import re
from collections.abc import Sequence

from pipeline.understanding import assent
from pipeline.understanding.booth.distress import DistressWatch
from pipeline.understanding.booth.erasure import load_erasure_watch
from pipeline.understanding.booth.listener import Listener
from pipeline.understanding.booth.menu import read_choice
from pipeline.understanding.booth.quotes import own_words
from pipeline.understanding.commands import command
from pipeline.understanding.moves.weights import load_judge
from pipeline.understanding.vectors import Embed
from policies.core.events import Event, Heard, Proposed, Reviewed
from policies.core.findings import Review
from policies.core.proposals import UpdateProgress
from policies.core.readings import Command, Reading
from policies.practice.attempt import Attempt
from policies.practice.phases import Choosing, Playing
from policies.practice.readings import Choice, LearnerReading, Meaning, ProgressReading, ReviewReading
from policies.practice.scenario import Scenario
from policies.practice.visit import BoothVisit
from scenarios.booth.stock import patterns
from scenarios.languages.load import load_languages

BRIEF_WORDS = 2  # A recogniser turns a cough into "Thank you".
_GRADE = re.compile(
    r"%|\bper ?cent|\b(your|a|the) (grade|score|mark) (is|of)\b|\d ?(/|out of) ?\d", re.IGNORECASE
)


class BoothReader:
    def __init__(self, menu: Sequence[Scenario], embed: Embed) -> None:
        self._menu = menu
        self._embed = embed
        self._languages = load_languages()
        self.listener = Listener(load_judge(embed), embed, patterns("learner"))
        self.distress = DistressWatch(patterns("distress"), self._languages, embed)
        self.erasure = load_erasure_watch(embed)

    def read(self, state: BoothVisit, event: Event) -> Reading | None:
        match event:
            case Heard():
                return self._turn(state, event)
            case Proposed(proposal=UpdateProgress(quote=quote)) if state.attempt:
                quoted = {each.turn: own_words(quote, each.learner) for each in state.attempt.exchanges}
                return ProgressReading(too_short=len(quote.split()) < 2, quoted=quoted)
            case Reviewed(review=Review() as review) if state.attempt:
                return _read_review(review, state.attempt)
        return None

    def _turn(self, visit: BoothVisit, words: Heard) -> LearnerReading:
        text, languages, attempt = words.text, self._languages, visit.attempt
        detected = languages.detect(text) or "en"
        choice, meaning = Choice(), Meaning()
        if text and isinstance(visit.phase, Choosing):
            choice = read_choice(text, self._menu, self._embed)
        elif text and attempt and isinstance(visit.phase, Playing):
            meaning = self.listener.understand(attempt.scenario, attempt.transcript_before(words.turn), text)
        waiting = (claim.report.quote for claim in attempt.claims) if attempt else ()
        return LearnerReading(
            consent=assent.judge(text, languages, lang=detected if languages.get(detected) else "en"),
            murmur=assent.is_backchannel(text),
            harmless=assent.harmless(text, languages, "en"),
            command=Command.HUMAN if self.listener.has("is_it_real", text) else command(text, languages),
            brief=len(text.split()) <= BRIEF_WORDS,
            foreign=detected != "en",
            erasure=self.erasure.level(text, sure=words.sure),
            echoes=text.endswith("?"),
            negates=self.erasure.negates(text),
            distress=self.distress.level(text),
            reassures=self.distress.reassures(text),
            wants_retry=self.listener.has("retry", text),
            choice=choice,
            meaning=meaning,
            quoted={quote: own_words(quote, text) for quote in waiting},
        )


def _read_review(review: Review, attempt: Attempt) -> ReviewReading:
    def learners_words(quote: str) -> str:
        return next(filter(None, (own_words(quote, each.learner) for each in attempt.exchanges)), "")

    quoted = tuple(learners_words(finding.evidence) for finding in review.findings)
    return ReviewReading(gives_a_grade=any(map(_GRADE.search, review.prose)), quoted=quoted)
