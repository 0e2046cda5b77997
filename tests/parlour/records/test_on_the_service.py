"""`parlour run` in the virtual room, on a disk that really fails and with a clock that jumps."""

import asyncio
import signal
import subprocess
import sys

import pytest

from tests.rigs.back_office import back_office, site
from tests.rigs.kiosk import RunningKiosk
from tests.rigs.machine import can_boot
from tests.rigs.room import Room
from tests.rigs.servers import eventually

WITH_A_JUMPING_CLOCK = """
import signal, sys, time, time_machine
from parlour.cli import main
for number, days in ((signal.SIGUSR1, 400), (signal.SIGUSR2, -4000)):
    signal.signal(number, lambda *_, days=days: time_machine.travel(time.time() + days * 86400).start())
sys.exit(main())
"""
READ_ONLY = "mount --bind -o ro $0 $0"
FULL = "cd $0; mount -t tmpfs -o size=1M none $0; cp records.db $0; cat /dev/zero > $0/filler || true"
STAFF = ("Maria Lopez", "Bo Chen", "Priya Nair")
SETTINGS = """
[desk]
directory = "staff.csv"
deliveries = "Here."
fallback.name = "Maria Lopez"
[alerts]
email = "{email}"
"""

pytestmark = [pytest.mark.sound, pytest.mark.skipif(not can_boot(), reason="needs root, to mount")]


def bring_a_parcel(kiosk, name, meanwhile=lambda: None):
    """What the kiosk then says about its note."""
    kiosk.type(f"I have a parcel for {name}.")
    kiosk.wait("message", to=name)
    meanwhile()
    while name not in (text := kiosk.wait("caption")["text"]):
        pass
    return text


def live_through_it(folder):
    def on_its_disk(script):
        inside = ["nsenter", "--mount", "--target", str(kiosk.process.pid)]
        subprocess.run([*inside, "sh", "-ec", script, folder / "state"], check=True)

    with Room() as room:
        kiosk = RunningKiosk(
            room,
            *("--config", folder),
            env={"PARLOUR_STATE_DIR": str(folder / "state")},
            command=("unshare", "--mount", sys.executable, "-c", WITH_A_JUMPING_CLOCK),
        )
        assert "set aside" in kiosk.wait("problem", part="database", timeout=120)["text"]
        kiosk.reach("idle")
        for fault, name in ((READ_ONLY, STAFF[0]), (FULL, STAFF[1])):
            on_its_disk(fault)
            assert "couldn't" in bring_a_parcel(kiosk, name)
            on_its_disk("umount --lazy $0")
        kiosk.process.send_signal(signal.SIGUSR1)
        said = bring_a_parcel(kiosk, STAFF[2], lambda: kiosk.process.send_signal(signal.SIGUSR2))
        assert "couldn't" not in said and not kiosk.all("ended")
        kiosk.process.kill()
        kiosk.process.wait()
        assert "parcel" not in kiosk.log.read_text()


async def test_it_keeps_talking_says_what_is_true_and_loses_no_message(tmp_path, mail):
    await mail.down()
    rows = [f"{name},{name.split()[0]}@example.com" for name in STAFF]
    (tmp_path / "staff.csv").write_text("\n".join(["Name,Email", *rows]))
    (tmp_path / "parlour.toml").write_text(SETTINGS.format(email=mail.url))
    (tmp_path / "state").mkdir()
    (tmp_path / "state/records.db").write_bytes(b"not a database" * 100)
    await asyncio.to_thread(live_through_it, tmp_path)
    await mail.up()
    async with back_office(site(tmp_path, alerts={"email": mail.url})) as office:
        await eventually(lambda: office.outbox.undelivered == 0)
    assert sorted(sent["Subject"] for _, sent in mail.received) == sorted(f"A message for {n}" for n in STAFF)
