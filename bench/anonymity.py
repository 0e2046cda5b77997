"""How well names are blanked in a practice, and at what cost to quotes: `python -m bench.anonymity`."""

import json
import re
from itertools import cycle
from pathlib import Path

from parlour.records.anonymity import without_names

HERE = Path(__file__).parent
INTRODUCTIONS = (
    "Hi, I'm {} and I hear you.",
    "Good morning, my name's {}, what happened?",
    "This is {} speaking.",
    "It's {} here, I'm so sorry.",
    "{} speaking, how can I help?",
    "Hello, {} here.",
    "I am {} from customer services.",
    "You can call me {}.",
    "If it happens again, ask for {} at the desk.",
    "Im {} I look after this ward",
    "Sorry, I should have said, I'm the shift lead, {}.",
)


def names() -> list[str]:
    """Every first name, alone and with a surname."""
    lines = [line for line in (HERE / "names.txt").read_text("utf-8").splitlines() if "#" not in line]
    lists = [[part.split() for part in line.split("|")] for line in lines]
    pairs = [pair for firsts, surnames in lists for pair in zip(firsts, cycle(surnames))]
    return [name for first, surname in pairs for name in (first, f"{first} {surname}")]


def main() -> None:
    turns = [
        json.loads(line)["text"] for line in (HERE / "held_out/turns.jsonl").read_text("utf-8").splitlines()
    ]
    cases = [(name, frame.format(name)) for name in names() for frame in INTRODUCTIONS]
    for style, write in (("As written", str), ("Lower case", str.lower), ("Upper case", str.upper)):
        leaks = sum(
            any(
                re.search(rf"\b{re.escape(word)}\b", without_names(write(text)))
                for word in write(name).split()
            )
            for name, text in cases
        )
        touched = sum(without_names(write(turn)) != write(turn) for turn in turns)
        print(f"{style}: part of the name is left in {leaks} of {len(cases)} introductions;", end=" ")
        print(f"something is blanked in {touched} of {len(turns)} turns")


if __name__ == "__main__":
    main()
