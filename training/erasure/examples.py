"""The model-written, model-labelled examples, each with the score that it should get.

requests.txt asks the booth to erase, doubtful.txt may or may not, and others.txt only looks as if it did.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

import yaml

from training.moves import examples as moves
from training.moves.speech import disfluent

HERE = Path(__file__).parent
SCORES = {"requests": 1.0, "doubtful": 0.6, "others": 0.0}
FILLINGS = 60  # of each frame
HESITANT = 0.25  # the share of filled frames that are roughened as speech is

Example = tuple[str, float]


def written() -> Iterator[Example]:
    for kind, score in SCORES.items():
        for line in (HERE / f"{kind}.txt").read_text(encoding="utf-8").splitlines():
            yield line, score


def framed(random: Random) -> Iterator[Example]:
    lists = yaml.load((HERE / "frames.yaml").read_bytes(), yaml.BaseLoader)  # to which "no" is a word

    def fill(frame: str) -> str:
        return re.sub(r"{(.+?)}", lambda blank: fill(random.choice(lists[blank[1]])), frame)

    for kind in ("requests", "others"):
        for frame in lists[kind] * FILLINGS:
            text = fill(frame)
            yield disfluent(text, random) if random.random() < HESITANT else text, SCORES[kind]


def ordinary() -> Iterator[Example]:
    """In-role turns, those that the judge of the four jobs learns from."""
    for exchange in moves.read_exchanges((moves.HERE / "turns").glob("*.txt")):
        for reply in exchange.replies:
            yield " ".join(part.text for part in reply), SCORES["others"]
