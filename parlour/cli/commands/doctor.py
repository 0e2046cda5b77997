"""parlour doctor: test the hardware and the services, and name the fix for each failure."""

import asyncio
import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from dataclasses import asdict

from parlour.cli.commands.options import add_config, settings_from
from policies.core.errors import OperatorError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("parts", nargs="*", metavar="CHECK", help="only these, such as: sound lights alerts")
    add_config(parser)
    parser.add_argument("--unattended", action="store_true", help="leave out what needs a person")
    parser.add_argument("--send-alert", action="store_true", help="send a test alert without asking")
    parser.add_argument("--json", action="store_true", help="print one JSON line for each finding")


def main(args: Namespace) -> int:
    return asyncio.run(_run(args))


async def _run(args: Namespace) -> int:
    from parlour.doctor.examine import examine

    helper = _AtTheTerminal() if sys.stdin.isatty() and not args.unattended else None
    counts: Counter[str] = Counter()
    async for part, finding in examine(settings_from(args), args.parts, helper, send_alert=args.send_alert):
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


class _AtTheTerminal:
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
    """Without a thread, which Ctrl-C would have to wait for."""
    loop, typed = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(sys.stdin, typed.set)
    try:
        await typed.wait()
    finally:
        loop.remove_reader(sys.stdin)
    return sys.stdin.readline()
