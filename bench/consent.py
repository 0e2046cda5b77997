"""How well and how fast typed replies are judged: `python -m bench.consent --data FOLDER`.

A hash of its text holds one row in eight out. The rules were written without sight of those rows.
"""

import argparse
import json
import re
import time
import zlib
from collections import Counter, defaultdict
from pathlib import Path

from pipeline.understanding.assent import judge
from scenarios.languages.load import load_languages


def report(title: str, rows: list[dict[str, str]]) -> None:
    languages = load_languages()
    verdicts: dict[str, Counter[str]] = defaultdict(Counter)
    seconds = []
    for row in rows:
        started = time.process_time()
        verdict = judge(row["text"], languages, lang=row["lang"]).verdict
        seconds.append(time.process_time() - started)
        verdicts[row["label"]][verdict] += 1
    print(f"\n{title}")
    wrong = sum(counts["yes"] for label, counts in verdicts.items() if label != "yes")
    others = len(rows) - verdicts["yes"].total()
    print(f"  taken as yes, wrongly  {wrong}/{others}  {wrong / others:.2%}")
    for label in ("yes", "no", "question", "goodbye"):
        if total := verdicts[label].total():
            print(f"  {label:22} {verdicts[label][label]}/{total}  {verdicts[label][label] / total:.1%}")
    seconds.sort()
    median, slow = (seconds[int(len(seconds) * share)] * 1000 for share in (0.5, 0.99))
    print(f"  CPU time: median {median:.2f} ms, 99th percentile {slow:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds consent.jsonl")
    lines = (parser.parse_args().data / "consent.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [json.loads(line) for line in lines]
    tuning = [row for row in rows if zlib.crc32(row["text"].encode()) % 8 != 7]
    held_out = [row for row in rows if zlib.crc32(row["text"].encode()) % 8 == 7]
    english = [row for row in held_out if row["lang"] == "en"]
    report("English, tuning part", [row for row in tuning if row["lang"] == "en"])
    report("English, held-out part", english)
    bare = [row | {"text": re.sub(r"[^\w']+", " ", row["text"]).lower()} for row in english]
    report("English, held-out part, without punctuation", bare)
    report("Other languages, held-out part", [row for row in held_out if row["lang"] != "en"])


if __name__ == "__main__":
    main()
