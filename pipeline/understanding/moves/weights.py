"""The trained weights of the judge of moves. `python -m training.moves` writes them to weights.npz."""

from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from pipeline.understanding.moves.judge import MoveJudge, Weights
from pipeline.understanding.vectors import Embed

WEIGHTS_FILE = Path(__file__).with_suffix(".npz")


def load_judge(embed: Embed) -> MoveJudge:
    return MoveJudge(embed, _weights())


def save_weights(weights: Weights) -> None:
    arrays = {
        f"{name}.{part}": packed(value)
        for name, model in vars(weights).items()
        for part, value in vars(model).items()
        if not part.startswith("_")
    }
    np.savez_compressed(WEIGHTS_FILE, allow_pickle=False, **arrays)


@cache
def _weights() -> Weights:
    with np.load(WEIGHTS_FILE) as saved:
        models: dict[str, Any] = {}
        for model in fields(Weights):
            kind: Any = model.type
            parts = {part.name: unpacked(saved[f"{model.name}.{part.name}"]) for part in fields(kind)}
            models[model.name] = kind(**parts)
    return Weights(**models)


def packed(value: Any) -> Any:
    """Feature names become one run of bytes, and weights lose half their size."""
    if isinstance(value, dict):
        return np.frombuffer("\n".join(sorted(value, key=value.__getitem__)).encode(), np.uint8)
    return value.astype(np.float16) if value.dtype.kind == "f" else value


def unpacked(array: Any) -> Any:
    if array.dtype == np.uint8:
        return {feature: row for row, feature in enumerate(array.tobytes().decode().split("\n"))}
    return array.astype(np.float32) if array.dtype.kind == "f" else array
