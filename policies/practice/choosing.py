"""Choosing a role-play by voice, by button or on the screen."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from policies.guards.consent import Verdict
from policies.practice import endings, roleplay
from policies.practice.answers import nearness
from policies.practice.intents import Booth
from policies.practice.progress import WORD
from policies.practice.scenario import Scenario
from policies.practice.visit import Choosing, Step
from scenarios.languages.words import GRAMMAR, word_set

MOST_MISSES = 4
SAME_WORD = 77  # "principle" is "principal"
MISHEARD = 58  # "Castamour" may be "customer"
LIKELY = 0.2  # a similarity that is worth a suggestion
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_ANY = word_set("any anything whichever whatever surprise choose pick")
_FRAME = GRAMMAR | word_set("one like want try practise practice conversation talk speak number lets go")


def welcome(step: Step, choice: str) -> None:
    menu = step.kit.menu
    if chosen := [scenario for scenario in menu if scenario.name == choice or len(menu) == 1]:
        roleplay.begin(step, chosen[0])
    else:
        offer_menu(step)


def offer_menu(step: Step) -> None:
    step.enter(Choosing())
    step.say(Booth.MENU, titles=titles(step.kit.menu))


def titles(menu: Sequence[Scenario]) -> str:
    return "; ".join(scenario.title for scenario in menu)


def heard(step: Step, text: str, verdict: Verdict) -> None:
    visit, menu = step.visit, step.kit.menu
    words = [word.casefold() for word in WORD.findall(text.replace("H.R", "HR"))]
    place = _named(words, menu)
    if place is None and verdict in ("yes", "no"):
        answered(step, yes=verdict == "yes")
    elif place is None and verdict == "goodbye":
        endings.leave(step, "goodbye")
    elif place is not None or (place := _numbered(words, len(menu))) is not None:
        roleplay.begin(step, menu[place])
    elif visit.misses >= MOST_MISSES:
        endings.leave(step, "limit")
    else:
        _guess(step, text)
        step.note(misses=visit.misses + 1)


def answered(step: Step, *, yes: bool) -> None:
    phase = step.visit.phase
    assert isinstance(phase, Choosing)
    if yes and phase.suggested is not None:
        roleplay.begin(step, step.kit.menu[phase.suggested])
    else:
        suggest_next(step)


def suggest_next(step: Step, *, browsing: bool = False) -> None:
    phase = step.visit.phase
    assert isinstance(phase, Choosing)
    place = 0 if phase.suggested is None else (phase.suggested + 1) % len(step.kit.menu)
    step.enter(Choosing(place, browsing))
    first_press = browsing and not phase.browsing
    intent = Booth.BROWSE if first_press else Booth.BROWSE_ON if browsing else Booth.SUGGEST
    step.say(intent, title=step.kit.menu[place].title)


def _guess(step: Step, text: str) -> None:
    menu = step.kit.menu
    abouts = [(each.title, each.briefing, each.opening) for each in menu]
    fits = [
        sum(nearness(text, [part], step.kit.listener.embed) for part in about) / len(about)
        for about in abouts
    ]
    spellings = [fuzz.ratio(text.casefold().strip(".?!"), each.name) for each in menu]
    if max(spellings) >= MISHEARD:
        fits = spellings
    if max(fits) >= LIKELY:
        place = fits.index(max(fits))
        step.enter(Choosing(place))
        step.say(Booth.SUGGEST, title=menu[place].title)
    else:
        step.enter(Choosing())
        step.say(Booth.MENU_AGAIN, titles=titles(menu))


def _named(words: Sequence[str], menu: Sequence[Scenario]) -> int | None:
    """The one scenario whose name and title share most words with what was said."""
    said = [word for word in words if word.replace("'", "") not in _FRAME]

    def shared(label: str) -> int:
        own = WORD.findall(label.replace("_", " ").casefold())
        return sum(any(fuzz.ratio(word, other) >= SAME_WORD for other in own) for word in said)

    scores = [shared(f"{each.title} {each.character}") + shared(each.name) for each in menu]
    best = max(scores)
    return scores.index(best) if best and scores.count(best) == 1 and "not" not in words else None


def _numbered(words: Sequence[str], length: int) -> int | None:
    if "last" in words:
        return length - 1
    rest = [word for word in words if word not in _FRAME - {"one"} or word == "number"]
    for place in reversed(range(min(length, len(_NUMBERS)))):  # in "the second one", "one" is no number
        counted = {_NUMBERS[place], str(place + 1)} & set(rest) and (len(rest) == 1 or "number" in rest)
        if _ORDINALS[place] in words or counted:
            return place
    return 0 if _ANY & set(words) else None
