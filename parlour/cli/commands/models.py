"""`parlour models`: fetch and verify all that a site needs, so that it never needs the network for them."""

from argparse import Namespace

from parlour.cli.options import settings_from
from parlour.site.models import needed_models
from pipeline.speech.models import Models


def main(args: Namespace) -> None:
    settings = settings_from(args)
    folder = args.into or settings.local.models
    models = Models.filling(folder) if folder else Models(settings.cache_dir)
    for model in needed_models(settings, models):
        size = sum(file.stat().st_size for file in models.path(model).iterdir())
        print(f"{model.kind:11}{model.name:28}{size / 1e6:4.0f} MB", flush=True)
    print(f"The models are ready in {models.root}.")
    if args.into and args.into != settings.local.models:
        print("Copy the folder to the kiosk, and name it there as `models` under [local] in the settings.")
