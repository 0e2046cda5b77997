"""A Unix socket that belongs to the first process to listen on it, for as long as that process lives."""

import asyncio
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


class Listener:
    def __init__(
        self, path: Path, accept: Callable[[asyncio.StreamReader, asyncio.StreamWriter], None]
    ) -> None:
        self._path = path
        self._accept = accept
        self._server: asyncio.Server | None = None
        self._file: os.stat_result | None = None

    async def open(self) -> bool:
        """False if another process listens there."""
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if _is_listened_on(self._path):
            return False
        self._path.unlink(missing_ok=True)  # left by a process that was killed
        # Bound by hand and at once: given a path, asyncio deletes any socket that is there, even a live one.
        listening = socket.socket(socket.AF_UNIX)
        try:
            listening.bind(str(self._path))
            self._path.chmod(0o600)
            listening.listen()
            self._file = self._path.stat()
        except OSError:
            listening.close()
            raise
        self._server = await asyncio.start_unix_server(self._accept, sock=listening)
        return True

    def close(self) -> None:
        with suppress(OSError):
            if self._file and os.path.samestat(self._file, self._path.stat()):
                self._path.unlink()
        if self._server:
            self._server.close()


def _is_listened_on(path: Path) -> bool:
    """The kernel answers for the listener, so one that is busy or hung still counts."""
    with socket.socket(socket.AF_UNIX) as probe:
        probe.setblocking(False)
        try:
            probe.connect(str(path))
        except (FileNotFoundError, ConnectionRefusedError):
            return False
        except BlockingIOError:  # its queue is full
            return True
    return True
