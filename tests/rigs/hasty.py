"""Shortens the kiosk's waits, for tests that are not about how long those are.

As `python -m tests.rigs.hasty run ...`, it is the command line with those waits shortened.
"""

import sys

import pytest


async def _render_nothing(*_): ...


SHORTENED = {
    "policies.reception.transfer.RETRACTION_SECONDS": 0.02,
    "parlour.records.outbox.RETRY_SECONDS": (0.05,),
    "parlour.app.front_desk.announcer.READING_SECONDS": 0.1,
    "parlour.app.front_desk.announcer.LOOK_SECONDS": 0.05,
    "parlour.app.upkeep.render_ahead": _render_nothing,
}


def shorten_waits(monkeypatch):
    for name, value in SHORTENED.items():
        monkeypatch.setattr(name, value)


if __name__ == "__main__":
    from parlour.cli import main

    shorten_waits(patch := pytest.MonkeyPatch())
    # Each retry redraws the desk page, and a test must have time to press its buttons.
    patch.setattr("parlour.records.outbox.RETRY_SECONDS", (1,))
    sys.exit(main())
