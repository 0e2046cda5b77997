"""Scoring a clause by its likeness to the training clauses: kernel ridge regression."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pipeline.understanding.vectors import Vectors


def kernel(in_form: Vectors, in_meaning: Vectors) -> Vectors:
    """The sum is squared, so that a clause must be alike in both form and meaning to count for much."""
    return (np.square(in_form + 0.5 * in_meaning + 0.5) / 2).astype(np.float32, copy=False)


@dataclass(frozen=True)
class Likeness:
    rows: Mapping[str, int]
    starts: NDArray[np.int32]
    holders: NDArray[np.uint16]
    """The examples that have the feature in row r are holders[starts[r] : starts[r + 1]]."""
    axes: Vectors
    """These shorten an embedding to the directions in which the examples differ most."""
    meanings: Vectors
    votes: Vectors
    """What each example adds to each score."""

    def scores(self, features: Iterable[str], vector: Vectors) -> Vectors:
        """A score for each output, which is near 1 for yes and near 0 for no."""
        own = set(features)
        rows = [self.rows[feature] for feature in own if feature in self.rows]
        holders = [self.holders[self.starts[row] : self.starts[row + 1]] for row in rows]
        shared = np.bincount(np.concatenate([self.holders[:0], *holders]), minlength=len(self.votes))
        in_form = (shared / np.sqrt(self._sizes * max(len(rows), 1))).astype(np.float32)
        # einsum keeps to one thread; a matrix product would wake every core while audio is playing.
        in_meaning = np.einsum("ij,j", self.meanings, np.einsum("i,ij", vector, self.axes))
        scores: Vectors = np.einsum("i,ij", kernel(in_form, in_meaning), self.votes)
        return scores

    @cached_property
    def _sizes(self) -> NDArray[np.intp]:
        return np.bincount(self.holders, minlength=len(self.votes))
