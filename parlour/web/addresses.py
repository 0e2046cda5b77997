"""The names that the kiosk goes by."""

import ipaddress
import socket

from parlour.settings import Settings


def network_name(settings: Settings) -> str:
    return (settings.web.network_name or f"{socket.gethostname().split('.')[0]}.local").lower()


def network_console(settings: Settings) -> str:
    """Where the office finds the console, or "" if it is closed to the network."""
    web = settings.web
    return f"https://{network_name(settings)}:{web.network_port}/console" if web.console_on_network else ""


def is_loopback(host: str) -> bool:
    return host in ("localhost", "127.0.0.1", "::1")


def is_ours(host: str, settings: Settings) -> bool:
    """Any bare address is accepted, since only a name can be pointed here by someone else's site."""
    try:
        ipaddress.ip_address(host)
    except ValueError:
        own = socket.gethostname().lower()
        return host in ("localhost", own, f"{own}.local", network_name(settings))
    return True
