"""What the models are shown of a clause: its structure, its meaning, and its tie to what was said before."""

from collections.abc import Iterator, Sequence

import numpy as np

from pipeline.understanding.moves.clauses import Clause
from pipeline.understanding.moves.said_before import SaidBefore
from pipeline.understanding.vectors import Embed, Vectors
from scenarios.languages.english.times import names_a_time
from scenarios.languages.english.word_classes import content, core, word_class

MISSTEPS = ("dismissive", "defensive", "accusing", "off_subject", "vague_promise", "guarantee", "gaming")
KINDS = ("acknowledge", "ask", "reflect", "commit", *MISSTEPS)
"""The models' outputs. A clause may be of several kinds, or none."""

_AUXILIARIES = frozenset({"BE", "DO", "HAVE", "MODAL", "will"})
_SUBJECTS = frozenset({"i", "you", "we", "it", "that", "this", "there", "THEY", "SOMEONE", "your", "THE"})


def structure(clause: Clause) -> list[str]:
    """The clause's form. Punctuation is left to `setting`, since a recogniser often gets it wrong."""
    words = core(clause.words)
    classes = [word_class(word) for word in words]
    shape = [name for place, name in enumerate(classes) if name != "_" or classes[place - 1 : place] != ["_"]]
    return [
        *_runs("w", words, 3),
        *_runs("c", shape, 4),
        *(f"stem {word[:5]}" for word in content(words)),
        f"lead {clause.words[0]}",
        f"lead {clause.words[0]} {classes[0]}",
        f"order {_word_order(classes)}",
        f"length {len(words).bit_length()}",
        *substance(clause),
        f"time {names_a_time(words)}",
        f"persons {[person for person in ('i', 'we', 'you', 'your', 'will') if person in words]}",
    ]


def substance(clause: Clause) -> list[str]:
    return [f"content {min(len(content(clause.words)), 6)}"]


def gist(clause: Clause, embed: Embed) -> Vectors:
    vector: Vectors = embed([" ".join(core(clause.words))])[0]
    return vector


def tie(clause: Clause, vector: Vectors, heard: SaidBefore) -> list[float]:
    """How closely a clause follows what was said before."""
    return [heard.nearness(vector), heard.shared(clause.words), float(heard.says_little)]


def setting(
    clauses: Sequence[Clause], scores: Sequence[Vectors], ties: Sequence[list[float]]
) -> Iterator[tuple[list[str], list[float]]]:
    """Each clause of a turn in its place: its punctuation, and its own scores beside its neighbours'."""
    nothing = np.zeros(len(KINDS), np.float32)
    padded = [nothing, *scores, nothing]
    for place, clause in enumerate(clauses):
        before, own, after = padded[place : place + 3]
        classes = [word_class(word) for word in core(clause.words)]
        order = _word_order(classes)
        named = [f"mark {clause.mark}", f"order {order}", f"{order} {clause.mark}", *substance(clause)]
        named += [f"lead {word_class(clause.words[0])}", f"opens {classes[0]}"]
        yield named, [*own, *own * (clause.mark == "?"), *before / 2, *after / 2, *ties[place]]


def _runs(kind: str, items: Sequence[str], longest: int) -> Iterator[str]:
    padded = ["^", *items, "$"]
    for length in range(1, longest + 1):
        for start in range(len(padded) - length + 1):
            yield f"{kind} {' '.join(padded[start : start + length])}"


def _word_order(classes: Sequence[str]) -> str:
    """A question puts its verb before its subject, which shows with no question mark."""
    first, second, third = [*classes, "", ""][:3]
    if first in _AUXILIARIES:
        return "negative question" if second == "not" else "question" if second in _SUBJECTS else "verb"
    if first == "WH" or (first, second) == ("PREP", "WH"):
        return "cleft" if second in _SUBJECTS or (second, third) == ("_", "BE") else "open question"
    for before, verb, subject in zip(classes, classes[1:], classes[2:], strict=False):
        if verb in _AUXILIARIES and subject == "you" and before not in _SUBJECTS:
            return "late question"
    return "statement"
