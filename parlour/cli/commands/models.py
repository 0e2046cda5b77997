"""`parlour models`: fetch and verify all that a site needs, so that it never needs the network for them."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from parlour.cli.commands.options import absolute, add_config, settings_from

if TYPE_CHECKING:
    from parlour.settings import Settings
    from pipeline.speech.models import Model, Models


def add_arguments(parser: ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument(
        "--into", type=absolute, metavar="FOLDER", help="fill a folder, to carry to a kiosk with no network"
    )


def main(args: Namespace) -> int:
    from pipeline.speech.models import Models

    settings = settings_from(args)
    folder = args.into or settings.local.models
    models = Models.filling(folder) if folder else Models(settings.cache_dir)
    for model in needed(settings, models):
        size = sum(file.stat().st_size for file in models.path(model).iterdir())
        print(f"{model.kind:11}{model.name:28}{size / 1e6:4.0f} MB", flush=True)
    print(f"The models are ready in {models.root}.")
    if args.into and args.into != settings.local.models:
        print("Copy the folder to the kiosk, and name it there as `models` under [local] in the settings.")
    return 0


def needed(settings: "Settings", models: "Models") -> "list[Model]":
    """For both modes, since the console can switch between them."""
    from parlour.site.booth import load_menu
    from pipeline.speech.hearing.recogniser import recogniser_model
    from pipeline.speech.models import EMBEDDINGS, Model
    from pipeline.speech.speaking.voice import CHARACTER_VOICES, piper_name

    own = piper_name(settings.local.voice, "")
    wanted = ("", *CHARACTER_VOICES, *(scenario.voice for scenario in load_menu(settings)))
    voices = dict.fromkeys(piper_name(voice, own) for voice in wanted)
    return [
        recogniser_model(models, settings.local.recogniser),
        EMBEDDINGS,
        *(Model("voice", name) for name in voices),
    ]
