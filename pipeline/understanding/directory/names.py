"""Scoring a heard name against every way in which each person can be called."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import extract

from policies.core.people import Person
from scenarios.languages.english.word_lists import HONORIFICS, PARTICLES, SUFFIXES, word_set
from scenarios.languages.load import english_lists
from scenarios.languages.sound_likeness import Shortlist, likeness, likeness_in_halves, sounds
from scenarios.languages.tokens import squash

# What each form of a name is worth, beside the name as it is written.
NICKNAME = 0.985  # "Tom" means Tom Reed and Thomas Hall almost equally.
LESSER = 0.95  # A middle name, or half of a double surname, counts for less.
SAME_SOUND = 0.98  # The name sounds right, but has another spelling.
# How alike two names must sound to count as each of these.
ALL_BUT_SAME = 0.95
NEARLY_SAME = 0.88
MISHEARD_NAME = 0.84  # Marie may be a misheard Maria, which only the sound can settle.
EACH_HALF = 0.5  # Both the first name and the surname must reach this.
BESIDE_RIGHT_HALF = 0.62  # When one of them is right, the other must reach this.

WRONG_LETTER = 0.6  # Each wrong letter costs this much in a name that was spelled out.
WEIGHED = 16  # A look-up weighs this many candidates, however many people there are.


def _both_ways(groups: str) -> dict[str, set[str]]:
    """The short forms of each full name, and the full names of each short form."""
    others = defaultdict(set)
    for full, *shorts in map(str.split, groups.split(",")):
        for short in shorts:
            others[full].add(short)
            others[short].add(full)
    return dict(others)


NICKNAMES = _both_ways(english_lists("names")["nicknames"])
COMMON_NAMES = word_set(english_lists("names")["common"])


def name_words(name: str) -> list[str]:
    words = [word for word in map(squash, re.split(r"[\s,\-–]+", name)) if word]
    return [word for word in words if word not in HONORIFICS and word not in SUFFIXES] or words


def _first_names(words: Sequence[str]) -> Iterator[tuple[str, float]]:
    yield words[0], 1
    for nickname in NICKNAMES.get(words[0], ()):
        yield nickname, NICKNAME
    for end in range(2, len(words)):
        if words[end - 1] not in PARTICLES:
            yield "".join(words[:end]), 1


def _surnames(words: Sequence[str]) -> Iterator[tuple[str, float]]:
    for start in range(1, len(words)):
        yield "".join(words[start:]), 1
        if start < len(words) - 1 and len(words[start]) > 2 and words[start] not in PARTICLES:
            yield words[start], LESSER


class _Form(NamedTuple):
    """One way to call one person. Either half may be missing."""

    person: int
    first: str
    last: str
    worth: float


@dataclass(frozen=True)
class Match:
    person: int  # It indexes the list of people.
    heard: int  # It indexes the list of what was heard.
    score: float  # A name that is right to the letter scores 1.
    plausible: bool = True  # Only the spelling is judged here.
    stranger: bool = False  # What was heard is spelled as somebody else's name.
    word: str = ""  # When only a first name or a surname fits, it is kept here.


def _forms(number: int, person: Person) -> Iterator[_Form]:
    words = name_words(person.name) or [""]
    firsts, surnames = list(_first_names(words)), list(_surnames(words))
    for first, *rest in filter(None, map(name_words, person.aliases)):
        if rest:
            yield _Form(number, first, "".join(rest), 1)
        else:
            firsts.append((first, 1))
    for first, worth in firsts:
        yield _Form(number, first, "", worth)
        for surname, surname_worth in surnames:
            yield _Form(number, first, surname, worth * surname_worth)
    for surname, worth in surnames:
        yield _Form(number, "", surname, worth)


class NameIndex:
    def __init__(self, people: Sequence[Person]) -> None:
        self._alone: dict[str, list[_Form]] = defaultdict(list)
        self._full: list[_Form] = []
        for number, person in enumerate(people):
            for form in _forms(number, person):
                forms = self._full if form.first and form.last else self._alone[form.first or form.last]
                forms.append(form)
        spellings = list({*self._alone, *(half for form in self._full for half in (form.first, form.last))})
        self._sound = dict(zip(spellings, sounds(spellings), strict=True))
        self._words = list(self._alone)
        self._near_words = Shortlist([self._sound[word] for word in self._words])
        self._near_full = Shortlist([self._sound[form.first] + self._sound[form.last] for form in self._full])

    def one_name(self, words: Sequence[str], *, titled: bool = False) -> Iterator[Match]:
        """Whose first name or surname `words` could be, as in "Ann", "de Vries" or "Whit Field"."""
        written = "".join(words)
        (heard,) = sounds([written])
        for _, place in self._near_words.nearest([heard], WEIGHED):
            word = self._words[place]
            score = 1 if word == written else SAME_SOUND * likeness(self._sound[word], heard)
            # "Maria Li" is a stranger, and not a long way to say "Maria".
            other = self._is_other_name(written, score)
            plausible = not other and (len(words) == 1 or score >= NEARLY_SAME)
            for form in self._alone[word]:
                worth = form.worth * (0.9 if titled and form.first else 1)
                # A short form is a guess already, and will not bear a second one.
                if form.worth == 1 or score >= ALL_BUT_SAME:
                    yield Match(form.person, 0, score * worth, plausible, other, word)

    def by_letters(self, letters: str) -> Iterator[Match]:
        """A letter that is misheard changes a name's sound far more than it does its spelling."""
        for word, wrong, _ in extract(letters, self._words, scorer=Levenshtein.distance, limit=WEIGHED):
            score = 1 - WRONG_LETTER * wrong / max(len(word), 1)
            for form in self._alone[word]:
                yield Match(form.person, 0, score * form.worth, not self._is_other_name(letters, score))

    def full_name(self, stretches: Sequence[Sequence[str]]) -> Iterator[Match]:
        """Whose whole name each stretch of words could be."""
        if not stretches:
            return
        spellings = list({word for words in stretches for word in words})
        sound = dict(zip(spellings, sounds(spellings), strict=True))
        heard = ["".join(sound[word] for word in words) for words in stretches]
        for stretch, place in self._near_full.nearest(heard, WEIGHED * min(len(heard), 2)):
            form, words = self._full[place], stretches[stretch]
            if "".join(words) == form.first + form.last:
                yield Match(form.person, stretch, form.worth)
                continue
            whole, first, last = likeness_in_halves(
                self._sound[form.first], self._sound[form.last], heard[stretch]
            )
            # Strangers share a first name or a surname with the staff far more often than they nearly do.
            half_right = max(first, last) >= NEARLY_SAME
            halves = zip(words, (form.first, form.last), strict=True) if len(words) == 2 else ()
            names = [
                likeness(self._sound[half], sound[word]) for word, half in halves if self.is_a_name(word)
            ]
            other = min(names, default=1) < ALL_BUT_SAME
            stranger = half_right and min(names, default=1) < MISHEARD_NAME
            plausible = min(first, last) >= (BESIDE_RIGHT_HALF if half_right else EACH_HALF) and not other
            yield Match(form.person, stretch, SAME_SOUND * whole * form.worth, plausible, stranger)

    def is_a_name(self, word: str) -> bool:
        return word in NICKNAMES or word in COMMON_NAMES or word in self._alone

    def _is_other_name(self, word: str, score: float) -> bool:
        """Mark is a name in its own right, and so no slip for Maria."""
        return score < ALL_BUT_SAME and self.is_a_name(word)
