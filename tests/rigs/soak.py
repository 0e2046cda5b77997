"""Many visits in a row, of every kind, in both modes."""

import asyncio
import random
import threading
from collections import Counter
from typing import NamedTuple

import psutil

from parlour.cli.commands.demo import AT_THE_DESK, IN_THE_BOOTH, Visitor
from tests.rigs.simulated import simulated_kiosk

SPOKEN_EVERY = 23  # a spoken turn takes its real time to recognise
RELOAD_EVERY = 10
TYPED = {
    "reception": [
        ["I'm {name}, for David.", "Novak.", "No.", "Goodbye."],
        ["Please take a message for Omar.", "{name}.", "My order {number} is late.", "No number.", "Yes."],
        ["I have a parcel.", "For Grace Okafor."],
        ["Somebody has collapsed out here!"],
        ["Is there a swimming pool on floor {number}?", "Start over.", "A person, please."],
        ["Maria Lopez, please.", "Yes."],
    ],
    "practice": [
        ["Calm down, it is only {number} days.", "Hint.", "Stop."],
        ["I'm sorry, that sounds hard. What happened?", "Forget this."],
        list(IN_THE_BOOTH),
    ],
}
NAMES = ("Ann Bell", "Tom Baker", "Leo Grant", "Ida Moss", "Ravi Shah")


class Usage(NamedTuple):
    megabytes: int
    tasks: int
    threads: int
    descriptors: int


async def usage():
    await asyncio.sleep(0.5)  # the last visit is still being put away
    main = psutil.Process()
    memory = sum(process.memory_info().rss for process in (main, *main.children()))
    # asyncio's pool grows on demand, up to a small fixed size.
    threads = [thread for thread in threading.enumerate() if not thread.name.startswith("asyncio")]
    return Usage(memory // 2**20, len(asyncio.all_tasks()), len(threads), main.num_fds())


async def soak(visits, warm_up, options=None):
    """The usage after the warm-up and at the end, and how the visits ended."""
    chance, endings = random.Random(0), Counter()
    options = {"mode": "reception", "practice.scenario": "parent", **(options or {})}
    async with simulated_kiosk(options) as kiosk:
        kiosk.stream.subscribe(lambda entry: entry.event == "ended" and endings.update([entry.reason]))
        visitor = Visitor(kiosk, kiosk.card)
        for number in range(visits):
            if number == warm_up:
                warm = await usage()
            if number % RELOAD_EVERY in (6, 9):
                options["mode"] = "practice" if number % RELOAD_EVERY == 6 else "reception"
                await kiosk.reload()
            if number % SPOKEN_EVERY == 0:
                await visitor.visit(AT_THE_DESK if options["mode"] == "reception" else IN_THE_BOOTH)
            else:
                await _type(kiosk.pipeline, chance.choice(TYPED[options["mode"]]), chance)
        return warm, await usage(), endings


async def _type(host, lines, chance):
    conductor = host.wake("typed")
    for line in lines[: chance.choice((1, 9, 9, 9))]:
        await conductor.settled()
        if not conductor.ended:
            host.type(line.format(name=chance.choice(NAMES), number=chance.randrange(1000)))
    await conductor.settled(short_waits=True)
    host.leave("left")
    await host.vacant()
