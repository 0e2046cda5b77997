"""Where a site keeps its models, and which of them it needs."""

import logging
from collections.abc import Callable

from parlour.settings import Settings
from pipeline.speech.models import EMBEDDINGS, Model, Models

log = logging.getLogger(__name__)


def model_store(settings: Settings, problem: Callable[[str], None] = log.warning) -> Models:
    return Models(settings.cache_dir, settings.local.models, problem=problem)


def needed_models(settings: Settings, store: Models) -> list[Model]:
    """The models of both modes, since the console can switch between them."""
    # These are slow to import, and most commands want only the store.
    from parlour.site.booth import load_menu
    from pipeline.speech.hearing.recogniser import recogniser_model
    from pipeline.speech.speaking.voice import CHARACTER_VOICES, piper_name

    own = piper_name(settings.local.voice, "")
    wanted = ("", *CHARACTER_VOICES, *(scenario.voice for scenario in load_menu(settings)))
    voices = [Model("voice", name) for name in dict.fromkeys(piper_name(voice, own) for voice in wanted)]
    return [recogniser_model(store, settings.local.recogniser), EMBEDDINGS, *voices]
