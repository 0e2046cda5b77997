"""How long to wait for the model, so that a failure leaves the visitor in silence for under three seconds.

The wait is counted from when the silence began, not from the latest request: a turn may already have spent
some of it on a transcript or a tool call. The rest of the three seconds is for the local voice to start.
"""

import asyncio

SILENCE_SECONDS = 2.4
PROGRESS_SECONDS = 1.0  # A model that was only just asked, or is visibly at work, is given this long.
DRAWN_OUT_SECONDS = 6.0  # A held line that only trickles in is given no longer than this.
SAME_SILENCE_SECONDS = 2.0  # A line asked for later than this is no reply: the kiosk chose to be quiet.


class ReplyDeadline:
    def __init__(self) -> None:
        self._now = asyncio.get_running_loop().time
        self._unanswered_since: float | None = None
        self._silent_from = 0.0

    def visitor_paused(self) -> None:
        self._unanswered_since = self._now()

    def line_wanted(self) -> None:
        now, since = self._now(), self._unanswered_since
        self._silent_from = since if since is not None and now - since < SAME_SILENCE_SECONDS else now

    def passed_on(self, seconds: float) -> None:
        """The visitor has been given something, which lasts this long."""
        self._unanswered_since = None
        self._silent_from = max(self._silent_from, self._now()) + seconds

    def line_cut(self) -> None:
        self._silent_from = min(self._silent_from, self._now())

    @property
    def at(self) -> float:
        """The next piece of a response must come by this time, on the event loop's clock."""
        usual = max(self._silent_from + SILENCE_SECONDS, self._now() + PROGRESS_SECONDS)
        return min(usual, self._silent_from + DRAWN_OUT_SECONDS)
