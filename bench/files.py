"""Time and peak memory for large staff files, each in a process of its own: python -m bench.files"""

import csv
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from openpyxl.utils import get_column_letter

from policies.core.errors import OperatorError
from scenarios.desk.staff import read_staff
from tests.scenarios.desk.large_files import READ, REFUSED, workbook

MOST_MEMORY = 3 << 30


def export(columns: int) -> Iterator[list[str]]:
    """20,000 people. A third of the other columns differ for everyone, and none is empty."""
    chance = random.Random(1)
    yield ["Name", "Email", "Status", "End date", "Notes", *(f"Field {n}" for n in range(5, columns))]
    for n in range(20_000):
        end = date.today() + timedelta(days=chance.randrange(3000))
        person = [
            f"Ann Lee{n}",
            f"ann{n}@example.com",
            "Active",
            str(end),
            f"Sits at desk {n}, by the window",
        ]
        yield person + [f"Value {chance.randrange(9 if c % 3 else 10**9)}" for c in range(5, columns)]


def export_csv(path: Path, columns: int) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(export(columns))


def export_workbook(path: Path, columns: int) -> None:
    strings: dict[str, int] = {}
    rows = []
    for n, texts in enumerate(export(columns), start=1):
        cells = (
            f'<c r="{get_column_letter(c)}{n}" t="s"><v>{strings.setdefault(text, len(strings))}</v></c>'
            for c, text in enumerate(texts, start=1)
        )
        rows.append(f'<row r="{n}">{"".join(cells)}</row>')
    workbook(path, rows, top="", strings=(f"<si><t>{text}</t></si>" for text in strings))


EXPORTS = {
    "export-40.csv": lambda path: export_csv(path, 40),
    "export-90.csv": lambda path: export_csv(path, 90),
    "export-40.xlsx": lambda path: export_workbook(path, 40),
    "export-90.xlsx": lambda path: export_workbook(path, 90),
    "export-130.xlsx": lambda path: export_workbook(path, 130),
}


def measure(path: Path) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    started = time.process_time()
    try:
        result = f"read {len(read_staff(path)):,}"
    except OperatorError as error:
        result = str(error).removeprefix(f"{path}: ").split(". ")[0]
    seconds = time.process_time() - started
    # Unlike ru_maxrss, this is not inherited from the process that wrote the file.
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1000
    print(f"{path.name:26}{path.stat().st_size / 1000:8,.0f} KB{seconds:6.1f} s{peak:6.0f} MB  {result}")


def main() -> None:
    files = {name: write for name, (write, _) in REFUSED.items()} | READ | EXPORTS
    with tempfile.TemporaryDirectory() as folder:
        for name, write in files.items():
            write(path := Path(folder, name))
            subprocess.run([sys.executable, "-m", "bench.files", path], check=True)


if __name__ == "__main__":
    measure(Path(sys.argv[1])) if sys.argv[1:] else main()
