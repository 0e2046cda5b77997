"""Which role-play on the menu a learner's words point to."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from pipeline.understanding.booth.questions import nearness
from pipeline.understanding.vectors import Embed
from policies.practice.readings import Choice
from policies.practice.scenario import Scenario
from scenarios.languages.english.word_lists import GRAMMAR, NUMBERS, word_set
from scenarios.languages.tokens import split_words

SAME_WORD = 77  # At this likeness, "principle" counts as "principal".
MISHEARD = 58  # At this one, "Castamour" may be "customer".
LIKELY = 0.2  # A meaning this similar is worth a suggestion.
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_ANY = word_set("any anything whichever whatever surprise choose pick")
_FRAME = GRAMMAR | word_set("one like want try practise practice conversation talk speak number lets go")


def read_choice(text: str, menu: Sequence[Scenario], embed: Embed) -> Choice:
    words = [word.casefold() for word in split_words(text.replace("H.R", "HR"))]
    named, numbered = _named(words, menu), _numbered(words, len(menu))
    return Choice(named, numbered, _guess(text, menu, embed) if named is None and numbered is None else None)


def _guess(text: str, menu: Sequence[Scenario], embed: Embed) -> int | None:
    spellings = [fuzz.ratio(text.casefold().strip(".?!"), each.name) for each in menu]
    if max(spellings) >= MISHEARD:
        return spellings.index(max(spellings))
    abouts = [(each.title, each.briefing, each.opening) for each in menu]
    fits = [sum(nearness(text, [part], embed) for part in about) / len(about) for about in abouts]
    return fits.index(max(fits)) if max(fits) >= LIKELY else None


def _named(words: Sequence[str], menu: Sequence[Scenario]) -> int | None:
    """The one scenario whose name and title share most words with what was said."""
    said = [word for word in words if word.replace("'", "") not in _FRAME]

    def shared(label: str) -> int:
        own = split_words(label.replace("_", " ").casefold())
        return sum(any(fuzz.ratio(word, other) >= SAME_WORD for other in own) for word in said)

    scores = [shared(f"{each.title} {each.character}") + shared(each.name) for each in menu]
    best = max(scores)
    return scores.index(best) if best and scores.count(best) == 1 and "not" not in words else None


def _numbered(words: Sequence[str], length: int) -> int | None:
    if "last" in words:
        return length - 1
    rest = [word for word in words if word not in _FRAME - {"one"} or word == "number"]
    for place in reversed(range(min(length, len(_ORDINALS)))):  # In "the second one", "one" is no number.
        counted = {NUMBERS[place + 1], str(place + 1)} & set(rest) and (len(rest) == 1 or "number" in rest)
        if _ORDINALS[place] in words or counted:
            return place
    return 0 if _ANY & set(words) else None
