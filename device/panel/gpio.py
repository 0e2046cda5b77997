"""Claiming pins, on a machine that may have none."""

import logging
import warnings
from collections.abc import Callable, Mapping
from typing import Any

log = logging.getLogger(__name__)


def has_gpio() -> bool:
    from gpiozero import Device

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # one for each pin library that is not installed
        try:
            Device.ensure_pin_factory()
        except Exception:  # each pin library fails in its own way
            return False
    return True


def claim(pins: Mapping[str, int], make: Callable[[str, int], Any]) -> dict[str, Any]:
    """A gpiozero device for each named pin that can be had."""
    devices = {}
    if pins and has_gpio():
        for name, pin in pins.items():
            try:
                devices[name] = make(name, pin)
            except Exception as error:
                log.warning("GPIO%d (%s) cannot be used: %s. Choose another under [pins].", pin, name, error)
    return devices
