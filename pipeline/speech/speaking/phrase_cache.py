"""Rendered phrases: the recent ones in memory, and the fixed ones on disk."""

import contextlib
import hashlib
import wave
from pathlib import Path

from cachetools import LRUCache

from pipeline.engines.engine import Sound

MOST_IN_MEMORY = 6_000_000  # So many bytes hold over two minutes of speech.
MOST_ON_DISK = 2000  # A phrase takes about 80 kB.


def memory_cache() -> LRUCache[tuple[str, str], Sound]:
    """Its keys are a voice's name and a phrase."""
    return LRUCache(MOST_IN_MEMORY, getsizeof=lambda sound: len(sound.pcm))


class DiskCache:
    """Its methods block. A full or read-only disk only means that phrases are rendered again."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, voice: str, phrase: str) -> Sound | None:
        try:
            with wave.open(str(self._path(voice, phrase))) as file:
                pcm = file.readframes(file.getnframes())
                return Sound(pcm, file.getframerate()) if pcm and len(pcm) == 2 * file.getnframes() else None
        except (OSError, EOFError, wave.Error):
            return None

    def put(self, voice: str, phrase: str, sound: Sound) -> None:
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            with self._path(voice, phrase).open("wb") as raw, wave.open(raw, "wb") as file:
                file.setparams((1, 2, sound.rate, 0, "NONE", ""))
                file.writeframes(sound.pcm)

    def prune(self) -> None:
        """Drop the oldest, which are mostly lines that have since been reworded."""
        with contextlib.suppress(OSError):
            for path in sorted(self._folder.iterdir(), key=lambda path: -path.stat().st_mtime)[MOST_ON_DISK:]:
                path.unlink()

    def _path(self, voice: str, phrase: str) -> Path:
        return self._folder / f"{hashlib.sha256(f'{voice} {phrase}'.encode()).hexdigest()[:32]}.wav"
