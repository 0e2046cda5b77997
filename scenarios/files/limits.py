"""How large a staff or answers file may be. These allow 20,000 rows of 120 columns, which a Pi can hold."""

from pathlib import Path

from policies.core.errors import OperatorError

MOST_MEGABYTES = 50
MOST_UNPACKED_MEGABYTES = 200
MOST_ROWS = 20_000
MOST_COLUMNS = 16_384  # Excel has the same limit.
MOST_CELLS = 2_500_000
MOST_CHARACTERS = 50_000_000
MOST_PHRASES = 200_000  # One cell may hold hundreds of aliases, topics or questions.


def too_large(path: Path, limit: int, of_what: str) -> OperatorError:
    return OperatorError(
        f"{path}: there are over {limit:,} {of_what}. "
        "Copy only the rows and columns that the kiosk needs into a new file."
    )


def refuse_if_huge(path: Path) -> None:
    if path.is_file() and path.stat().st_size > MOST_MEGABYTES * 1_000_000:
        raise OperatorError(
            f"{path}: this is over {MOST_MEGABYTES} MB. Save it without photos or other sheets."
        )


class SizeCounter:
    """Counts a file's rows as they are read, and refuses the first that goes past a limit."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._cells = self._characters = 0

    def count(self, cells: list[str]) -> list[str]:
        self._cells += len(cells) or 1
        self._characters += sum(map(len, cells))
        if self._cells > MOST_CELLS:
            raise too_large(self._path, MOST_CELLS, "cells, counting the empty ones between")
        if self._characters > MOST_CHARACTERS:
            raise too_large(self._path, MOST_CHARACTERS, "characters of text")
        return cells
