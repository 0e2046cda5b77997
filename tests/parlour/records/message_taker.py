"""Takes messages without end, in a fork for each line of input, so that a test can kill it often and cheaply.

Prints the fork's process id, then each message's text once the kiosk would have confirmed it, then "dead".
"""

import asyncio
import itertools
import os
import sys
from pathlib import Path

from parlour.records.alerts import check_alerts
from policies.core.orders import Saved
from tests.rigs.back_office import NO_ADDRESS, back_office, site


async def take_messages(settings, name):
    os.write(1, f"{os.getpid()}\n".encode())
    async with back_office(settings) as office:
        for number in itertools.count():
            text = f"{name}-{number}"
            office.visit(text)
            if await office.leave_message(text, NO_ADDRESS, visit=text) == [Saved(True)]:
                os.write(1, f"{text}\n".encode())


if __name__ == "__main__":
    folder, email, channel = sys.argv[1:]
    settings = site(Path(folder), alerts={"email": email, "channels": [channel]})
    assert not check_alerts(settings)
    for line in sys.stdin:
        if os.fork() == 0:
            try:
                asyncio.run(take_messages(settings, line.strip()))
            finally:
                os._exit(1)
        os.wait()
        os.write(1, b"dead\n")
