"""A trained linear model over named features and a row of numbers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from pipeline.understanding.vectors import Vectors


@dataclass(frozen=True)
class Linear:
    rows: Mapping[str, int]
    """The row of `named` that holds each feature's weights, one for each output."""
    named: Vectors
    numeric: Vectors
    bias: Vectors

    def chances(self, features: Iterable[str], numbers: Iterable[float] = ()) -> Vectors:
        rows = sorted({self.rows[feature] for feature in features if feature in self.rows})
        scores = self.named[rows].sum(axis=0) + np.fromiter(numbers, np.float32) @ self.numeric + self.bias
        chances: Vectors = 1 / (1 + np.exp(-scores.clip(-30, 30)))
        return chances
