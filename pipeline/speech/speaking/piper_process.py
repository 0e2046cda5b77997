"""The kiosk's end of the Piper process: starts it, talks to it, and replaces it if it dies or hangs."""

import asyncio
import contextlib
import json
import os
import struct
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process

from pipeline.engines.engine import EngineFailed, Sound
from pipeline.speech.models import Model, Models
from policies.core.errors import OperatorError

COMMAND = (sys.executable, "-P", "-m", "pipeline.speech.speaking.piper_worker")
HEADER = struct.Struct("<II")
TIMEOUT = 10.0  # A phrase takes under a second on a Pi.
LOADING_TIMEOUT = 60.0  # A voice may first have to be read from a slow card.


class PiperProcess:
    """It takes one request at a time."""

    def __init__(self, models: Models) -> None:
        self._models = models
        self._process: Process | None = None
        self._loaded: Model | None = None
        self._working = asyncio.Event()

    async def ended(self) -> None:
        """Wait until a process that has worked is gone."""
        await self._working.wait()
        self._working.clear()
        if self._process:
            await self._process.wait()

    async def render(self, name: str, text: str) -> Sound:
        for _ in range(2):
            try:
                return await self._exchange(Model("voice", name), text)
            except OperatorError as error:
                raise EngineFailed(str(error)) from error
            except (OSError, EOFError):  # A timeout is an OSError too.
                await self.stop()
        raise EngineFailed(f"The voice {name} keeps stopping. Check the free memory, and run: parlour doctor")

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _exchange(self, voice: Model, text: str) -> Sound:
        process = self._process if self._process and self._process.returncode is None else None
        loading = not process or voice != self._loaded
        if loading:  # The voice's files are checked whenever Piper is about to read them.
            await asyncio.to_thread(self._models.path, voice)
        async with asyncio.timeout(LOADING_TIMEOUT if loading else TIMEOUT):
            process = self._process = process or await _start()
            assert process.stdin and process.stdout
            request = {"folder": str(self._models.place(voice)), "text": text}
            process.stdin.write(json.dumps(request).encode() + b"\n")
            await process.stdin.drain()
            rate, size = HEADER.unpack(await process.stdout.readexactly(HEADER.size))
            pcm = await process.stdout.readexactly(size)
        self._loaded = voice
        self._working.set()
        return Sound(pcm, rate)


async def _start() -> Process:
    """Piper's errors could quote a visitor, so they go nowhere."""
    env = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    return await asyncio.create_subprocess_exec(*COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=env)
