"""Reading a text file, however its author's editor saved it."""

from pathlib import Path

from charset_normalizer import from_bytes

from policies.core.errors import OperatorError


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise OperatorError(f"{path}: {error.strerror}. Check the file's name and place.") from None


def read_text(path: Path) -> str:
    best = from_bytes(read_bytes(path), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if best is None:
        raise OperatorError(f"{path}: this is not a text file. Save it as UTF-8 text.")
    return str(best).removeprefix("\ufeff")
