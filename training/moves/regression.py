"""Fitting the two sorts of model that the judge uses."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import linalg, sparse
from sklearn.base import clone
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from pipeline.understanding.moves.likeness import Likeness, kernel
from pipeline.understanding.moves.linear import Linear
from pipeline.understanding.vectors import Vectors

DIRECTIONS = 128
RIDGE = 0.3


@dataclass(frozen=True)
class Recipe:
    strength: float
    """scikit-learn's C: the higher, the closer the fit."""
    balance: float
    """What a positive example weighs beside a negative one."""
    least: int
    """How often a feature must be seen to be kept."""
    scale: float | np.ndarray = 1.0
    """Stretches the numbers, which are small beside the named features' 0 and 1."""


def logistic(rows: Sequence[list[str]], numbers: ArrayLike, answers: ArrayLike, recipe: Recipe) -> Linear:
    """One logistic regression for each column of answers."""
    counter = CountVectorizer(analyzer=list, binary=True, min_df=recipe.least)
    inputs = sparse.hstack([counter.fit_transform(rows), np.array(numbers) * recipe.scale], format="csr")
    model = LogisticRegression(C=recipe.strength, class_weight={0: 1, 1: recipe.balance}, max_iter=500)
    fitted = [clone(model).fit(inputs, column) for column in np.array(answers, int).T]
    named, numeric = np.hsplit(np.array([one.coef_[0] for one in fitted]), [len(counter.vocabulary_)])
    bias = np.array([one.intercept_[0] for one in fitted])
    return Linear(counter.vocabulary_, named.T, (numeric * recipe.scale).T, bias)


def kernel_ridge(rows: Sequence[list[str]], vectors: Vectors, answers: ArrayLike) -> Likeness:
    counter = CountVectorizer(analyzer=list, binary=True, min_df=2, dtype=np.float32)
    forms = counter.fit_transform(rows)
    axes = np.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -DIRECTIONS:].copy()
    meanings = np.round(vectors @ axes * 128) / 128  # coarse steps make the saved file much smaller
    unit = normalize(forms)
    likenesses = kernel((unit @ unit.T).toarray(), meanings @ meanings.T)
    likenesses[np.diag_indices(len(rows))] += RIDGE
    votes = linalg.cho_solve(linalg.cho_factor(likenesses.T, overwrite_a=True), np.array(answers, np.float32))
    index = forms.tocsc()
    return Likeness(counter.vocabulary_, index.indptr, index.indices.astype(np.uint16), axes, meanings, votes)
