"""How alike two names sound, when one of them was spelled by a speech recogniser."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, product

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

VOWELS = "aeiou"

# These are applied in order. A capital stands for one sound that takes two letters.
_SPELLINGS = [
    (re.compile(spelling, re.MULTILINE), sound)
    for spelling, sound in [
        (r"^mc", "mak"),
        (r"^[kg]n", "n"),
        (r"^wr", "r"),
        (r"^x", "sh"),
        (r"^thom", "tom"),
        (r"^geo(?=[fr])", "jo"),
        (r"(?<=[^aeiouy\n])re$", "er"),
        (r"e?aux?$", "o"),
        (r"eigh$", "i"),
        (r"(?<=[iu])gh(?![aeiou])", ""),
        (r"ph", "f"),
        (r"ch(?=[rl])|(?<=mi)ch(?=ae)|(?<=ni)ch(?=ol)|ck|qu?", "k"),
        (r"t?sch|t?ch|sh|sz|cz", "S"),
        (r"t?th", "T"),
        (r"c(?=[eiy])|t?z", "s"),
        (r"c", "k"),
        (r"x", "ks"),
        (r"dg|dj|g(?=e$)", "j"),
        (r"(?<=\w)h(?![aeiouy])|(?<=[^aeiouy\n])h", ""),
        (r"dt$", "t"),
        (r"(?<=\w\w[^aeiouy\n])e$", ""),
        (r"[ao][uw](?![aeiou])", "o"),
        (r"e[ae]|ie|[ei]y$|y", "i"),
        (r"oo|[eu]w$", "u"),
        (r"(\w)\1+", r"\1"),
    ]
]
# Sounds that a recogniser takes for one another, by the cost of the mistake.
_CONFUSIONS = {
    0.2: "ei ou ae ao",
    0.35: "aeiou pb td kg fv sS tT mn vw wu jS",
    0.55: "bv gj ji jh sT fT dT fp wo sj",
    0.75: "ptk bdg lr lw lo lu ln rw kh fh dj tS ts mb nd ks kS",
}
_NEIGHBOURS = str.maketrans("eioubdTgvwmSj", "aaaapttkffnss")


def sounds(words: Sequence[str]) -> list[str]:
    """Respell squashed words by sound, so that Smyth is Smith. Many at once is much quicker."""
    text = "\n".join(words)
    for spelling, sound in _SPELLINGS:
        text = spelling.sub(sound, text)
    return text.split("\n") if words else []


def _change_costs() -> dict[str, dict[str, float]]:
    costs: dict[str, dict[str, float]] = defaultdict(dict)
    for cost, groups in _CONFUSIONS.items():
        for group in groups.split():
            for one, other in product(group, repeat=2):
                costs[one].setdefault(other, cost if one != other else 0)
    return dict(costs)


_CHANGE = _change_costs()


def weights(sound: str) -> list[float]:
    """How plainly each sound of a word is heard, which is the cost of losing it or of making it up."""
    found = []
    for before, letter, after in zip(f" {sound}", sound, f"{sound[1:]} ", strict=False):
        faint = letter == before or letter == "h" or (letter == "r" and after not in VOWELS)
        faint = faint or letter + after == "a "
        found.append(0.3 if faint else 0.55 if letter in VOWELS or letter == "w" else 1)
    return found


def distances(
    name: str, name_weights: Sequence[float], heard: str, heard_weights: Sequence[float]
) -> list[float]:
    """The cost of hearing `name` as each beginning of `heard`, from none of it to all."""
    row = [0, *accumulate(heard_weights)]
    for letter, lost in zip(name, name_weights, strict=True):
        changes = _CHANGE.get(letter) or {letter: 0}
        above, row = row, [row[0] + lost]
        for at, other in enumerate(heard):
            row.append(
                min(above[at] + changes.get(other, 1.1), above[at + 1] + lost, row[at] + heard_weights[at])
            )
    return row


def likeness(name: str, heard: str) -> float:
    """How alike two names sound, up to 1. Both must have been respelled by `sounds`."""
    ours, theirs = weights(name), weights(heard)
    return 1 - distances(name, ours, heard, theirs)[-1] / max(sum(ours), sum(theirs), 1)


@lru_cache(256)  # A turn is looked up several times.
def likeness_in_halves(first: str, last: str, heard: str) -> tuple[float, float, float]:
    """The likeness of the whole name, the first name and the surname, wherever `heard` is best cut in two."""
    ours, ours_last, theirs = weights(first), weights(last), weights(heard)
    fronts = distances(first, ours, heard, theirs)
    backs = distances(last[::-1], ours_last[::-1], heard[::-1], theirs[::-1])[::-1]
    cut = min(range(len(heard) + 1), key=lambda at: fronts[at] + backs[at])
    front, back = max(sum(ours), sum(theirs[:cut]), 1), max(sum(ours_last), sum(theirs[cut:]), 1)
    return 1 - (fronts[cut] + backs[cut]) / (front + back), 1 - fronts[cut] / front, 1 - backs[cut] / back


def _outlines(said: Sequence[str]) -> list[str]:
    """A coarser spelling, in which sounds that are often confused are the same letter."""
    text = re.sub(r"h|r(?![aeiou])", "", "\n".join(said)).translate(_NEIGHBOURS)
    return re.sub(r"(\w)\1+", r"\1", text).split("\n") if said else []


class Shortlist:
    """Picks, out of thousands of sounds, the few that are worth weighing one by one."""

    def __init__(self, known: Sequence[str]) -> None:
        self._ways = known, _outlines(known)

    def nearest(self, heard: Sequence[str], count: int) -> list[tuple[int, int]]:
        """Pairs of a place in `heard` and a place in the known sounds."""
        rough = sum(
            cdist(theirs, ours, scorer=Indel.normalized_similarity, dtype=np.float32)
            for theirs, ours in zip((heard, _outlines(heard)), self._ways, strict=True)
        )
        flat = np.ravel(rough)
        best = np.argpartition(-flat, count)[:count] if len(flat) > count else range(len(flat))
        return sorted(divmod(int(place), len(self._ways[0])) for place in best)
