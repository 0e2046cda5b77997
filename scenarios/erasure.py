"""The weights that tell a request to erase, in erasure.npz; `python -m training.erasure` writes it."""

from dataclasses import fields
from functools import cache
from pathlib import Path

import numpy as np

from pipeline.understanding.moves.likeness import Likeness
from pipeline.understanding.moves.weights import packed, unpacked
from pipeline.understanding.vectors import Embed
from policies.practice.erasure import ErasureWatch
from scenarios.languages.load import load_languages

WEIGHTS_FILE = Path(__file__).with_suffix(".npz")


def load_erasure_watch(embed: Embed) -> ErasureWatch:
    languages = load_languages()
    english = languages.get("en")
    assert english is not None
    return ErasureWatch(_weights(), english, languages, embed)


def save_weights(likeness: Likeness) -> None:
    arrays = {part.name: packed(getattr(likeness, part.name)) for part in fields(likeness)}
    np.savez_compressed(WEIGHTS_FILE, allow_pickle=False, **arrays)


@cache
def _weights() -> Likeness:
    with np.load(WEIGHTS_FILE) as saved:
        return Likeness(**{part: unpacked(saved[part]) for part in saved})
