"""A visitor's turn at reception, with all that the local engine can tell from its words."""

import re
from dataclasses import dataclass
from functools import cached_property

from pipeline.understanding import assent as consent
from pipeline.understanding.desk.introductions import introduction, purpose
from pipeline.understanding.desk.known_desk import KnownDesk
from pipeline.understanding.directory.mentions import Mention, MentionRole, find_mentions
from pipeline.understanding.vectors import Embed
from policies.core.people import Person
from policies.core.proposals import AnswerQuestion, EndVisit, LookUp, Proposal
from policies.reception.lines import Line
from policies.reception.proposals import SmallTalk
from scenarios.languages.english.written_words import read_words
from scenarios.languages.load import load_cues
from scenarios.languages.patterns import BLANK, Languages

SHORT_TURN_WORDS = 6  # A longer turn has more in it than a pleasantry.
WORDS_BESIDE_A_COURTESY = 3

_SECOND_THOUGHT = re.compile(r"(?i)\b(?:no,? wait|wait,? no|no,? sorry|sorry,? no|I mean|or rather)\b[,.]? ")
_SMALL_TALK = (
    Line.WHAT_IS_KEPT,
    Line.WHAT_I_AM,
    Line.I_HEAR_YOU,
    Line.GO_AHEAD,
    Line.WHO_IS_IN,
    Line.STAFF_ONLY,
    Line.WHY_I_ASK,
    Line.NOT_YET,
    Line.IF_URGENT,
    Line.WHAT_I_DO,
    Line.ONLY_ENGLISH,
    Line.HOW_I_AM,
    Line.SYMPATHY,
    Line.PLEASANTRY,
)
_COURTESIES = (Line.TAKE_YOUR_TIME, Line.WELCOME, Line.HELLO)


def has_cue(text: str, cue: str) -> bool:
    """`cue` names a list in scenarios/languages/english/cues.yaml."""
    return load_cues().occurs(cue, text)


@dataclass(frozen=True)
class Said:
    text: str
    desk: KnownDesk
    languages: Languages
    embed: Embed

    def has(self, cue: str) -> bool:
        return has_cue(self.text, cue)

    def affirms(self, cue: str) -> bool:
        """Whether a clause has the cue and means it, unlike "I don't want to leave a message"."""
        cues = load_cues()
        return any(cues.find(cue, cues.without("denied", clause)) for clause in cues.clauses(self.text))

    @property
    def short(self) -> bool:
        return len(self.text.split()) <= SHORT_TURN_WORDS

    @cached_property
    def verdict(self) -> str:
        return consent.judge(self.text, self.languages).verdict

    @cached_property
    def found(self) -> tuple[Person, ...]:
        return self.desk.directory.find(self._query)

    @cached_property
    def answerable(self) -> bool:
        return self.desk.answers.find(self.text) is not None

    @property
    def names_someone(self) -> bool:
        """Whether someone seems to be asked for by name, be it in the directory or not."""
        return any(name.role == MentionRole.WANTED or name.evident or self.short for name in self._names)

    @property
    def plainly_names_someone(self) -> bool:
        """Whether a capital or a title also shows that this is a name."""
        return any(name.evident for name in self._names)

    @cached_property
    def small_talk(self) -> SmallTalk | None:
        for reply in _SMALL_TALK:
            if self.has(reply.key):
                return SmallTalk(self.text, reply)
        cues = load_cues()
        for reply in _COURTESIES:
            rest = [word for word in cues.without(reply.key, cues.words(self.text)) if word != BLANK]
            asks = bool(rest) and self.verdict == "question"
            if self.has(reply.key) and len(rest) <= WORDS_BESIDE_A_COURTESY and not asks:
                return SmallTalk(self.text, reply)
        return None

    @property
    def wants_time(self) -> bool:
        return self.small_talk is not None and self.small_talk.reply is Line.TAKE_YOUR_TIME

    @property
    def interjection(self) -> Proposal | None:
        """What anyone may say at any point: a goodbye, a pleasantry or a question."""
        if self.verdict == "goodbye":
            return EndVisit()
        asks = self.verdict == "question" or self.text.endswith("?")
        return self.small_talk or (AnswerQuestion(self.text) if asks else None)

    def look_up(self, *, named: bool = True) -> LookUp:
        visitor = introduction(self.text)
        return LookUp(self._query if named else "", visitor.name if visitor else "", purpose(self.text))

    @cached_property
    def _query(self) -> str:
        """In "Mr Novak. No wait, Mr Chen", only the second thought is looked up."""
        *first, last = _SECOND_THOUGHT.split(self.text)
        return last if first and self.desk.directory.find(last) else self.text

    @cached_property
    def _names(self) -> list[Mention]:
        return [name for name in find_mentions(read_words(self.text)) if name.role >= MentionRole.LIKELY]
