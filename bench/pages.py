"""How long each page takes at a large site, and how long it holds up the loop that also carries the audio.

The hold-up is the slowest answer to /health, asked for over and over while the page is being made.
"""

import itertools
import random
import sqlite3
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from parlour.records import schema, visits
from parlour.site.folder import write_site
from tests.rigs.pages import Client, Served

STAFF, ANSWERS, VISITS = 5_000, 1_000, 100_000
RUNS = 3
VIEWS = (
    *("", "/visits", "/visits?page=2000", "/visits/v500", "/visits/unanswered", "/practice", "/health"),
    *("/setup", "/setup/finish", "/directory", "/directory?search=mar", "/answers", "/hours", "/scenarios"),
)
SYLLABLES = ("mar", "ka", "len", "to", "ri", "son", "bel", "da", "vin", "go", "ash", "ne", "pol")
WORDS = ["".join(parts) for parts in itertools.product(SYLLABLES, repeat=3)]


def fill(served: Served) -> None:
    pick = random.Random(1).choice
    write_site(served.site)
    names = (f"{pick(WORDS)} {pick(WORDS)}".title() for _ in range(STAFF))
    staff = (f"{name},Team {n % 40},{n}@example.com" for n, name in enumerate(names))
    (served.site / "staff.csv").write_text("\n".join(["Name,Department,Email", *staff]))
    answers = (f"Where is the {word} room?,It is behind door {n}." for n, word in enumerate(WORDS[:ANSWERS]))
    (served.site / "answers.csv").write_text("\n".join(["Question,Answer", *answers]))
    served.state.mkdir()
    with closing(sqlite3.connect(served.state / "records.db")) as database:
        schema.migrate(database)
        with database:
            for n in range(VISITS):
                practice = n % 2
                trail = [
                    visits.TrailStep("decision", "not transferred", "the reply was a question", "Is she in?")
                ] * 5
                if n % 10 == 0:
                    trail.append(
                        visits.TrailStep("unanswered", "not answered", "", f"Do you sell {pick(WORDS)}?")
                    )
                visit = visits.StoredVisit(
                    id=f"v{n}",
                    day=str(date.today() - timedelta(days=n % 25)),
                    time="" if practice else f"{n % 24:02}:00:00",
                    mode="practice" if practice else "reception",
                    engine="local",
                    source="voice",
                    summary="not transferred",
                    scenario=f"Scenario {n % 7}" if practice else "",
                    live=n % 5 if practice else None,
                    disagrees=n % 22 == 1,
                    trail=trail,
                )
                visits.insert(database, visit)


def report(name, work, served: Served, runs: int = RUNS) -> None:
    seconds, hold_ups = [], []
    for _ in range(runs):
        with ThreadPoolExecutor(1) as thread:
            job, slowest = thread.submit(timed, work), 0.0
            while not job.done():
                slowest = max(slowest, timed(lambda: Client(served.url).get("/health"), statuses=(200, 503)))
                time.sleep(0.005)
        seconds.append(job.result())
        hold_ups.append(slowest)
    print(
        f"{name:32}{statistics.median(seconds) * 1000:8.0f}{statistics.median(hold_ups) * 1000:12.0f}",
        flush=True,
    )


def timed(request, statuses=(200, 303)) -> float:
    began = time.perf_counter()
    assert (status := request().status) in statuses, status
    return time.perf_counter() - began


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        served = Served(Path(folder), "--config", Path(folder, "site"))
        fill(served)
        with served:
            operator = Client(served.url).sign_in(served.password)
            staff = (served.site / "staff.csv").read_bytes()
            print(f"{STAFF:,} staff, {ANSWERS:,} answers, {VISITS:,} visits. Medians of {RUNS}.")
            print(f"{'':32}{'ms':>8}{'hold-up ms':>12}")
            for path in ("/", *(f"/console{view}" for view in VIEWS)):
                report(path, lambda path=path: operator.get(path), served)
            report("upload the staff", lambda: operator.upload("staff.csv", staff), served)
            answer = {"question": "Is there a gym?", "answer": "No."}
            report("save an answer", lambda: operator.post("/console/answers", answer), served)
            report("export the visits (once)", lambda: operator.get("/console/visits.csv"), served, runs=1)


if __name__ == "__main__":
    main()
