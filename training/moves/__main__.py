"""Train the judge of the four jobs, save its weights, and score it on the development turns."""

from parlour.settings.load import load_settings
from pipeline.speech.models import Models
from pipeline.understanding.embeddings import Embedder
from pipeline.understanding.moves.weights import load_judge, save_weights
from training.moves.examples import HERE, read_exchanges
from training.moves.fitting import fit
from training.moves.scoring import outcomes, summary
from training.moves.speech import unpunctuated

embed = Embedder(Models(load_settings().cache_dir))
save_weights(fit(read_exchanges((HERE / "turns").glob("*.txt")), embed))
for path in sorted((HERE / "development").glob("*.txt")):
    for name, roughen in (("as written", str), ("unpunctuated", unpunctuated)):
        results = list(outcomes(load_judge(embed), read_exchanges([path]), roughen))
        print(f"{path.stem}, {name}: {summary(results)}")
