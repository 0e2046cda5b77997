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
    async def run(self, test: str, name: str = "") -> Any:
        """Have `HardwareTests.run` called in the process that holds the hardware."""


class Operator(Protocol):
    """The person who stands at the kiosk, and can look, listen and press."""

    def tell(self, text: str) -> None: ...

    async def confirms(self, question: str) -> bool: ...


@dataclass(frozen=True)
class Examination:
    settings: Settings
    hardware: Hardware
    running: bool  # A running kiosk holds the hardware.
    operator: Operator | None
    send_alert: bool = False
