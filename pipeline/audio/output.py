"""Where the kiosk's lines go."""

from typing import Protocol

from pipeline.engines.engine import Sound


class Output(Protocol):
    """Takes one line at a time: `begin`, its sounds, then `finish`."""

    async def begin(self) -> None: ...

    async def play(self, sound: Sound) -> None: ...

    async def finish(self) -> None:
        """No more sound follows."""

    async def played(self) -> None:
        """Wait until the last sample of the finished line has been consumed."""

    async def stop(self) -> float:
        """Drop the rest of the line. Returns how many seconds of it were played."""

    def hold(self, held: bool) -> None:
        """Fall silent at once, but keep the place."""

    @property
    def remaining(self) -> float | None:
        """The seconds still to play, once a line has started and is finished."""


class NoOutput:
    """For a typed visit: a line is played as soon as its words are known."""

    remaining = None

    async def begin(self) -> None: ...

    async def play(self, sound: Sound) -> None: ...

    async def finish(self) -> None: ...

    async def played(self) -> None: ...

    async def stop(self) -> float:
        return 0.0

    def hold(self, held: bool) -> None: ...
