"""Cutting a turn into clauses, by its punctuation where it has any and by a trained model elsewhere."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pipeline.understanding.moves.linear import Linear
from scenarios.languages.english.spoken_words import SpokenWord
from scenarios.languages.english.word_classes import DANGLING, TAKING_BACK, word_class

LONGEST = 40  # A run of more words is cut at its likeliest place, which keeps the cost linear.
_BREAK = 0.45  # A gap with a higher chance than this ends a clause.
# The model sees the words around a gap in windows, each of so many words before it and so many after it.
_REACH = 4
_WINDOWS = ((0, 1), (0, 2), (0, 3), (0, 4), (1, 0), (2, 0), (3, 0), (1, 1), (1, 2), (2, 1), (2, 2))


@dataclass(frozen=True)
class Clause:
    words: tuple[str, ...]
    start: int
    end: int
    mark: str

    @classmethod
    def of(cls, words: Sequence[SpokenWord]) -> "Clause":
        return cls(tuple(word.text for word in words), words[0].start, words[-1].end, words[-1].mark)


def clauses_of(words: Sequence[SpokenWord], breaks: Linear) -> Iterator[Clause]:
    for sentence in sentences_of(words):
        chances = [float(breaks.chances(features)[0]) for features in gap_features(sentence)]
        start = 0
        for gap, chance in enumerate(chances):
            if sentence[gap + 1].text in TAKING_BACK and gap - start > 0:
                yield Clause.of(sentence[start : gap + 1])
                start = gap + 1
            elif chance > _BREAK or gap - start >= LONGEST:
                last = max(range(start, gap + 1), key=lambda place: (chances[place], place))
                yield Clause.of(sentence[start : last + 1])
                start = last + 1
        yield Clause.of(sentence[start:])


def sentences_of(words: Sequence[SpokenWord]) -> Iterator[Sequence[SpokenWord]]:
    start = 0
    for place, word in enumerate(words, 1):
        if word.mark == "?" or (word.mark == "." and not _hangs(words, place)) or place == len(words):
            yield words[start:place]
            start = place


def _hangs(words: Sequence[SpokenWord], place: int) -> bool:
    """Whether a pause in mid-sentence was written as a full stop."""
    last_two = [word_class(word.text) for word in words[max(place - 2, 0) : place]]
    return words[place - 1].text in DANGLING or last_two in (["SEEM", "like"], ["going", "to"])


def gap_features(words: Sequence[SpokenWord]) -> Iterator[list[str]]:
    """For each gap between two words, what stands on either side of it."""
    edge = ["|"] * _REACH
    texts = [*edge, *(word.text for word in words), *edge]
    classes = [*edge, *(word_class(word.text) for word in words), *edge]
    punctuated = any(word.mark for word in words)
    for place, word in enumerate(words[:-1], _REACH + 1):
        pause = "comma" if word.mark else "no comma" if punctuated else "unknown"
        features = [pause, f"{pause} {classes[place]}", f"{pause} {' '.join(classes[place : place + 2])}"]
        for kind, row in (("w", texts), ("c", classes)):
            for before, after in _WINDOWS:
                features.append(f"{kind}{before} {' '.join(row[place - before : place + after])}")
        yield features
