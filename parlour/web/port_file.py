"""The file in the state folder that tells the doctor which port the running kiosk listens on.

The kiosk keeps it locked. A lock ends with its process, so the doctor never trusts a port that a dead kiosk
left behind, and a second kiosk cannot take the place of one that is only hung.
"""

import fcntl
import logging
import os
from pathlib import Path

from policies.core.errors import OperatorError

log = logging.getLogger(__name__)


class PortFile:
    def __init__(self, state_dir: Path) -> None:
        self.path = state_dir / "console.port"
        self._handle: int | None = None
        self._warned = False

    def publish(self, port: int) -> bool:
        """Returns False if that has to be tried again later."""
        try:
            if self._handle is None:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._handle = os.open(self.path, os.O_RDWR | os.O_CREAT, 0o600)
            fcntl.flock(self._handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            os.pwrite(self._handle, b"%-5d\n" % port, 0)  # Overwriting in place also works on a full disk.
        except OSError as error:
            if not self._warned and isinstance(error, BlockingIOError):
                log.warning("Another kiosk uses %s. `parlour doctor` reaches that one.", self.path.parent)
            elif not self._warned:
                log.warning("`parlour doctor` will not reach this kiosk through %s: %s", self.path, error)
            self._warned = True
            return False
        return True

    def release(self) -> None:
        if self._handle is not None:
            os.close(self._handle)
            self._handle = None

    def read(self) -> int | None:
        """Returns None if no kiosk is running, and 0 if one is running that could not write its port."""
        try:
            with self.path.open("rb") as file:
                written = file.read().strip()
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return int(written) if written.isdigit() else 0
        except PermissionError:
            raise OperatorError(f"{self.path.parent} is another user's. Try again with sudo.") from None
        except OSError:
            pass
        return None
