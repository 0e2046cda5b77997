"""How well names are blanked in a practice, and at what cost to quotes: `python -m bench.anonymity`."""

import json
import re
from pathlib import Path

from parlour.records.anonymity import without_names

HELD_OUT = Path(__file__).parent / "held_out"


def read(name: str) -> list[dict[str, str]]:
    return [json.loads(line) for line in (HELD_OUT / name).read_text("utf-8").splitlines()]


def keeps_name(line: dict[str, str]) -> bool:
    blanked = without_names(line["text"])
    return any(re.search(rf"\b{re.escape(word)}\b", blanked) for word in line["name"].split())


def main() -> None:
    openings = read("introductions.jsonl")
    named = [line for line in openings if line["name"]]
    print(f"Part of the name is left in {sum(map(keeps_name, named))} of {len(named)} introductions")
    nameless = [line for line in openings if not line["name"]]
    for kind, lines in (("openings with no name", nameless), ("ordinary turns", read("turns.jsonl"))):
        touched = sum(without_names(line["text"]) != line["text"] for line in lines)
        print(f"Something is blanked in {touched} of {len(lines)} {kind}")


if __name__ == "__main__":
    main()
