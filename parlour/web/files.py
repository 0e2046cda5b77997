"""Writing a file so that a power cut leaves either the old one or the new one."""

import os
import stat
import tempfile
from pathlib import Path

from policies.core.errors import OperatorError

PRIVATE = 0o600


def replace_file(path: Path, data: bytes, mode: int | None = None) -> None:
    """Without a `mode`, the file keeps the one that it had."""
    path = path.resolve()  # An operator's symbolic link stays a link.
    try:
        _make_folder(path.parent, 0o700 if mode == PRIVATE else 0o750)
        if mode is None:
            mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else 0o640
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saving-") as folder:
            draft = Path(folder, path.name)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.chmod(mode)
            _take_owner(draft, of=path.parent)
            draft.replace(path)
    except OSError as error:
        raise OperatorError(f"{path} could not be written: {error.strerror}.") from None


def _make_folder(folder: Path, mode: int) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, mode)
        folder.mkdir(mode, exist_ok=True)
        _take_owner(folder, of=folder.parent)


def _take_owner(path: Path, *, of: Path) -> None:
    """What `sudo parlour password` writes must stay readable by the service's own user."""
    if os.geteuid() == 0:
        os.chown(path, of.stat().st_uid, of.stat().st_gid)
