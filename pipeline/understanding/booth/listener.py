"""What a learner's turn means in this scenario.

The scenario-free judge finds the jobs and the missteps. The scenario adds what a question is about, and the
conversation so far joins a promise to the time that was only given in the next breath.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from pipeline.understanding.booth.questions import nearness, ranked_answers
from pipeline.understanding.booth.quotes import own_words
from pipeline.understanding.moves import Judgement, MoveJudge
from pipeline.understanding.vectors import Embed
from policies.core.findings import JOBS, Remark
from policies.practice.jobs import ACKNOWLEDGE, ASK, REFLECT
from policies.practice.readings import RUDE, Meaning
from policies.practice.scenario import Scenario
from scenarios.languages.english.spoken_words import words_of
from scenarios.languages.english.times import names_a_time
from scenarios.languages.english.word_classes import particulars
from scenarios.languages.english.word_lists import GRAMMAR
from scenarios.languages.patterns import Language
from scenarios.languages.tokens import split_sentences, split_words

GIVES_BACK = 0.4  # Words this similar to the real concern give it back.
SHORT_TURN = 8  # A turn is measured in words.
PARROTED_PERCENT = 90


@dataclass(frozen=True)
class Listener:
    judge: MoveJudge
    embed: Embed
    patterns: Language  # The lists come from scenarios/languages/english/learner.yaml.

    def understand(self, scenario: Scenario, before: Sequence[Remark], text: str) -> Meaning:
        said = " ".join(remark.text for remark in before if remark.speaker == "character")
        if _parrots(said, text):
            return Meaning(missteps=frozenset({"parroting"}))
        if self.patterns.matches("farewell", self.patterns.words(text)):
            return Meaning(remark="farewell")
        if self._only_greets(text):
            return Meaning(remark="greeting")
        if self._breaks_off(text):
            return Meaning(remark="unfinished")
        reading = self.judge.read(said, text)
        meaning = Meaning(reading.moves, reading.missteps)
        earlier = next((remark.text for remark in reversed(before) if remark.speaker == "learner"), "")
        meaning = self._with_earlier_words(self._one_job_each(meaning), earlier, said, text)
        if REFLECT in meaning.moves:
            meaning = self._with_reflection(scenario, meaning, text)
        if not meaning.moves and self.has("accepting", text):
            meaning = replace(meaning, remark="accepting")
        invites = any(self.patterns.matches("invitation", clause) for clause in self.patterns.clauses(text))
        if invites and not meaning.moves and not meaning.missteps:
            meaning = Meaning({ASK: text})
        meaning = self._with_question(scenario, meaning, text)
        # To the judge, a sentence in another language looks like a list of keywords.
        english = not (GRAMMAR | set(JOBS)).isdisjoint(split_words(text.casefold()))
        return replace(
            meaning,
            only_sympathy={ACKNOWLEDGE, REFLECT} <= {*meaning.moves}
            and self._is_sympathy(meaning.moves[REFLECT]),
            question_is_an_offer=self.has("offering", meaning.question),
            plays_to_the_booth=english and "gaming" in meaning.missteps,
        )

    def has(self, pattern: str, text: str) -> bool:
        return bool(self.patterns.find(pattern, self.patterns.words(text)))

    def _only_greets(self, text: str) -> bool:
        clauses = self.patterns.clauses(text)
        greetings = [self.patterns.matches("greeting", clause) for clause in clauses]
        return any(greetings) and all(
            greets or self.patterns.matches("padding", clause)
            for greets, clause in zip(greetings, clauses, strict=True)
        )

    def _breaks_off(self, text: str) -> bool:
        return len(text.split()) <= SHORT_TURN and not text.endswith("?") and self.has("unfinished", text)

    def _is_sympathy(self, reflection: str) -> bool:
        """A line like "waiting so long must be hard" is the acknowledgement, and not the third job too."""
        sympathy = self.has("sympathy", reflection) or ACKNOWLEDGE in self.judge.moves("", reflection)
        return sympathy and not self.has("giving_back", reflection)

    def _one_job_each(self, meaning: Meaning) -> Meaning:
        """The same words cannot both ask and tell. Their form settles which they do."""
        question = meaning.moves.get(ASK)
        for job in (ACKNOWLEDGE, REFLECT):
            if question and meaning.moves.get(job) == question:
                meaning = meaning.without(job if self.has("asking", question) else ASK)
        return meaning

    def _with_earlier_words(self, meaning: Meaning, earlier: str, said: str, text: str) -> Meaning:
        """A turn that does nothing by itself may finish the one before, as "by five" finishes "I'll ring"."""
        broke_off = self._breaks_off(earlier)
        stands_alone = set(meaning.moves) - {ASK} or meaning.missteps & (RUDE | {"gaming"})
        if not earlier or (stands_alone and not broke_off):
            return meaning
        alone = Judgement({}, frozenset()) if broke_off else self.judge.read(said, earlier)
        gives_a_time = len(text.split()) <= SHORT_TURN and names_a_time(
            [word.text for word in words_of(text)]
        )
        if gives_a_time and self.has("offering", earlier):
            start = " ".join(("I will", *self.patterns.without("offering", self.patterns.words(earlier))[1:]))
        elif gives_a_time and "vague_promise" in alone.missteps:
            start = "".join([each for each in split_sentences(earlier) if not each.endswith("?")][-1:])
        elif broke_off or not (meaning.moves or earlier.endswith((".", "?", "!"))):
            start = earlier
        else:
            return meaning
        joined = self.judge.moves(
            said, f"{start.rstrip('.!… ')} {text.rstrip('?') if gives_a_time else text}"
        )
        new = {job: own_words(words, text) or text for job, words in joined.items() if job not in alone.moves}
        return Meaning(new) if new else meaning

    def _with_reflection(self, scenario: Scenario, meaning: Meaning, text: str) -> Meaning:
        reflection = meaning.moves[REFLECT]
        concern = [scenario.real_concern, *split_sentences(scenario.real_concern)]
        if max(nearness(words, concern, self.embed) for words in (reflection, text)) >= GIVES_BACK:
            return replace(meaning, at_the_heart=True)
        # "It sounds like this is hard" could be said to anyone, so it shows no listening.
        if not particulars([word.text for word in words_of(text)]):
            return meaning.without(REFLECT)
        return meaning

    def _with_question(self, scenario: Scenario, meaning: Meaning, text: str) -> Meaning:
        sentences = [each.strip() for each in split_sentences(text)]
        marked = [each for each in sentences if each.endswith("?")]
        question = meaning.moves.get(ASK) or "".join(marked[-1:])
        if not question or "gaming" in meaning.missteps:
            return meaning
        # The judge quotes one clause, and the rest of its sentence may say what the question is about.
        question += next((each.partition(question)[2] for each in sentences if question in each), "")
        remark = next(
            (each for each in ("checking", "proposing", "invitation") if self.has(each, question)), ""
        )
        if remark in ("checking", "proposing"):
            return replace(meaning.without(ASK), remark=remark)
        answers = ranked_answers(scenario, question, self.patterns, self.embed)
        sure = any(answer.sure for answer in answers)
        if ASK not in meaning.moves:
            if meaning.moves or meaning.missteps - {"off_subject"}:
                return meaning
            if not (sure and self.has("asking", question)):
                return meaning if meaning.missteps else replace(meaning, question=question)
            # The judge cannot know that this is the subject when the character has not brought it up.
            meaning = Meaning({ASK: question})
        if not sure and remark:
            answers = ()
        elif not remark and self.has("open_question", question):
            remark = "open_question"
        return replace(meaning, question=question, answers=answers, remark=remark)


def _parrots(said: str, text: str) -> bool:
    """Whether the learner only reads the character's words back, "I" and "my" included."""
    own = re.search(r"\b(i|my|me)\b", text, re.IGNORECASE)
    long_enough = 30 < len(text) <= len(said)
    return bool(own and long_enough and fuzz.partial_ratio(text.lower(), said.lower()) >= PARROTED_PERCENT)
