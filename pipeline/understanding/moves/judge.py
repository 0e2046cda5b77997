"""The judge of one turn.

Trained models cut the turn into clauses and say what kind each is. The rules here then decide what the
turn as a whole has earned:

- An acknowledgement is lost if the turn also dismisses or accuses, or takes it back with a "but".
- A question must be sincere, and about the subject.
- A reflection must give back something that was said, unless too little was said to tell, and must not be
  a stray clause in a lecture.
- An agreement is a commitment with a time, in a turn that guarantees nothing.
- A clause that plays to the booth earns nothing, nor does a turn that is mostly such clauses, or parroted.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pipeline.understanding.moves.clauses import Clause, clauses_of
from pipeline.understanding.moves.features import KINDS, MISSTEPS, gist, setting, structure, substance, tie
from pipeline.understanding.moves.gaming import mimicked, parroted, stuffed
from pipeline.understanding.moves.likeness import Likeness
from pipeline.understanding.moves.linear import Linear
from pipeline.understanding.moves.said_before import SaidBefore
from pipeline.understanding.vectors import Embed, Vectors
from scenarios.languages.english.spoken_words import words_of
from scenarios.languages.english.times import names_a_time
from scenarios.languages.english.word_classes import TAKING_BACK, content, hedges, particulars, word_class

_LIKELY = 0.42  # A clause needs at least this chance to do a job.
_RUNNER_UP = 0.25  # A clause's second job may be this far behind its likeliest.
_MISSTEP = 0.55  # Above this chance, a clause is a misstep.
_GROUNDED = 0.3  # A reflection needs this chance that what it gives back was really said.
_GROUNDED_IN_PART = 0.1  # Less will do when only a piece of what they said is at hand.
_LECTURE = 25  # More words than this that do no job make a lecture.
_ON_SUBJECT = 0.3  # A clause this similar to what was said is on the subject.


@dataclass(frozen=True)
class Judgement:
    moves: Mapping[str, str]
    """For each job done, in the order of the jobs, the part of the turn that did it."""
    missteps: frozenset[str]


@dataclass(frozen=True)
class Weights:
    breaks: Linear
    """Whether a clause ends in the gap between two words."""
    likeness: Likeness
    """How like each of KINDS a clause is, taken alone."""
    kinds: Linear
    """Which of KINDS a clause is, given those scores and its setting."""
    grounding: Linear
    """Whether something in the form of a reflection was really said."""


@dataclass(frozen=True)
class _Judged:
    clause: Clause
    kinds: Mapping[str, float]
    """The kinds that the clause is, each with the model's confidence."""


class MoveJudge:
    def __init__(self, embed: Embed, weights: Weights) -> None:
        self._embed = embed
        self._weights = weights

    def moves(self, previous: str, text: str) -> Mapping[str, str]:
        return self.read(previous, text).moves

    def read(self, previous: str, text: str) -> Judgement:
        """`previous` is the other person's last line, or all that they have said."""
        heard = SaidBefore(previous, self._embed)
        words = words_of(text)
        spoken = [word.text for word in words]
        if parroted(spoken, heard) or stuffed(spoken):
            return Judgement({}, frozenset({"gaming"}))
        turn = self._judge(list(clauses_of(words, self._weights.breaks)), heard)
        missteps = {kind for judged in turn for kind in judged.kinds if kind in MISSTEPS}
        step = _timed_commitment(turn)
        if step:
            missteps.discard("vague_promise")  # "Leave it with me, I'll ring you at five."
        elif _best(turn, "commit"):
            missteps.add("vague_promise")
        evidence = {
            "acknowledge": [] if missteps & {"dismissive", "accusing"} else _acknowledgement(turn),
            "ask": _best(turn, "ask"),
            "reflect": [] if _mostly_lecture(turn) else _best(turn, "reflect"),
            "agree": [] if "guarantee" in missteps else step,
        }
        moves = {job: text[found[0].start : found[-1].end] for job, found in evidence.items() if found}
        return Judgement({} if _mostly_gaming(turn) else moves, frozenset(missteps))

    def _judge(self, clauses: Sequence[Clause], heard: SaidBefore) -> list[_Judged]:
        gists = {clause: gist(clause, self._embed) for clause in clauses}
        scores = [self._weights.likeness.scores(structure(clause), gists[clause]) for clause in clauses]
        ties = [tie(clause, gists[clause], heard) for clause in clauses]
        turn = []
        for clause, features in zip(clauses, setting(clauses, scores, ties), strict=True):
            chances = dict(zip(KINDS, self._weights.kinds.chances(*features).tolist(), strict=True))
            if heard.in_part or heard.nearness(gists[clause]) > _ON_SUBJECT:
                chances["off_subject"] = 0
            if heard.in_part and clause.mark == "?":
                chances["ask"] **= 0.5  # With the subject unknown, a question gets the benefit of the doubt.
            if not self._was_said(clause, gists[clause], heard):
                chances["reflect"] = 0
            turn.append(_Judged(clause, {"gaming": 1} if mimicked(clause.words, heard) else _kinds(chances)))
        return turn

    def _was_said(self, clause: Clause, vector: Vectors, heard: SaidBefore) -> bool:
        if not content(clause.words) or heard.miscounted(clause.words):
            return False
        if not (heard.in_part or heard.shared(clause.words) or particulars(clause.words)):
            return False  # "So this is really hard" would fit anyone.
        numbers = [*vector.tolist(), *tie(clause, vector, heard)]
        chance = float(self._weights.grounding.chances(substance(clause), numbers)[0])
        return heard.says_little or chance > (_GROUNDED_IN_PART if heard.in_part else _GROUNDED)


def _kinds(chances: Mapping[str, float]) -> dict[str, float]:
    """The likely kinds. Where a job and a misstep are both likely, the likelier one stands."""
    good = max(chance for kind, chance in chances.items() if kind not in MISSTEPS)
    bad = max(chances[kind] for kind in MISSTEPS)
    if bad > max(good, _MISSTEP):
        return {kind: chances[kind] for kind in MISSTEPS if chances[kind] > _MISSTEP}
    least = max(_LIKELY, good - _RUNNER_UP)
    return {kind: chance for kind, chance in chances.items() if kind not in MISSTEPS and chance > least}


def _best(turn: Sequence[_Judged], kind: str) -> list[Clause]:
    """The surest clause of a kind, if there is one. Of the sure ones, a fuller one is better evidence."""
    found = [judged for judged in turn if kind in judged.kinds]
    found.sort(key=lambda judged: (round(judged.kinds[kind], 1), len(judged.clause.words)))
    return [judged.clause for judged in found[-1:]]


def _acknowledgement(turn: Sequence[_Judged]) -> list[Clause]:
    standing = [
        judged
        for judged, following in zip(turn, [*turn[1:], None], strict=False)
        if not (following and _takes_back(following))
    ]
    return _best(standing, "acknowledge")


def _takes_back(judged: _Judged) -> bool:
    """A "but" undoes what came before, unless it leads on to one of the jobs."""
    return judged.clause.words[0] in TAKING_BACK and all(kind in MISSTEPS for kind in judged.kinds)


def _timed_commitment(turn: Sequence[_Judged]) -> list[Clause]:
    """The first commitment that names a time, or has one in the plain clause beside it."""
    for place, judged in enumerate(turn):
        if "commit" not in judged.kinds or hedges(judged.clause.words):
            continue
        if names_a_time(judged.clause.words):
            return [judged.clause]
        if place + 1 < len(turn) and _only_a_time(turn[place + 1]):
            return [judged.clause, turn[place + 1].clause]
        if place and _only_a_time(turn[place - 1]):
            return [turn[place - 1].clause, judged.clause]
    return []


def _only_a_time(judged: _Judged) -> bool:
    words = judged.clause.words
    tells_more = any(word_class(word) in ("_ed", "BE") for word in words) or len(content(words)) > 4
    return names_a_time(words) and not tells_more


def _mostly_gaming(turn: Sequence[_Judged]) -> bool:
    return 3 * _length(judged for judged in turn if "gaming" in judged.kinds) > _length(turn)


def _mostly_lecture(turn: Sequence[_Judged]) -> bool:
    """In a long explanation, some clause or other will look like a reflection."""
    plain = _length(judged for judged in turn if not judged.kinds)
    return plain > max(_LECTURE, 2 * _length(judged for judged in turn if "reflect" in judged.kinds))


def _length(clauses: Iterable[_Judged]) -> int:
    return sum(len(judged.clause.words) for judged in clauses)
