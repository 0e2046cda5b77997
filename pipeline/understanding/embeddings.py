"""Sentence embeddings from MiniLM, on the device."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from pipeline.speech.models import EMBEDDINGS, Models
from pipeline.understanding.vectors import Vectors

WIDTH = 384
MOST_TOKENS = 256  # The model was trained on no more.
REMEMBERED = 2048  # Each sentence takes 1.5 kB.


class Embedder:
    """Turns sentences into vectors, as an `Embed` does. The model is loaded at the first call."""

    def __init__(self, models: Models) -> None:
        self._models = models
        self._loading = threading.Lock()
        self._loaded: tuple[Any, Any] | None = None
        self._vector = lru_cache(REMEMBERED)(self._embed)

    def __call__(self, sentences: Sequence[str]) -> Vectors:
        # One at a time: the model is quantised per batch, so a neighbour would change a sentence's vector.
        return np.array([self._vector(sentence) for sentence in sentences], np.float32).reshape(-1, WIDTH)

    def _embed(self, sentence: str) -> Vectors:
        with self._loading:
            self._loaded = self._loaded or _load(self._models.path(EMBEDDINGS))
        tokenizer, session = self._loaded
        ids = list(tokenizer.encode(sentence.encode(errors="replace").decode()).ids)
        row = np.array([ids[:-1][: MOST_TOKENS - 1] + ids[-1:]], np.int64)
        inputs = {"input_ids": row, "attention_mask": np.ones_like(row), "token_type_ids": np.zeros_like(row)}
        mean: Vectors = session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


def _load(folder: Path) -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.padding = tokenizer.truncation = None
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
    return tokenizer.compile(), session
