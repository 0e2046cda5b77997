"""Live sound needs the processor at once.

A starved kiosk drops samples, which shifts its echo, so that it hears itself. So only one room with an echo
runs at a time, and the rooms without one run beside it and give way.
"""

import os
from pathlib import Path

import pytest

GIVING_WAY = 10  # a niceness, which the kiosk and its sound server inherit


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent == Path(__file__).parent:
            item.add_marker(pytest.mark.xdist_group("echo" if item.get_closest_marker("echo") else "dry"))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if not item.get_closest_marker("echo"):
        os.setpriority(os.PRIO_PROCESS, 0, max(GIVING_WAY, os.getpriority(os.PRIO_PROCESS, 0)))
