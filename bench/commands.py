"""Whole commands, from start to exit, on the starter site and on one with 5,000 staff and 1,000 answers."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.pages import fill
from parlour.site.folder import write_site
from tests.rigs.pages import Served

RUNS = 3
VISIT = "Is there a lift?\nI have come to see Maria Lopez\nno\ngoodbye\n"
PRACTICE = "I'm sorry, that sounds hard. What happened?\nSo nobody came back to you.\nstop\n"
REPLY = json.dumps({"previous": "It is late again.", "text": "Yes, I see. When was it due?"}) + "\n"


def seconds(site, words, stdin):
    command = [sys.executable, "-m", "parlour", *words.split()]
    with tempfile.TemporaryDirectory() as state:
        env = os.environ | {"PARLOUR_CONFIG": str(site), "PARLOUR_STATE_DIR": state, "OPENAI_API_KEY": ""}
        began = time.monotonic()
        subprocess.run(command, input=stdin, text=True, capture_output=True, cwd=site, env=env, check=False)
        return time.monotonic() - began


def main():
    with tempfile.TemporaryDirectory() as folder:
        small, large = write_site(Path(folder, "small")).parent, Served(Path(folder))
        fill(large)
        print("| Command | Small | Large |\n|---|---|---|")
        for words, *inputs in (
            ("--help", "", ""),
            ("check", "", ""),
            ("directory staff.csv", "", ""),
            ("chat", VISIT, VISIT),
            ("chat --scenario parent", PRACTICE, PRACTICE),
            ("judge consent", REPLY * 100, REPLY * 1000),
            ("judge moves", REPLY * 100, REPLY * 1000),
            ("rehearse parent", "", ""),
        ):
            medians = [
                statistics.median(seconds(site, words, stdin) for _ in range(RUNS))
                for site, stdin in zip((small, large.site), inputs, strict=True)
            ]
            print(f"| `{words}` | {medians[0]:.2f} s | {medians[1]:.2f} s |")


main()
