"""The models' scratch memory is freed after each use, but the C library keeps it from the system."""

import ctypes
import sys


def give_back_memory() -> None:
    """This takes a few milliseconds, so call it when nobody is waiting."""
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
