"""Who is signed in to the console, and how often anyone may guess its password."""

import hmac
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

FREE_GUESSES = 5
FIRST_WAIT_SECONDS = 30
LONGEST_WAIT_SECONDS = 15 * 60
IDLE_SECONDS = 30 * 60
MOST_REMEMBERED = 1000


def same(given: str, secret: str) -> bool:
    """An empty secret matches nothing."""
    return bool(secret) and hmac.compare_digest(
        given.encode(errors="replace"), secret.encode(errors="replace")
    )


def _remember(table: dict[str, Any], key: str, value: object) -> None:
    """The oldest entry makes way, so that strangers cannot fill the memory."""
    table[key] = value
    if len(table) > MOST_REMEMBERED:
        del table[next(iter(table))]


@dataclass
class Session:
    password: str  # It is compared at each use, so that a reset signs everybody out.
    used_at: float
    key: str = field(default_factory=secrets.token_urlsafe)
    form_token: str = field(default_factory=secrets.token_urlsafe)
    open_pages: int = 0
    news: str = ""  # The outcome of the last form is shown once.


class Doorkeeper:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._sessions: dict[str, Session] = {}
        # Each address has its count of wrong guesses in a row, and the time of the last.
        self._misses: dict[str, tuple[int, float]] = {}

    def must_wait(self, address: str) -> float:
        """Seconds until this address may guess again."""
        count, at = self._misses.get(address, (0, 0.0))
        if count < FREE_GUESSES:
            return 0
        wait = min(FIRST_WAIT_SECONDS << (count - FREE_GUESSES), LONGEST_WAIT_SECONDS)
        return max(0, at + wait - self._clock())

    def admits(self, address: str, guess: str, password: str) -> bool:
        if self.must_wait(address):
            return False
        count, _ = self._misses.pop(address, (0, 0.0))
        if same(guess, password):
            return True
        _remember(self._misses, address, (count + 1, self._clock()))
        return False

    def sign_in(self, address: str, guess: str, password: str) -> Session | None:
        if not self.admits(address, guess, password):
            return None
        session = Session(password, self._clock())
        _remember(self._sessions, session.key, session)
        return session

    def session(self, key: str, password: str) -> Session | None:
        session = self._sessions.get(key)
        if session is None:
            return None
        idle = not session.open_pages and self._clock() - session.used_at > IDLE_SECONDS
        if idle or session.password != password:
            self.sign_out(session)
            return None
        session.used_at = self._clock()
        return session

    @contextmanager
    def kept_open(self, session: Session) -> Iterator[None]:
        """A desk page that is left open stays signed in."""
        session.open_pages += 1
        try:
            yield
        finally:
            session.open_pages -= 1
            session.used_at = self._clock()

    def sign_out(self, session: Session) -> None:
        self._sessions.pop(session.key, None)
