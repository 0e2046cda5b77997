"""What a check reports, and what it has to work with."""

from dataclasses import dataclass
from typing import Any, Literal, Protocol

from parlour.settings import Settings


@dataclass(frozen=True)
class CheckResult:
    verdict: Literal["ok", "warning", "failed", "skipped"]
    text: str
    fix: str = ""


class Hardware(Protocol):
    async def ask(self, test: str, name: str | None = None) -> Any:
        """As `Fittings.ask`."""


class Helper(Protocol):
    """The person at the kiosk."""

    def tell(self, text: str) -> None: ...

    async def confirms(self, question: str) -> bool: ...


@dataclass(frozen=True)
class Examination:
    settings: Settings
    hardware: Hardware
    running: bool  # the hardware is a running kiosk's
    helper: Helper | None
    send_alert: bool = False
