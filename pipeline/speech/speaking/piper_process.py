"""The kiosk's end of the Piper process: starts it, talks to it, and gives it up if it dies or hangs."""

import asyncio
import contextlib
import json
import os
import struct
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from pathlib import Path

from pipeline.engines.engine import Sound

COMMAND = (sys.executable, "-P", "-m", "pipeline.speech.speaking.piper_worker")
HEADER = struct.Struct("<II")
PATIENCE = 10.0  # seconds for a phrase, which takes under one on a Pi
LOADING_PATIENCE = 60.0  # when a voice must first be read from a slow card


class PiperStopped(Exception):
    """The process died or hung. The next request starts another."""


class PiperProcess:
    """Takes one request at a time."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._loaded: Path | None = None
        self._working = asyncio.Event()

    def has_loaded(self, folder: Path) -> bool:
        return self._loaded == folder and self._process is not None and self._process.returncode is None

    async def ended(self) -> None:
        """Wait until a process that has worked is gone."""
        await self._working.wait()
        self._working.clear()
        if self._process:
            await self._process.wait()

    async def render(self, folder: Path, text: str) -> Sound:
        try:
            async with asyncio.timeout(PATIENCE if self.has_loaded(folder) else LOADING_PATIENCE):
                sound = await self._exchange(folder, text)
        except (OSError, EOFError) as error:  # a timeout is an OSError too
            await self.stop()
            raise PiperStopped from error
        self._loaded = folder
        self._working.set()
        return sound

    async def stop(self) -> None:
        process, self._process, self._loaded = self._process, None, None
        if process:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _exchange(self, folder: Path, text: str) -> Sound:
        if not self._process or self._process.returncode is not None:
            # Its errors could quote a visitor, so they go nowhere.
            self._process = await asyncio.create_subprocess_exec(
                *COMMAND,
                stdin=PIPE,
                stdout=PIPE,
                stderr=DEVNULL,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            )
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        requests.write(json.dumps({"folder": str(folder), "text": text}).encode() + b"\n")
        await requests.drain()
        rate, size = HEADER.unpack(await answers.readexactly(HEADER.size))
        return Sound(await answers.readexactly(size), rate)
