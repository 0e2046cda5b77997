"""`parlour rehearse`: play the example conversations, and report where the booth differs from them."""

from argparse import Namespace

from parlour.cli.options import settings_from
from parlour.cli.rehearsal import Rehearsal, rehearse
from parlour.site.booth import load_menu
from parlour.site.models import model_store
from pipeline.understanding.embeddings import Embedder
from policies.core.errors import OperatorError
from policies.core.reports import LineSaid, ProgressMade, TurnHeard


async def main(args: Namespace) -> int:
    settings = settings_from(args)
    # The examples expect their own scenario's difficulty.
    practice = settings.practice.model_copy(update={"difficulty": None})
    settings = settings.model_copy(update={"practice": practice})
    menu = load_menu(settings)
    if not any(scenario.conversations for scenario in menu):
        raise OperatorError("There is nothing to rehearse. Add `conversations`, as in docs/scenarios.md.")
    embed = Embedder(model_store(settings))
    played = differing = 0
    for scenario in menu:
        if not scenario.conversations:
            print(f"{scenario.name}: no example conversations")
        for kind, turns in scenario.conversations.items():
            says = [turn.says for turn in turns]
            rehearsal = await rehearse(settings, embed, practice.scenario or scenario.name, says)
            differences = list(rehearsal.differences(turns))
            print(f"{scenario.name}, {kind}: {'differs' if differences else 'as expected'}", flush=True)
            for line in (*(_script(rehearsal, scenario.character) if args.show else ()), *differences):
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
