"""Runs the checks in order. One that fails never stops the others."""

import logging
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import ExitStack, closing

from parlour.doctor import computer as host
from parlour.doctor import services, sound, wiring
from parlour.doctor.control import Remote
from parlour.doctor.findings import CheckResult, Examination, Hardware, Helper
from parlour.doctor.standalone import Standalone
from parlour.settings import Settings
from policies.core.errors import OperatorError

CHECKS: dict[str, Callable[[Examination], AsyncIterator[CheckResult]]] = {
    "service": services.service,
    "settings": services.settings,
    "clock": host.clock,
    "disk": host.disk,
    "records": host.records,
    "power": host.power,
    "heat": host.heat,
    "models": services.models,
    "key": services.key,
    "phone": services.phone,
    "alerts": services.alerts,
    "sound": sound.sound,
    "lights": wiring.lights,
    "buttons": wiring.buttons,
    "wake": sound.wake,  # last: on a running kiosk it begins a visit
}


async def examine(
    settings: Settings, parts: Collection[str], helper: Helper | None, *, send_alert: bool = False
) -> AsyncIterator[tuple[str, CheckResult]]:
    """Each finding with its part. No `parts` means all."""
    if unknown := [part for part in parts if part not in CHECKS]:
        raise OperatorError(f'There is no check called "{unknown[0]}". Choose from: {", ".join(CHECKS)}.')
    with ExitStack() as stack:
        logging.disable(logging.WARNING)  # whatever a part would log, a finding says
        stack.callback(logging.disable, logging.NOTSET)
        remote = Remote(settings)
        running = await remote.is_running()
        hardware: Hardware = remote if running else stack.enter_context(closing(Standalone(settings)))
        exam = Examination(settings, hardware, running, helper, send_alert)
        for part, check in CHECKS.items():
            if part in parts or not parts:
                try:
                    async for finding in check(exam):
                        yield part, finding
                except OperatorError as error:
                    yield part, CheckResult("failed", str(error))
                except PermissionError as error:
                    yield (
                        part,
                        CheckResult("failed", f"{error.filename} may not be read.", "Try again with sudo."),
                    )
