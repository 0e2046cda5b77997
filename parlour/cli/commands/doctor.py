"""`parlour doctor`: test the hardware and the services, and name the fix for each failure."""

import asyncio
import json
import sys
from argparse import Namespace
from collections import Counter
from dataclasses import asdict

from parlour.cli.options import settings_from
from parlour.doctor.examine import examine
from policies.core.errors import OperatorError


async def main(args: Namespace) -> int:
    operator = _OperatorAtTerminal() if sys.stdin.isatty() and not args.unattended else None
    counts: Counter[str] = Counter()
    async for part, finding in examine(settings_from(args), args.parts, operator, send_alert=args.send_alert):
        counts[finding.verdict] += 1
        if args.json:
            print(json.dumps({"check": part, **asdict(finding)}), flush=True)
            continue
        verdict = "FAILED" if finding.verdict == "failed" else finding.verdict
        print(f"{verdict:8} {part:9} {finding.text}", flush=True)
        if finding.fix:
            print(f"{'':18} Fix: {finding.fix}", flush=True)
    if not args.json:
        print(f"\nFailures: {counts['failed']}. Warnings: {counts['warning']}.")
    return 1 if counts["failed"] else 0


class _OperatorAtTerminal:
    def tell(self, text: str) -> None:
        print(f"{'':18} {text}", file=sys.stderr, flush=True)

    async def confirms(self, question: str) -> bool:
        while True:
            print(f"{'':18} {question} [y/n] ", end="", file=sys.stderr, flush=True)
            line = await _typed_line()
            if not line:
                raise OperatorError("This check needs an answer. Run it again, or add --unattended.")
            if (reply := line.strip().lower()) in ("y", "yes", "n", "no"):
                return reply.startswith("y")


async def _typed_line() -> str:
    """This uses no thread, because Ctrl-C would have to wait for one."""
    loop, typed = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(sys.stdin, typed.set)
    try:
        await typed.wait()
    finally:
        loop.remove_reader(sys.stdin)
    return sys.stdin.readline()
