"""The timer for a policy's deadline."""

import asyncio
import time
from collections.abc import Callable

SHORT_WAIT_SECONDS = 3.0  # A nearer deadline is the kiosk's own business, not a wait for the visitor.
LOOK_AGAIN_SECONDS = 0.05


class DeadlineTimer:
    def __init__(self, deadline: float, ring: Callable[[], None]) -> None:
        self._deadline = deadline
        self._ring = ring
        self._not_before = 0.0
        self._waits_for_visitor = True
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_near(self) -> bool:
        return self._deadline - time.monotonic() < SHORT_WAIT_SECONDS

    @property
    def seconds_left(self) -> float:
        return max(self._deadline, self._not_before) - time.monotonic()

    def move_to(self, deadline: float, now: float) -> None:
        if deadline != self._deadline:
            self._deadline, self._waits_for_visitor = deadline, deadline - now > SHORT_WAIT_SECONDS
            if not self._waits_for_visitor:
                self._not_before = 0.0

    def wait_longer(self, seconds: float) -> None:
        """Only a wait for the visitor is drawn out."""
        if self._waits_for_visitor:
            self._not_before = time.monotonic() + seconds

    def put_off(self) -> None:
        self._not_before = max(self._not_before, time.monotonic() + LOOK_AGAIN_SECONDS)

    def start(self, *, only_if_short: bool) -> None:
        self.stop()
        if self.seconds_left < SHORT_WAIT_SECONDS or not only_if_short:
            self._timer = asyncio.get_running_loop().call_later(self.seconds_left, self._ring)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
