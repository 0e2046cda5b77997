"""A display for a `Machine`: the screen's own unit and login, on wlroots' headless backend."""

import base64
import time

import numpy as np

SETTINGS = ("/etc/chromium", "/etc/chromium.d", "/etc/fonts")  # of Debian's packages, for the machine to bind
# The real libinput backend stays, and finds no device. Only the terminal and the graphics card are left out.
HEADLESS = """
[Unit]
ConditionPathExists=
[Service]
Environment=WLR_BACKENDS=headless,libinput WLR_RENDERER=pixman XDG_SEAT=seat0
# With one output, Cage passes the browser's frames straight through, and a screenshot shows an old one.
Environment=WLR_HEADLESS_OUTPUTS=2
TTYPath=
StandardInput=null
ExecStartPost=
"""
LOGIN = "account required pam_permit.so\nauth required pam_permit.so\nsession required pam_systemd.so\n"
SCREENSHOT = "XDG_RUNTIME_DIR=/run/user/$(id -u parlour-screen) timeout 10 grim -t ppm - 2>/dev/null | base64"


def attach(machine):
    machine.write("/etc/systemd/system/parlour-screen.service.d/headless.conf", HEADLESS, mode=644)
    for service in ("login", "systemd-user"):
        machine.write(f"/etc/pam.d/{service}", LOGIN, mode=644)


def log(machine):
    return machine.run("journalctl --no-pager | grep -v 'output test failed' | tail -40")


def share_of(machine, colour):
    """How much of the display has this colour, given in hexadecimal. None of it, until Cage is up."""
    time.sleep(0.3)  # looking takes processor time from the browser
    picture = base64.b64decode(machine.run(SCREENSHOT))
    if not picture:
        return 0
    pixels = np.frombuffer(picture.split(b"\n", 3)[3], np.uint8).reshape(-1, 3)
    return np.mean((pixels == list(bytes.fromhex(colour))).all(axis=1))
