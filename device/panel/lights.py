"""The status light and the four progress LEDs. They follow the event stream."""

import asyncio
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from device.panel.gpio import claim
from policies.core.reports import (
    OutboxChanged,
    ProblemFound,
    ProgressMade,
    Recovered,
    Report,
    ScenarioBegan,
    StateChanged,
    VisitEnded,
    VisitStarted,
)

PRIMARIES = ("red", "green", "blue")
PROGRESS = ("progress 1", "progress 2", "progress 3", "progress 4")
MIXES = {
    "red": {"red"},
    "green": {"green"},
    "blue": {"blue"},
    "yellow": {"red", "green"},
    "cyan": {"green", "blue"},
    "magenta": {"red", "blue"},
}


@dataclass(frozen=True)
class Pattern:
    colour: str
    rhythm: tuple[float, ...] = ()  # The seconds alternate between on and off. A steady light has none.


# No two share a rhythm, so that nobody has to tell colours apart.
PATTERNS = {
    "idle": Pattern("green", (0.15, 3.85)),
    "listening": Pattern("green"),
    "thinking": Pattern("blue", (0.1, 0.1)),
    "speaking": Pattern("blue", (0.5, 0.5)),
    "ringing": Pattern("yellow", (0.4, 0.2, 0.4, 1.0)),
    "connected": Pattern("cyan", (2.8, 0.2)),
    "muted": Pattern("red", (2.0, 2.0)),
    "fault": Pattern("red", (0.12, 0.12, 0.12, 0.12, 0.12, 0.9)),
    # These two stand in for "idle".
    "message undelivered": Pattern("magenta", (0.15, 0.25, 0.15, 3.45)),
    "needs attention": Pattern("yellow", (1.0, 0.25, 0.15, 2.6)),
}


class Lights:
    """Use it from the event loop. LEDs are only on or off, since software PWM would keep an idle Pi busy."""

    def __init__(
        self, *, red: int, green: int, blue: int, progress: Sequence[int], common_anode: bool = False
    ) -> None:
        from gpiozero import LED

        pins = dict(zip((*PRIMARIES, *PROGRESS), (red, green, blue, *progress), strict=True))
        self._leds = claim(
            pins, lambda name, pin: LED(pin, active_high=not (common_anode and name in PRIMARIES))
        )
        self._state = ""
        self._jobs = 0
        self._undelivered = 0
        self._problems: set[str] = set()
        self._shown = ("", 0)
        self._alone: str | None = None
        self._next_beat: asyncio.TimerHandle | None = None

    @property
    def names(self) -> list[str]:
        """The LEDs whose pins could be claimed."""
        return list(self._leds)

    def show(self, report: Report) -> None:
        match report:
            case StateChanged(state):
                self._state = state
            case ProgressMade(jobs):
                self._jobs = jobs
            case VisitStarted() | ScenarioBegan() | VisitEnded():
                self._jobs = 0
            case OutboxChanged(undelivered):
                self._undelivered = undelivered
            case ProblemFound(part):
                self._problems.add(part)
            case Recovered(part):
                self._problems.discard(part)
        if self._state and self._alone is None and (self._meaning(), self._jobs) != self._shown:
            self._draw()

    def show_alone(self, name: str | None) -> None:
        """Light one LED and no other, to test the wiring. None goes back to the state."""
        self._alone = name
        self._stop_rhythm()
        self._light({name}, among=self.names)
        self._shown = ("", 0)
        if name is None and self._state:
            self._draw()

    def close(self) -> None:
        self._stop_rhythm()
        self._light(set(), among=self.names)
        for led in self._leds.values():
            led.close()
        self._leds, self._state = {}, ""

    def _meaning(self) -> str:
        if self._state == "idle" and self._undelivered:
            return "message undelivered"
        if self._state == "idle" and self._problems:
            return "needs attention"
        return self._state

    def _draw(self) -> None:
        meaning = self._meaning()
        if not self._leds:
            # This stays out of systemd's journal, which would keep the time of day of each practice.
            if sys.stderr.isatty() or "JOURNAL_STREAM" not in os.environ:
                print(_as_text(meaning, self._jobs), file=sys.stderr, flush=True)
        elif meaning != self._shown[0]:
            self._stop_rhythm()
            self._beat(PATTERNS[meaning], 0)
        self._light(set(PROGRESS[: self._jobs]), among=PROGRESS)
        self._shown = (meaning, self._jobs)

    def _beat(self, pattern: Pattern, beat: int) -> None:
        self._light(set() if beat % 2 else MIXES[pattern.colour], among=PRIMARIES)
        if pattern.rhythm:
            self._next_beat = asyncio.get_running_loop().call_later(
                pattern.rhythm[beat], self._beat, pattern, (beat + 1) % len(pattern.rhythm)
            )

    def _stop_rhythm(self) -> None:
        if self._next_beat:
            self._next_beat.cancel()

    def _light(self, lit: set[Any], among: Sequence[str]) -> None:
        for name in self._leds.keys() & among:
            self._leds[name].value = name in lit


def _as_text(meaning: str, jobs: int) -> str:
    lamp = "●"
    if sys.stderr.isatty() and not os.environ.get("NO_COLOR"):
        # A terminal numbers its colours by the same mix: red 1, green 2, blue 4.
        code = 30 + sum(1 << PRIMARIES.index(primary) for primary in MIXES[PATTERNS[meaning].colour])
        lamp = f"\x1b[{code}m●\x1b[0m"
    return f"  {'■' * jobs}{'□' * (len(PROGRESS) - jobs)} {lamp} {meaning}"
