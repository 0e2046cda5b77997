"""Choosing a role-play by voice, by button or on the screen."""

from collections.abc import Sequence

from policies.core.events import Arrived
from policies.core.step import known
from policies.practice import endings, roleplay
from policies.practice.intents import Booth
from policies.practice.phases import Choosing
from policies.practice.scenario import Scenario
from policies.practice.visit import BoothStep

MOST_MISSES = 4


def welcome(step: BoothStep) -> None:
    menu, choice = step.booth.menu, known(step.event, Arrived).choice
    if chosen := [scenario for scenario in menu if scenario.name == choice or len(menu) == 1]:
        roleplay.begin(step, chosen[0])
    else:
        offer_menu(step)


def offer_menu(step: BoothStep, intent: Booth = Booth.MENU) -> None:
    step.enter(Choosing())
    step.say(intent, titles=titles(step.booth.menu))


def titles(menu: Sequence[Scenario]) -> str:
    return "; ".join(scenario.title for scenario in menu)


def heard(step: BoothStep) -> None:
    """A name outranks a yes or a no, and those outrank a number."""
    choice, verdict, misses = step.reading.choice, step.reading.consent.verdict, step.visit.misses
    if choice.named is not None:
        roleplay.begin(step, step.booth.menu[choice.named])
    elif verdict == "yes":
        accept(step)
    elif verdict == "no":
        suggest_next(step)
    elif verdict == "goodbye":
        endings.leave(step, "goodbye")
    elif choice.numbered is not None:
        roleplay.begin(step, step.booth.menu[choice.numbered])
    elif misses >= MOST_MISSES:
        endings.leave(step, "limit")
    else:
        if choice.guessed is None:
            offer_menu(step, Booth.MENU_AGAIN)
        else:
            _suggest(step, Choosing(choice.guessed), Booth.SUGGEST)
        step.visit.misses = misses + 1


def accept(step: BoothStep) -> None:
    suggested = known(step.visit.phase, Choosing).suggested
    if suggested is None:
        suggest_next(step)
    else:
        roleplay.begin(step, step.booth.menu[suggested])


def suggest_next(step: BoothStep) -> None:
    _suggest(step, Choosing(_next_place(step)), Booth.SUGGEST)


def browse(step: BoothStep) -> None:
    intent = Booth.BROWSE_ON if known(step.visit.phase, Choosing).browsing else Booth.BROWSE
    _suggest(step, Choosing(_next_place(step), browsing=True), intent)


def silence(step: BoothStep) -> None:
    if known(step.visit.phase, Choosing).browsing:
        accept(step)
    elif step.visit.silences == 1:
        suggest_next(step)
    else:
        endings.leave(step, "silence")


def _next_place(step: BoothStep) -> int:
    suggested = known(step.visit.phase, Choosing).suggested
    return 0 if suggested is None else (suggested + 1) % len(step.booth.menu)


def _suggest(step: BoothStep, phase: Choosing, intent: Booth) -> None:
    step.enter(phase)
    step.say(intent, title=step.booth.menu[known(phase.suggested, int)].title)
