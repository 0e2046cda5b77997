"""How soon `parlour run` shows that its sound card is lost, and hears again once it is back."""

import signal
import time

from tests.rigs.kiosk import RunningKiosk
from tests.rigs.room import Room

RUNS = 3


def seconds_until(kiosk, state, action):
    began = time.monotonic()
    action()
    kiosk.reach(state)
    return time.monotonic() - began


with Room() as room:
    kiosk = RunningKiosk(room)
    kiosk.reach("idle")
    stall, resume = (
        lambda n=number: room.server.send_signal(n) for number in (signal.SIGSTOP, signal.SIGCONT)
    )
    for name, lose, restore in (("unplugged", room.unplug, room.plug), ("stalled", stall, resume)):
        for run in range(RUNS):
            time.sleep(1 + run / RUNS)
            lost = seconds_until(kiosk, "fault", lose)
            time.sleep(1 + run / RUNS)
            print(
                f"{name}: fault after {lost:.1f} s, idle after {seconds_until(kiosk, 'idle', restore):.1f} s"
            )
