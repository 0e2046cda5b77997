"""What the benchmarks of hearing share: the recordings of real people, and the kiosk's own recogniser."""

import json
from pathlib import Path

import numpy as np
import soundfile

from parlour.settings.load import load_settings
from pipeline.speech.hearing.recogniser import Recogniser
from pipeline.speech.models import Models


def add_options(parser):
    parser.add_argument("--data", type=Path, required=True, metavar="FOLDER", help="holds audio.jsonl")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use only each Nth recording")


def recordings(args):
    """The kind, the text and the 16 kHz samples of each."""
    rows = map(json.loads, (args.data / "audio.jsonl").read_text().splitlines()[:: args.every])
    return [
        (row["kind"], row["text"], soundfile.read(args.data / row["audio"], dtype="float32")[0])
        for row in rows
    ]


def babble(readings, talkers=6):
    """A function that gives so many samples of people talking at once: other ones at each call."""
    random = np.random.default_rng(0)
    speech = np.concatenate([samples / samples.std() / 100 for samples in readings])

    def more(length):
        starts = random.integers(len(speech), size=talkers)
        return sum(speech.take(np.arange(start, start + length), mode="wrap") for start in starts)

    return more


def site_models():
    settings = load_settings()
    return Models(settings.cache_dir, settings.local.models)


def site_recogniser():
    return Recogniser(site_models(), load_settings().local.recogniser)
