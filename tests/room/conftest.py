"""A kiosk that is kept from the processor for longer than its sound buffer lasts drops samples. That shifts
its echo, and it hears itself. A test machine is shared and stalls, so rooms with an echo get a deep buffer,
and only one of them runs at a time.
"""

from pathlib import Path

import pytest

from tests.rigs.visitor import spoken


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent == Path(__file__).parent:
            item.add_marker(pytest.mark.sound)
            item.add_marker(pytest.mark.xdist_group("echo" if item.get_closest_marker("echo") else "dry"))


@pytest.fixture(scope="session", autouse=True)
def loaded_voice():
    """Loading the visitor's voice takes seconds on a busy machine, and a kiosk would not wait for that."""
    spoken("Hey Jarvis.")


@pytest.fixture(autouse=True)
def deep_buffer(request, monkeypatch):
    if request.node.get_closest_marker("echo"):
        monkeypatch.setenv("PARLOUR_AUDIO_BUFFER_MS", "160")
