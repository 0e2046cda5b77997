"""`parlour directory FILE`: show the people read from a staff file."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence

from pipeline.understanding.directory.search import Directory
from policies.core.people import Person
from scenarios.desk.staff import read_staff_file

WIDEST = 100  # Without a limit, one very long cell would pad every row.


def main(args: Namespace) -> None:
    staff = read_staff_file(args.file)
    people = staff.people
    if args.find is not None:
        people = Directory(people).find(args.find)
    if args.json:
        for person in people:
            print(json.dumps(vars(person), ensure_ascii=False))
    else:
        _print_table(people)
    sys.stdout.flush()  # The notes must come last, where they are seen.
    if staff.left_out:
        print(f"Left out as inactive or gone: {staff.left_out}.", file=sys.stderr)
    for warning in staff.warnings:
        print(f"Note: {args.file}: {warning}", file=sys.stderr)


def _print_table(people: Sequence[Person]) -> None:
    columns = []
    for field in vars(people[0]) if people else ():
        cells = [_shown(getattr(person, field)) for person in people]
        if any(cells):
            width = min(max(map(len, (field, *cells))), WIDEST)
            columns.append([cell.ljust(width) for cell in (field.capitalize(), *cells)])
    for row in zip(*columns, strict=True):
        print("  ".join(row).rstrip())
    print("1 person." if len(people) == 1 else f"{len(people):,} people.")


def _shown(value: str | bool | tuple[str, ...]) -> str:
    if isinstance(value, bool):
        return "yes" if value else ""
    return value if isinstance(value, str) else "; ".join(value)
