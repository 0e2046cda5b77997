"""Wording that the warnings about a staff file share."""

from collections.abc import Sequence

MOST_NAMES = 5


def first_few(items: Sequence[str], most: int = MOST_NAMES) -> str:
    return ", ".join(items[:most]) + (f" and {len(items) - most:,} more" if len(items) > most else "")
