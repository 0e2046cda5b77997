"""What each of the judge's four models learns from."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from pipeline.understanding.embeddings import WIDTH
from pipeline.understanding.moves.clauses import Clause, gap_features
from pipeline.understanding.moves.features import KINDS, gist, setting, structure, substance, tie
from pipeline.understanding.moves.judge import Weights
from pipeline.understanding.moves.likeness import Likeness
from pipeline.understanding.moves.linear import Linear
from pipeline.understanding.moves.said_before import SaidBefore
from pipeline.understanding.vectors import Embed
from scenarios.languages.english.spoken_words import words_of
from training.moves.examples import Exchange, Part
from training.moves.regression import Recipe, kernel_ridge, logistic
from training.moves.speech import cut, run_together, words_and_owners

SAME_FORM = {"untimed": "commit", "invented": "reflect"}  # the judge tells these apart afterwards
BREAKS = Recipe(strength=0.25, balance=1.5, least=6)
KIND = Recipe(strength=1, balance=1.5, least=5, scale=2.0)
GROUNDING = Recipe(strength=0.2, balance=2, least=1, scale=np.array([4.0] * WIDTH + [16, 16, 0]))
FOLDS = 3

Fold = tuple[Sequence[Exchange], Linear, Likeness]
"""Some exchanges, and the first two models as trained without them."""


def fit(exchanges: Sequence[Exchange], embed: Embed) -> Weights:
    return Weights(
        fit_breaks(exchanges),
        fit_likeness(exchanges, embed),
        fit_kinds(list(folds(exchanges, embed)), embed),
        fit_grounding(exchanges, embed),
    )


def folds(exchanges: Sequence[Exchange], embed: Embed) -> Iterator[Fold]:
    for fold in range(FOLDS):
        others = [exchange for number, exchange in enumerate(exchanges) if number % FOLDS != fold]
        yield exchanges[fold::FOLDS], fit_breaks(others), fit_likeness(others, embed)


def fit_breaks(exchanges: Sequence[Exchange]) -> Linear:
    random = Random(1)
    rows, answers = [], []
    for turn in (turn for exchange in [*exchanges] * 3 for turn in run_together(exchange, random)):
        words, owners = words_and_owners(turn)
        bare = [word._replace(mark="") for word in words]
        commas = [word._replace(mark=word.mark and ",") for word in words]
        for gap, features in enumerate(gap_features(bare if random.random() < 0.7 else commas)):
            rows.append(features)
            answers.append([words[gap].mark in ("?", ".") or owners[gap] != owners[gap + 1]])
    return logistic(rows, np.zeros((len(rows), 0)), answers, BREAKS)


def fit_likeness(exchanges: Sequence[Exchange], embed: Embed) -> Likeness:
    parts = [(words_of(part.text), part.labels) for exchange in exchanges for part in _parts(exchange)]
    clauses = [(Clause.of(words), labels) for words, labels in parts if words]
    return kernel_ridge(
        [structure(clause) for clause, _ in clauses],
        np.array([gist(clause, embed) for clause, _ in clauses]),
        [_answers(labels) for _, labels in clauses],
    )


def fit_kinds(folds: Sequence[Fold], embed: Embed) -> Linear:
    """Learns how far to trust the first two models, from their work on turns that they have not seen."""
    random = Random(2)
    rows, answers = [], []
    for exchanges, breaks, likeness in folds:
        for exchange in exchanges:
            heard = SaidBefore(exchange.previous, embed)
            for turn in (*exchange.replies, *run_together(exchange, random)):
                labelled = cut(turn, breaks, marks=random.random() < 0.55)
                clauses = [clause for clause, _ in labelled]
                scores = [likeness.scores(structure(clause), gist(clause, embed)) for clause in clauses]
                rows += setting(
                    clauses, scores, [tie(clause, gist(clause, embed), heard) for clause in clauses]
                )
                answers += [_answers(labels) for _, labels in labelled]
    return logistic([named for named, _ in rows], [numbers for _, numbers in rows], answers, KIND)


def fit_grounding(exchanges: Sequence[Exchange], embed: Embed) -> Linear:
    """True reflections, against invented ones and against true ones given to the wrong person."""
    random = Random(3)
    speakers = [(exchange, SaidBefore(exchange.previous, embed)) for exchange in exchanges]
    speakers = [(exchange, heard) for exchange, heard in speakers if not heard.says_little]
    cases = []
    for exchange, heard in speakers:
        for part in _parts(exchange):
            if part.labels & {"reflect", "invented"}:
                clause = Clause.of(words_of(part.text))
                cases.append((clause, heard, "reflect" in part.labels))
                cases.append((clause, random.choice([h for _, h in speakers if h is not heard]), False))
    rows = [substance(clause) for clause, _, _ in cases]
    numbers = [[*gist(clause, embed), *tie(clause, gist(clause, embed), heard)] for clause, heard, _ in cases]
    return logistic(rows, numbers, [[true] for _, _, true in cases], GROUNDING)


def _parts(exchange: Exchange) -> list[Part]:
    return [part for reply in exchange.replies for part in reply]


def _answers(labels: frozenset[str]) -> list[bool]:
    kinds = {SAME_FORM.get(label, label) for label in labels}
    return [kind in kinds for kind in KINDS]
