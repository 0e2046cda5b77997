"""The real installer, unit and kiosk under a real systemd. Only apt, pip, sleep and swapoff are stood in for.

The tests follow one machine through its life, in order.
"""

import json

import pytest

from parlour.settings import Settings
from parlour.site.models import needed_models
from tests.rigs import display
from tests.rigs.machine import Machine, can_boot
from tests.rigs.room import until

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not can_boot(), reason="needs root and systemd-nspawn")]

INSTALL = "/source/systemd/install.sh"
PAPER, WELCOME_PANEL = "f7f4ee", "143c33"  # colours of the kiosk page
# `python3 -m venv FOLDER` makes an environment whose program is whatever /next-version holds.
VENV = """#!/bin/sh
mkdir -p $3/bin $3/lib/python3/site-packages
ln -s /python/run $3/bin/python
ln -s /bin/true $3/bin/pip
cp /next-version $3/bin/parlour
"""
# Xwayland is there only once the installer has asked for it.
REMOVE_XWAYLAND = "mountpoint --quiet /usr/bin/Xwayland || mount --bind /dev/null /usr/bin/Xwayland"
APT = """#!/bin/sh
case " $* " in *" xwayland "*) umount --quiet /usr/bin/Xwayland || true; esac
"""
# Swap belongs to the kernel, which is shared with whoever runs the tests.
SWAPOFF = """#!/bin/sh
echo "$(id -un) $*" >> /run/swapoff.log
"""
# The installer watches a new version for some seconds. Those here that fail do so at once.
SHORT_SLEEP = "#!/bin/sh\nexec /usr/bin/sleep 0.2\n"
KIOSK = """#!/bin/sh
exec /python/run -c '
import signal, sys, time
from parlour.cli import main
signal.signal(signal.SIGUSR1, lambda *_: time.sleep(3600))  # hangs the event loop, and no other thread
sys.exit(main())' "$@"
"""
BROKEN = """#!/bin/sh
[ "$1" = run ] || exit 0
echo "a form that the old version cannot read" > /var/lib/parlour/records.db
exit 1
"""
QUIET = """#!/bin/sh
[ "$1" = run ] || exit 0
exec /python/run -c '
import time
from device.watchdog import Watchdog
Watchdog(bool).ready()
time.sleep(3600)'
"""


@pytest.fixture(scope="module")
def machine(models):
    for model in needed_models(Settings(), models):
        models.path(model)
    with Machine(f"{models.root}:/models", *display.SETTINGS) as machine:
        machine.write("/usr/local/bin/apt-cache", "#!/bin/sh\n")
        machine.write("/usr/local/bin/apt-get", APT)
        machine.write("/usr/local/bin/swapoff", SWAPOFF)
        machine.write("/usr/local/bin/sleep", SHORT_SLEEP)
        machine.run(REMOVE_XWAYLAND)
        display.attach(machine)
        machine.write("/usr/local/bin/python3", VENV)
        machine.write("/next-version", KIOSK)
        machine.write("/etc/default/parlour", "PARLOUR_LOCAL_MODELS=/models\n", mode=644)
        machine.write("/etc/credstore/PARLOUR_CONSOLE_PASSWORD", "from-a-credential\n", mode=600)
        machine.write(
            "/etc/systemd/system/parlour.service.d/test.conf",
            "[Service]\nWatchdogSec=4\nRestartSec=0\n",
            mode=644,
        )
        machine.printed = machine.run(f"{INSTALL} --console network --screen")
        yield machine


def show(machine, name, unit="parlour"):
    return machine.run(f"systemctl show --value --property={name} {unit}")


def test_one_command_leaves_it_enabled_running_and_confined(machine):
    assert "https://lobby.local:8443/console" in machine.printed
    assert "Password: from-a-credential" in machine.printed
    assert (show(machine, "UnitFileState"), show(machine, "ActiveState")) == ("enabled", "active")
    main = show(machine, "MainPID")
    assert set(machine.run(f"ps -o supgrp:50= -p {main}").split(",")) == {"parlour", "audio", "gpio"}
    inside = f"nsenter --mount --target {main} runuser -u parlour --"
    assert machine.succeeds(f"{inside} test -w /etc/parlour/parlour.toml -a -w /var/lib/parlour")
    assert not machine.succeeds(f"nsenter --mount --target {main} test -w /opt/parlour")
    assert "from-a-credential" not in machine.journal() and "□" not in machine.journal()


def test_the_screen_draws_the_kiosk_page_with_no_input_device(machine):
    def page_is_drawn():
        return display.share_of(machine, PAPER) > 0.1 and display.share_of(machine, WELCOME_PANEL) > 0.01

    until(page_is_drawn, 60, lambda: display.log(machine))
    assert show(machine, "NRestarts", "parlour-screen") == "0"
    machine.run("systemctl stop parlour-screen")
    until(lambda: not machine.succeeds("pgrep 'cage|chromium'"), 30, "the screen outlives its unit")


def test_a_screen_that_cannot_start_is_tried_again(machine):
    def waits_to_try_again():
        return show(machine, "SubState", "parlour-screen") == "auto-restart"

    machine.run(f"{REMOVE_XWAYLAND}; systemctl restart parlour-screen")
    until(waits_to_try_again, 30, lambda: display.log(machine))
    machine.run("systemctl stop parlour-screen")


def test_the_command_reaches_the_service_which_is_not_set_up(machine):
    printed = machine.run("parlour doctor service settings sound --json", status=1)
    found = {
        (entry["check"], entry["verdict"]): entry["text"] for entry in map(json.loads, printed.split("\n"))
    }
    assert found["service", "ok"] and "Plug one in" in found["sound", "failed"]
    assert "name your staff file" in printed
    assert show(machine, "NRestarts") == "0"  # a restart is no cure for a missing card


def test_no_library_keeps_telemetry_in_its_home(machine):
    assert machine.run("ls -A /var/lib/parlour").split() == ["console.port", "records.db", "secrets"]


def test_the_watchdog_restarts_a_hung_event_loop(machine):
    hung = show(machine, "MainPID")
    machine.run(f"kill -USR1 {hung}")
    until(lambda: show(machine, "NRestarts") == "1", 60, machine.journal)
    until(lambda: show(machine, "ActiveState") == "active", 120, machine.journal)
    assert "Watchdog timeout" in machine.journal() and show(machine, "MainPID") != hung


def test_swap_is_turned_off_before_each_start(machine):
    starts = 1 + int(show(machine, "NRestarts"))
    assert machine.run("cat /run/swapoff.log").splitlines() == ["root --all"] * starts
    assert "parlour-no-swap.service" in show(machine, "After").split()


def test_an_upgrade_keeps_the_data_and_one_that_does_not_come_up_is_undone(machine):
    def kept():
        return machine.run("sha256sum /etc/parlour/* /var/lib/parlour/records*")

    def version():
        return machine.run("readlink /opt/parlour/current")

    before, first = kept(), version()
    machine.write("/next-version", QUIET)
    machine.run(f"{REMOVE_XWAYLAND}; systemctl revert parlour; {INSTALL}; systemctl stop parlour-screen")
    assert machine.succeeds("test -x /usr/bin/Xwayland")  # for the screen, though not asked for again
    second = version()
    assert (kept(), show(machine, "ActiveState")) == (before, "active") and second != first

    machine.write("/next-version", BROKEN)
    assert "did not come up" in machine.run(INSTALL, status=1)
    assert (kept(), show(machine, "ActiveState"), version()) == (before, "active", second)
    assert machine.run("ls -d /opt/parlour/releases/*").split() == [first, second]

    machine.write(f"{first}/bin/parlour", QUIET)  # it only has to be quick to start
    machine.run("/opt/parlour/current/systemd/install.sh rollback")
    assert (kept(), show(machine, "ActiveState"), version()) == (before, "active", first)


def test_uninstalling_keeps_the_data_unless_told_to_purge(machine):
    assert "Usage" in machine.run(f"{INSTALL} --purge", status=1)
    machine.run("/opt/parlour/current/systemd/install.sh uninstall")
    assert show(machine, "LoadState") == "not-found" and not machine.succeeds("pgrep -u parlour")
    assert machine.succeeds("test -f /etc/parlour/parlour.toml -a -f /var/lib/parlour/records.db")
    machine.run(f"{INSTALL} uninstall --purge")
    assert machine.run("find /etc /opt /var /usr/local/bin -iname '*parlour*'") == ""
    assert not machine.succeeds("id parlour")
