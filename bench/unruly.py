"""Seeded visits with a misbehaving realtime model: python -m bench.unruly [VISITS IN EACH MODE]"""

import logging
import sys

from parlour.settings.load import load_settings
from pipeline.speech.models import Models
from pipeline.understanding.embeddings import Embedder
from tests.rigs.realtime_crowd import crowd
from tests.rigs.virtual_time import run_in_virtual_time

SHOWN = ("offer", "transfer", "progress", "corrections", "engine")


def main(visits: int) -> None:
    embed = Embedder(Models(load_settings().cache_dir))
    for mode in ("reception", "practice"):
        tally = run_in_virtual_time(crowd(mode, range(visits), embed))
        counts = ", ".join(f"{name} {tally[name]}" for name in SHOWN if tally[name])
        print(f"{mode}: {visits} visits broke no rule ({counts})", flush=True)


if __name__ == "__main__":
    logging.disable(logging.WARNING)  # each fallback is reported to the operator
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
