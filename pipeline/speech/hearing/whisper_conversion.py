"""Turns a Whisper checkpoint into CTranslate2's 8-bit form. CTranslate2's own converter needs torch."""

import json
import shutil
from pathlib import Path
from typing import Any, cast

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open

from pipeline.speech.hearing.whisper import STEP, save_ending

SOURCE_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")


class Checkpoint:
    """Copies named tensors into the parts of a CTranslate2 model."""

    def __init__(self, path: Path) -> None:
        self._file = cast(Any, safe_open(path, framework="numpy"))
        self._names = set(self._file.keys())

    def tensor(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._file.get_tensor(f"model.{name}"), np.float32)

    def fill_norm(self, part: Any, name: str) -> None:
        part.gamma, part.beta = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")

    def fill_linear(self, part: Any, *names: str) -> None:
        """Several projections are stacked into one. Whisper's key projections have no bias."""
        weights = [self.tensor(f"{name}.weight") for name in names]
        biases = [
            self.tensor(f"{name}.bias") if f"model.{name}.bias" in self._names else np.zeros(len(weight))
            for name, weight in zip(names, weights, strict=True)
        ]
        part.weight, part.bias = np.concatenate(weights), np.concatenate(biases, dtype=np.float32)

    def fill_attention(self, part: Any, name: str, *stacks: str) -> None:
        for linear, stack in zip(part.linear, (*stacks, "out"), strict=True):
            self.fill_linear(linear, *(f"{name}.{projection}_proj" for projection in stack.split()))
        self.fill_norm(part.layer_norm, f"{name}_layer_norm")

    def fill_side(self, part: Any, side: str) -> None:
        part.position_encodings.encodings = self.tensor(f"{side}.embed_positions.weight")
        self.fill_norm(part.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(part.layer):
            name = f"{side}.layers.{number}"
            self.fill_attention(layer.self_attention, f"{name}.self_attn", "q k v")
            if side == "decoder":
                self.fill_attention(layer.attention, f"{name}.encoder_attn", "q", "k v")
            self.fill_linear(layer.ffn.linear_0, f"{name}.fc1")
            self.fill_linear(layer.ffn.linear_1, f"{name}.fc2")
            self.fill_norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")


def convert(source: Path, destination: Path) -> None:
    shape, generation, tokenizer = (json.loads((source / name).read_bytes()) for name in SOURCE_FILES[:3])
    sizes = ("encoder_layers", "encoder_attention_heads", "decoder_layers", "decoder_attention_heads")
    spec = WhisperSpec(*(shape[size] for size in sizes))
    checkpoint = Checkpoint(source / "model.safetensors")
    checkpoint.fill_side(spec.encoder, "encoder")
    checkpoint.fill_side(spec.decoder, "decoder")
    checkpoint.fill_linear(spec.encoder.conv1, "encoder.conv1")
    checkpoint.fill_linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = checkpoint.tensor("decoder.embed_tokens.weight")
    spec.decoder.projection.weight = spec.decoder.embeddings.weight

    spec.register_vocabulary(_vocabulary(tokenizer, shape["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(destination))
    shutil.copy(source / "tokenizer.json", destination)
    save_ending(destination)


def _vocabulary(tokenizer: dict[str, Any], size: int) -> list[str]:
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    return tokens + [f"<|{step * STEP:.2f}|>" for step in range(size - len(tokens))]
