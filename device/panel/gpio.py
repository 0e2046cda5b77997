"""Claiming pins, on a machine that may have none."""

import logging
import warnings
from collections.abc import Callable, Mapping
from typing import Any

log = logging.getLogger(__name__)


def claim(pins: Mapping[str, int], make: Callable[[str, int], Any]) -> dict[str, Any]:
    """Make a gpiozero device for each named pin that can be had."""
    if not pins:
        return {}
    from gpiozero import Device

    try:
        with warnings.catch_warnings(action="ignore"):  # It warns of each pin library that is missing.
            Device.ensure_pin_factory()
    except Exception:  # Each pin library fails in its own way.
        return {}
    devices = {}
    for name, pin in pins.items():
        try:
            devices[name] = make(name, pin)
        except Exception as error:
            log.warning("GPIO%d (%s) cannot be used: %s. Choose another under [pins].", pin, name, error)
    return devices
