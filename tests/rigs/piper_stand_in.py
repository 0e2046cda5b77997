"""It answers as Piper's process does, but starts at once. Its sound is silence, 50 ms for each character."""

import json
import struct
import sys

COMMAND = (sys.executable, "-I", "-S", __file__)

if __name__ == "__main__":
    for line in sys.stdin.buffer:
        pcm = bytes(1600 * len(json.loads(line)["text"]))
        sys.stdout.buffer.write(struct.pack("<II", 16000, len(pcm)) + pcm)
        sys.stdout.buffer.flush()
