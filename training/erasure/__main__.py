"""Learn to tell a request to erase, and save the weights."""

from random import Random

import numpy as np

from parlour.settings.load import load_settings
from pipeline.speech.models import Models
from pipeline.understanding.booth.erasure import form, gist, save_weights
from pipeline.understanding.embeddings import Embedder
from scenarios.languages.load import load_languages
from training.erasure.examples import framed, ordinary, written
from training.moves.regression import kernel_ridge

embed = Embedder(Models(load_settings().cache_dir))
english = load_languages().get("en")
# Of two examples with the same words, the written one stands.
scores = {english.words(text): score for text, score in (*framed(Random(1)), *ordinary(), *written())}
vectors = np.array([gist(words, embed) for words in scores])
save_weights(kernel_ridge(list(map(form, scores)), vectors, [[score] for score in scores.values()]))
print(f"Learned from {len(scores)} examples.")
