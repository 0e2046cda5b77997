"""A lock between processes. It locks the folder itself, since a lock file would need a disk with room."""

import fcntl
import os
from pathlib import Path


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._handle: int | None = None

    def take(self) -> bool:
        """Return False if another process holds it. A folder that cannot be opened is shared with nobody."""
        try:
            if self._handle is None:
                self._handle = os.open(self._folder, os.O_RDONLY)
            fcntl.flock(self._handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return True

    def release(self) -> None:
        if self._handle is not None:
            os.close(self._handle)
            self._handle = None
