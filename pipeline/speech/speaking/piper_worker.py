"""Piper, in a process of its own because it is GPL. It ends when its standard input closes.

It reads JSON lines, each with a voice's `folder` and a `text`. It answers each with the sample rate and the
number of bytes, and then that much 16-bit mono sound.
"""

import json
import os
import signal
import struct
import sys
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice

from pipeline.speech.release_memory import give_back_memory

PEAK = 0.9 * 32767  # Resampling overshoots a little.
AUDIBLE = 0.01  # The peak is 1.
LEAD_IN, TAIL = 0.01, 0.04  # This many seconds are kept around the audible part.


def load(folder: Path) -> PiperVoice:
    onnxruntime.set_seed(0)  # Piper varies its delivery at random, and a seed makes a run repeatable.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(os.cpu_count() or 1, 3)
    # Optimising takes two thirds of the time to load, and makes this model no quicker.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_cpu_mem_arena = False  # The arena would keep the longest sentence's memory for good.
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(folder / "voice.onnx", options, ["CPUExecutionProvider"])
    config = PiperConfig.from_dict(json.loads((folder / "voice.json").read_bytes()))
    return PiperVoice(session=session, config=config)


def trimmed(samples: NDArray[np.float32], rate: int) -> NDArray[np.float32]:
    audible = np.flatnonzero(np.abs(samples) > AUDIBLE)
    if not audible.size:
        return samples[:0]
    return samples[max(0, audible[0] - int(LEAD_IN * rate)) : audible[-1] + int(TAIL * rate)]


def render(voice: PiperVoice, text: str) -> bytes:
    chunks = [chunk.audio_float_array for chunk in voice.synthesize(text)]
    if not chunks:
        return b""
    return (trimmed(np.concatenate(chunks), voice.config.sample_rate) * PEAK).astype("<i2").tobytes()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    loaded: dict[str, PiperVoice] = {}
    for line in sys.stdin.buffer:
        request = json.loads(line)
        folder = request["folder"]
        if folder not in loaded:
            loaded.clear()  # Only one voice is kept, to save memory.
            loaded[folder] = load(Path(folder))
        pcm = render(loaded[folder], request["text"])
        sys.stdout.buffer.write(struct.pack("<II", loaded[folder].config.sample_rate, len(pcm)) + pcm)
        sys.stdout.buffer.flush()
        give_back_memory()


if __name__ == "__main__":
    main()
