"""Telling systemd that the kiosk is up and still alive. Without systemd, all of this does nothing."""

import asyncio
import contextlib
import os
import socket
from collections.abc import Callable

FEEDS_PER_TIMEOUT = 4


class Watchdog:
    """It is fed from the event loop, so a hung loop leads to a restart just as a dead part does."""

    def __init__(self, alive: Callable[[], bool]) -> None:
        self._alive = alive
        self._next_feed: asyncio.TimerHandle | None = None

    def start(self) -> None:
        if microseconds := int(os.environ.get("WATCHDOG_USEC", 0)):
            self._feed(microseconds / 1e6 / FEEDS_PER_TIMEOUT)

    def ready(self) -> None:
        _notify("READY=1")

    def status(self, text: str) -> None:
        """Set the line that is shown by `systemctl status`."""
        _notify(f"STATUS={' '.join(text.split())}")

    def close(self) -> None:
        if self._next_feed:
            self._next_feed.cancel()
        _notify("STOPPING=1")

    def _feed(self, seconds: float) -> None:
        self._next_feed = asyncio.get_running_loop().call_later(seconds, self._feed, seconds)
        if self._alive():
            _notify("WATCHDOG=1")


def _notify(text: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender, contextlib.suppress(OSError):
            sender.setblocking(False)
            sender.sendto(text.encode(), "\0" + address[1:] if address.startswith("@") else address)
