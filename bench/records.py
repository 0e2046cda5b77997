"""Times the records at 10,000 and 100,000 visits, with a message for every tenth: python -m bench.records"""

import asyncio
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from parlour.records import Records, messages, visits
from parlour.records.messages import StoredMessage
from parlour.records.visits import StoredVisit, TrailStep
from parlour.settings import Settings
from pipeline.stream import Stream

SIZES = (10_000, 100_000)
COMMANDS = ("list", "list --disagreements", "explain", "messages", "questions", "export", "erase 7")
TRAIL = (
    TrailStep("offer", "offered Maria Lopez"),
    TrailStep("consent", "reply judged: question", "the reply asks something"),
    TrailStep("decision", "not transferred", "the reply was a question", "yes, but what floor is she on"),
    TrailStep("consent", "reply judged: yes", "the whole reply is assent"),
    TrailStep("transfer", "rang Maria Lopez"),
    TrailStep("outcome", "put through to Maria Lopez"),
)
MESSAGE = StoredMessage(
    id="new", visit="", kind="message", created="", to="Maria Lopez", reason="The parcel is here"
)


def fill(db, count: int) -> None:
    chance = random.Random(1)
    for number in range(count):
        day = str(date.today() - timedelta(days=29 - number * 30 // count))
        visit = StoredVisit(
            id=str(number), day=day, time="10:30:00", mode="reception", engine="local", source="voice"
        )
        visit.trail = [*TRAIL, TrailStep("unanswered", "question", "", f"Is there a room {number % 1000}?")]
        if number % 3 == 0:
            visit = replace(visit, mode="practice", time="", scenario=f"Scenario {number % 8}", trail=TRAIL)
            visit.live, visit.reviewed, visit.disagrees = chance.randrange(5), 2, chance.random() < 0.2
        visits.insert(db, visit)
        if number % 10 == 0:
            messages.insert(db, replace(MESSAGE, id=visit.id, visit=visit.id, created=day, delivered=day))


async def milliseconds(job: Callable[[], Awaitable[object]]) -> float:
    began = time.perf_counter()
    await job()
    return (time.perf_counter() - began) * 1000


async def measure(count: int, folder: Path) -> dict[str, float]:
    records = Records(Settings(state_dir=folder), Stream())
    await records.database.run(lambda db: fill(db, count))
    jobs = {
        "open at the start": records.start,
        "save a message": lambda: records.outbox.save(MESSAGE),
        "page of visits": records.visits.page,
        "last page of visits": lambda: records.visits.page(count),
        "page of practices, disputed first": lambda: records.visits.page(1, 50, "practice", True),
        "where learners get stuck": records.visits.stuck,
        "unanswered questions": records.visits.unanswered,
        "page of messages": records.outbox.page,
        "check the whole file": records.database.verify,
    }
    times = {name: await milliseconds(job) for name, job in jobs.items()}
    await records.close()
    for words in COMMANDS:
        began = time.perf_counter()
        command = [sys.executable, "-m", "parlour", "visits", *words.split()]
        env = os.environ | {"PARLOUR_STATE_DIR": str(folder)}
        subprocess.run(command, env=env, check=True, stdout=subprocess.DEVNULL)
        times[f"`parlour visits {words}`"] = (time.perf_counter() - began) * 1000
    return times | {"size of the file, MB": records.database.path.stat().st_size / 1e6}


def main() -> None:
    columns = []
    for count in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            columns.append(asyncio.run(measure(count, Path(folder))))
    print("| Milliseconds |", " | ".join(f"{count:,} visits" for count in SIZES), "|\n|---|---|---|")
    for name in columns[0]:
        print(f"| {name} |", " | ".join(f"{column[name]:,.0f}" for column in columns), "|")


if __name__ == "__main__":
    main()
