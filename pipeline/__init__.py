"""The Pipecat pipeline: wake gate, turn-taking, the conductor, and the engines."""

import os

# Pipecat logs every frame through loguru, and a frame may hold a visitor's words.
os.environ.setdefault("LOGURU_AUTOINIT", "False")
# Without this, onnxruntime reports to its makers, and writes to the disk while idle.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
