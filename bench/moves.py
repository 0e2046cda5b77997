"""How well and how fast the four jobs are judged: `python -m bench.moves [TURNS]`.

TURNS holds JSON lines with `previous`, `text` and `moves`; by default they are the held-out turns.
Only totals are printed, so that running this teaches nothing about any one turn.
"""

import argparse
import json
import time
from pathlib import Path

from parlour.settings.load import load_settings
from pipeline.speech.models import Models
from pipeline.understanding.embeddings import Embedder
from pipeline.understanding.moves.weights import load_judge
from training.moves.scoring import summary
from training.moves.speech import unpunctuated


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("turns", type=Path, nargs="?", default=Path(__file__).parent / "held_out/turns.jsonl")
    rows = [json.loads(line) for line in parser.parse_args().turns.read_text(encoding="utf-8").splitlines()]
    for name, roughen in (("As written", str), ("Unpunctuated", unpunctuated)):
        judge = load_judge(Embedder(Models(load_settings().cache_dir)))  # afresh, so that nothing is cached
        judge.moves("", "Loading the model is not timed.")
        results, seconds = [], []
        for row in rows:
            text = roughen(row["text"])
            started = time.process_time()
            found = judge.moves(row["previous"], text)
            seconds.append(time.process_time() - started)
            results.append((text, set(row["moves"]), set(found)))
        seconds.sort()
        median, slow = (seconds[int(len(seconds) * share)] * 1000 for share in (0.5, 0.99))
        print(f"{name}, {len(rows)} turns: {summary(results)}")
        print(f"  CPU time: median {median:.1f} ms, 99th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
