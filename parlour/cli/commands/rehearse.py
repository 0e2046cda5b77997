"""`parlour rehearse`: play the example conversations, and report where the booth differs from them."""

import asyncio
from argparse import ArgumentParser, Namespace

from parlour.cli.commands.options import add_config, add_engine, name_or_file, settings_from
from parlour.cli.rehearsal import Rehearsal, rehearse
from parlour.settings import Settings
from parlour.site.booth import load_menu
from pipeline.speech.models import Models
from pipeline.understanding.embeddings import Embedder
from policies.core.errors import OperatorError
from policies.core.reports import LineSaid, ProgressMade, TurnHeard


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "scenario",
        nargs="?",
        type=name_or_file,
        metavar="SCENARIO",
        help="a name or a file; the menu if none",
    )
    add_config(parser)
    add_engine(parser)
    parser.add_argument("--show", action="store_true", help="print each conversation in full")


def main(args: Namespace) -> int:
    return asyncio.run(_rehearse_all(settings_from(args), show=args.show))


async def _rehearse_all(settings: Settings, *, show: bool) -> int:
    # The examples expect their own scenario's difficulty.
    practice = settings.practice.model_copy(update={"difficulty": None})
    settings = settings.model_copy(update={"practice": practice})
    menu = load_menu(settings)
    if not any(scenario.conversations for scenario in menu):
        raise OperatorError("There is nothing to rehearse. Add `conversations`, as in docs/scenarios.md.")
    embed = Embedder(Models(settings.cache_dir, settings.local.models))
    played = differing = 0
    for scenario in menu:
        if not scenario.conversations:
            print(f"{scenario.name}: no example conversations")
        for kind, turns in scenario.conversations.items():
            says = [turn.says for turn in turns]
            rehearsal = await rehearse(settings, embed, practice.scenario or scenario.name, says)
            differences = list(rehearsal.differences(turns))
            print(f"{scenario.name}, {kind}: {'differs' if differences else 'as expected'}", flush=True)
            for line in (*(_script(rehearsal, scenario.character) if show else ()), *differences):
                print(f"  {line}")
            played, differing = played + 1, differing + bool(differences)
    print(f"{played - differing} of {played} conversations went as expected.")
    return int(bool(differing))


def _script(rehearsal: Rehearsal, character: str) -> list[str]:
    lines = []
    for report in rehearsal.reports:
        match report:
            case TurnHeard(text):
                lines.append(f"Learner: {text}")
            case LineSaid(text, in_role=True):
                lines.append(f"{character}: {text}")
            case ProgressMade(jobs, by=judge) if jobs:
                lines.append(f"  [job {jobs}, by the {judge} judge]")
    return lines
