"""Runs the checks in order. One that fails never stops the others."""

import logging
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import ExitStack

from parlour.doctor import computer, services, sound, wiring
from parlour.doctor.findings import CheckResult, Examination, Hardware, Operator
from parlour.doctor.through_kiosk import ThroughKiosk
from parlour.doctor.without_kiosk import WithoutKiosk
from parlour.settings import Settings
from policies.core.errors import OperatorError

CHECKS: dict[str, Callable[[Examination], AsyncIterator[CheckResult]]] = {
    "service": services.service,
    "settings": services.settings,
    "clock": computer.clock,
    "disk": computer.disk,
    "records": computer.records,
    "power": computer.power,
    "heat": computer.heat,
    "models": services.models,
    "key": services.key,
    "phone": services.phone,
    "alerts": services.alerts,
    "sound": sound.sound,
    "lights": wiring.lights,
    "buttons": wiring.buttons,
    "wake": sound.wake,  # It comes last, because on a running kiosk it begins a visit.
}


async def examine(
    settings: Settings, parts: Collection[str], operator: Operator | None, *, send_alert: bool = False
) -> AsyncIterator[tuple[str, CheckResult]]:
    """Yield each finding with the name of its check. With no `parts`, every check is run."""
    if unknown := [part for part in parts if part not in CHECKS]:
        raise OperatorError(f'There is no check called "{unknown[0]}". Choose from: {", ".join(CHECKS)}.')
    with ExitStack() as stack:
        logging.disable(logging.WARNING)  # The findings say whatever would be logged.
        stack.callback(logging.disable, logging.NOTSET)
        kiosk = ThroughKiosk(settings)
        running = await kiosk.is_running()
        hardware: Hardware = kiosk if running else WithoutKiosk(settings, stack)
        exam = Examination(settings, hardware, running, operator, send_alert)
        for part, check in CHECKS.items():
            if part in parts or not parts:
                try:
                    async for finding in check(exam):
                        yield part, finding
                except OperatorError as error:
                    yield part, CheckResult("failed", str(error))
                except PermissionError as error:
                    text = f"{error.filename} may not be read."
                    yield part, CheckResult("failed", text, "Try again with sudo.")
