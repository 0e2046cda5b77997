"""The ways in which speech and a recogniser roughen a written turn, and its labels after it is cut up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from pipeline.understanding.moves.clauses import Clause, clauses_of
from pipeline.understanding.moves.linear import Linear
from scenarios.languages.english.spoken_words import SpokenWord, words_of
from scenarios.languages.tokens import split_words
from training.moves.examples import Exchange, Part

_LEAD_INS = ("so", "okay", "okay so", "well", "right", "and", "yeah", "look", "oh", "all right", "and so")
_FILLERS = ("um", "uh", "er", "like", "you know", "I mean", "kind of", "sort of", "just", "actually")
_FALSE_STARTS = ("I", "it's", "that's", "you", "I think", "what I", "the", "we", "so the", "if")


def unpunctuated(text: str) -> str:
    return " ".join(split_words(text.lower()))


def disfluent(text: str, random: Random) -> str:
    words = text.split()
    for _ in range(random.randint(0, 1 + len(words) // 8)):
        place = random.randrange(len(words))
        words.insert(place, random.choice((*_FILLERS, words[place].strip(".?"))))
    if random.random() < 0.1:
        words.insert(0, f"{random.choice(_FALSE_STARTS)}-")
    if random.random() < 0.4:
        words.insert(0, random.choice(_LEAD_INS) + random.choice((",", "")))
    return " ".join(words)


def run_together(exchange: Exchange, random: Random) -> Iterator[list[Part]]:
    """Each reply once, in pairs, with hesitations in about half of the parts."""
    replies = random.sample(exchange.replies, len(exchange.replies))
    for at in range(0, len(replies), 2):
        parts = [part for reply in replies[at : at + 2] for part in reply]
        yield [Part(random.choice((part.text, disfluent(part.text, random))), part.labels) for part in parts]


def words_and_owners(turn: Sequence[Part]) -> tuple[list[SpokenWord], list[int]]:
    """A turn's words, and for each the number of the part that it is in."""
    words = words_of(" ".join(part.text for part in turn))
    ends = list(accumulate(len(part.text) + 1 for part in turn))
    return words, [sum(word.start >= end for end in ends) for word in words]


def cut(turn: Sequence[Part], breaks: Linear, *, marks: bool) -> list[tuple[Clause, frozenset[str]]]:
    """The clauses as the judge finds them, each with the labels of the parts that it holds enough of."""
    words, owners = words_and_owners(turn)
    sizes, place, labelled = Counter(owners), 0, []
    for clause in clauses_of(words if marks else [word._replace(mark="") for word in words], breaks):
        held = Counter(owners[place : place + len(clause.words)])
        place += len(clause.words)
        enough = [turn[owner].labels for owner, count in held.items() if count >= min(sizes[owner] / 2, 6)]
        labelled.append((clause, frozenset().union(*enough)))
    return labelled
