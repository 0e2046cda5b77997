"""How well and how fast a request to erase is told from the role-play: `python -m bench.erasure [LINES]`.

LINES holds JSON lines with `kind` and `text`; by default they are the held-out lines and turns.
Only totals are printed, so that running this teaches nothing about any one line.
"""

import argparse
import json
import time
from collections import Counter, defaultdict
from pathlib import Path

from parlour.settings.load import load_settings
from pipeline.speech.models import Models
from pipeline.understanding.booth.erasure import load_erasure_watch
from pipeline.understanding.embeddings import Embedder

HELD_OUT = Path(__file__).parent / "held_out"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "lines", type=Path, nargs="*", default=[HELD_OUT / "erasure.jsonl", HELD_OUT / "turns.jsonl"]
    )
    lines = [line for path in parser.parse_args().lines for line in path.read_text("utf-8").splitlines()]
    embed = Embedder(Models(load_settings().cache_dir))
    embed(["Loading the embedder is not timed."])
    started = time.process_time()
    watch = load_erasure_watch(embed)
    loading = time.process_time() - started
    levels, seconds = defaultdict(Counter), []
    for row in map(json.loads, lines):
        started = time.process_time()
        levels[row.get("kind", "ordinary turn")][watch.level(row["text"])] += 1
        seconds.append(time.process_time() - started)
    for kind, count in levels.items():
        print(f"{kind}: of {count.total()}, {count['clear']} erased and {count['unsure']} asked about")
    seconds.sort()
    median, slow = (seconds[int(len(seconds) * share)] * 1000 for share in (0.5, 0.99))
    print(f"CPU time: median {median:.1f} ms, 99th percentile {slow:.1f} ms; {loading * 1000:.0f} ms to load")


if __name__ == "__main__":
    main()
