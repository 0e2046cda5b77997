"""Sentence embeddings, as types that can be named without loading the model."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]
"""One unit-length row for each sentence, so that a dot product is a similarity."""
