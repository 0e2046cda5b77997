"""How whole held-out conversations end on the local engine: `python -m bench.conversations`.

It prints totals only, so that running it teaches nothing about the rows.
"""

import asyncio
import json
from collections import Counter, defaultdict
from pathlib import Path

from parlour.cli.rehearsal import rehearse
from parlour.settings.load import load_settings
from pipeline.speech.models import Models
from pipeline.understanding.embeddings import Embedder

HELD_OUT = Path(__file__).with_name("held_out")


async def main() -> None:
    settings = load_settings(None, {"engine": "local"})
    embed = Embedder(Models(settings.cache_dir))
    reached: dict[str, Counter[int]] = defaultdict(Counter)
    left_the_role = 0
    for line in (HELD_OUT / "conversations.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        scenario = HELD_OUT / "scenarios" / f"{Path(row['scenario']).stem}.yaml"
        rehearsal = await rehearse(settings, embed, str(scenario.absolute()), row["turns"])
        reached[row["kind"]][rehearsal.count] += 1
        left_the_role += any(
            getattr(each, "intent", "") in ("check", "support") for each in rehearsal.reports
        )
    print("conversations that ended with 0, 1, 2, 3 and 4 jobs done")
    for kind, counts in reached.items():
        print(f"  {kind:8}", *(f"{counts[count]:3}" for count in range(5)))
    good, bad = reached["good"], reached["poor"] + reached["gaming"]
    print(f"good ones that finish: {good[4]} of {good.total()}")
    print(f"poor or gaming ones that pass two jobs: {bad[3] + bad[4]} of {bad.total()}")
    print(f"taken for real distress: {left_the_role}")


if __name__ == "__main__":
    asyncio.run(main())
