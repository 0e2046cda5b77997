"""Finding the person that a visitor asks for.

A name comes before a department, and a department before a need. A name that nobody here has finds nobody,
whatever else was said. Unlisted people are never indexed, so no search can give them away.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rapidfuzz.distance import Levenshtein

from pipeline.understanding.directory.mentions import (
    Mention,
    MentionRole,
    find_mentions,
    role_of,
    stretches_around,
)
from pipeline.understanding.directory.names import LESSER, Match, NameIndex, name_words
from pipeline.understanding.directory.needs import Needs
from policies.core.people import Person
from scenarios.languages.english.word_lists import EVERYDAY, GRAMMAR
from scenarios.languages.english.written_words import Word, put_in, read_words
from scenarios.languages.tokens import squash

# The least scores that count as a match.
FULL_NAME = 0.72
UNMARKED_NAME = 0.8  # A name needs more when no capital shows that it is one.
ONE_NAME = 0.84
LONG_NAME = 0.8
UNMISTAKABLE = 0.92  # Words that may not be a name at all need the most.
HALF_A_NAME = 0.8  # The likeness of half a name is worth this much beside that of a whole one.
TIE = 0.035
MOST_MENTIONS = 3  # The limit bounds the cost of a long ramble.

_RULED_OUT = re.compile(r"(?i)\bnot (?!sure|certain)((?:(?!\bnot\b)[^,;?!])+)")


@dataclass(frozen=True)
class SoundAlike:
    name: str
    sentence: str  # The sentence has that name put in its place.
    likeness: float


class Directory:
    def __init__(self, people: Iterable[Person]) -> None:
        everyone = tuple(people)
        self.people = tuple(person for person in everyone if not person.unlisted)
        self._names = NameIndex(self.people)
        self._needs = Needs(self.people)
        self._written: dict[str, list[Person]] = defaultdict(list)
        for person in everyone:
            first, *rest = name_words(person.name) or [""]
            forms = {first + "".join(rest), squash(person.name), squash(person.name + person.department)}
            for form in {*forms, squash(person.email)} - {""}:
                self._written[form].append(person)

    def find(self, text: str) -> tuple[Person, ...]:
        """Nobody, one person, or the several who fit equally well. `text` may be a whole sentence."""
        words = read_words(text)
        mentions = self._mentions(words)
        for role in (MentionRole.WANTED, MentionRole.LIKELY, MentionRole.PASSING):
            ranked = [mention for mention in mentions if mention.role == role][-MOST_MENTIONS:]
            if found := self._best(ranked):
                departments = self._needs.departments(words)
                return tuple(person for person in found if person.department in departments) or found
            if any(self._is_stranger(mention) for mention in ranked):
                return ()
        person = self._needs.find(words)
        return (person,) if person else ()

    def narrow(self, text: str, among: Sequence[Person]) -> tuple[Person, ...]:
        """Those of `among` that an answer to "Which one?" picks out, or () if it fits none."""
        few, words = Directory(among), read_words(text)
        said = {word.text for word in words}
        departments = few._needs.departments(words)
        found = few.find(text)
        in_department = tuple(person for person in few.people if person.department in departments)
        if len(found) == 1 and found[0] in in_department:
            by_name = few._best(few._mentions(words))
            return found if by_name else in_department
        if not found and (denial := _RULED_OUT.search(text)) and (wrong := self.narrow(denial[1], among)):
            return tuple(person for person in few.people if person not in wrong)
        by_title = [p for p in few.people if (said - GRAMMAR) & {word.text for word in read_words(p.title)}]
        if not found and len(by_title) == 1:
            return (by_title[0],)
        for place, names in enumerate(({"first", "former"}, {"second"}, {"third"})):
            if not found and said & names and not said & {"name", "floor", "not", "a", "wait"}:
                return few.people[place : place + 1]
        if not found and said & {"last", "latter"} and not said & {"name", "not"}:
            return few.people[-1:]
        return found

    def named(self, name: str, *, unlisted_too: bool = False) -> Person | None:
        """The one entry written as "Ann Lee", "Lee, Ann", "Ann Lee (Sales)" or an e-mail address."""
        last, _, first = name.partition(",")
        written = self._written.get(squash(name)) or self._written.get(squash(first + last), [])
        found = [person for person in written if unlisted_too or not person.unlisted]
        return found[0] if len(found) == 1 else None

    def sound_alikes(self, text: str, limit: int) -> list[SoundAlike]:
        """What `text` may have been before the recogniser garbled a name in it, best first."""
        words = read_words(text)
        mentions = _foremost(find_mentions(words))
        if not any(mention.evident or mention.role > MentionRole.PASSING for mention in mentions):
            return []
        places = stretches_around(mentions, words)
        whole = self._names.full_name([_texts(words[start:end]) for start, end in places])
        guesses = [(match, *places[match.heard]) for match in whole]
        for mention in mentions:
            if len(mention.words) == 1 and mention.role > MentionRole.PASSING and mention.evident:
                guesses += [
                    (replace(match, score=match.score * HALF_A_NAME), mention.start, mention.end)
                    for match in self._names.one_name(mention.words, titled=mention.titled)
                ]
        strangers = {match.person for match, _, _ in guesses if match.stranger}
        found: dict[str, SoundAlike | None] = {}
        for match, start, end in sorted(guesses, key=lambda guess: -guess[0].score):
            name = match.word.title() or self.people[match.person].name
            ruled_out = match.person in strangers or role_of(words, start, end) == MentionRole.OTHER
            found.setdefault(
                name, None if ruled_out else SoundAlike(name, put_in(name, words, start, end), match.score)
            )
        return list(filter(None, found.values()))[:limit]

    def _mentions(self, words: Sequence[Word]) -> list[Mention]:
        mentions: list[Mention] = []
        for mention in find_mentions(words):
            if mentions and (whole := self._rejoined(mentions[-1], mention, words)):
                mentions[-1] = whole
            elif not self._needs.is_role(mention.words) or self._is_alias(mention):
                mentions.append(self._placed(mention, words))
        return self._with_misheard_names(self._with_everyday_names(mentions, words), words)

    def _is_alias(self, mention: Mention) -> bool:
        return 1 in self._scores(mention).values()

    def _placed(self, mention: Mention, words: Sequence[Word]) -> Mention:
        """A bare "Ann from Sales" is who is wanted, and a bare "Ann from Acme" is the visitor."""
        after = words[mention.end : mention.end + 5]
        if mention.role != MentionRole.PASSING or not after or after[0].text != "from":
            return mention
        return replace(
            mention, role=MentionRole.LIKELY if self._needs.departments(after) else MentionRole.OTHER
        )

    def _rejoined(self, first: Mention, second: Mention, words: Sequence[Word]) -> Mention | None:
        """Make one name out of "Lopez, Maria", or out of "Maria Loafers, that's L-O-P-E-Z"."""
        between = {word.text for word in words[first.end : second.start]}
        if second.spelled and between <= {"thats", "spelled", "spelt", "its", "that", "is"}:
            letters = "".join(second.words)
            likeness = [Levenshtein.normalized_similarity(letters, word) for word in first.words]
            if max(likeness) >= 0.4:
                wrong = first.words[likeness.index(max(likeness))]
                mended = tuple(letters if word == wrong else word for word in first.words)
                whole = replace(first, words=mended, evident=True, end=second.end, spelled=len(mended) == 1)
                # Letters are misheard too, and then the name as it was said may be the better guide.
                misspelled = max(likeness) >= 0.6 and not self._scores(whole)
                return replace(first, evident=True, end=second.end) if misspelled else whole
        if len(first.words) > 1 or len(second.words) > 1:
            return None
        if between in ({"and"}, {"a"}) and second.evident and not self._names.is_a_name(second.words[0]):
            # "Angela and Pofo" is a garbled Angela Ampofo, and no request for some other Angela.
            return replace(first, words=_texts(words[first.start : second.end]), end=second.end)
        if first.end == second.start:
            whole = replace(first, words=first.words + second.words, end=second.end)
            return whole if max(self._scores(whole).values(), default=0) >= ONE_NAME else None
        return None

    def _with_everyday_names(self, mentions: list[Mention], words: Sequence[Word]) -> list[Mention]:
        """A full name such as "will day" is one even without its capitals."""
        for start in range(len(words) - 1):
            pair = (words[start].text, words[start + 1].text)
            if (
                "".join(pair) in self._written
                and not EVERYDAY.isdisjoint(pair)
                and not words[start].ends_clause
            ):
                end = start + 2
                mentions = [other for other in mentions if other.end <= start or other.start >= end]
                mentions.append(Mention(pair, role_of(words, start, end), False, True, start, end))
        return mentions

    def _with_misheard_names(self, mentions: list[Mention], words: Sequence[Word]) -> list[Mention]:
        """Whole names that the recogniser cut into other words, as in "and Ray Sampeo" for André Sampaio."""
        unknown = [m for m in _foremost(mentions) if len(m.words) == 1 or not self._scores(m)]
        places = stretches_around(unknown, words)
        matches = self._names.full_name([_texts(words[start:end]) for start, end in places])
        for match in sorted(matches, key=lambda match: -match.score):
            start, end = places[match.heard]
            evident = any(word.capital for word in words[start:end])
            whole = Mention(_texts(words[start:end]), role_of(words, start, end), False, evident, start, end)
            apart = [other for other in mentions if other.end <= start or other.start >= end]
            within = [other for other in mentions if other not in apart]
            if match.plausible and match.score >= _least(whole) and all(other in unknown for other in within):
                as_it_was = [other for other in within if other.words == whole.words]
                mentions = sorted([*apart, *(as_it_was or [whole])], key=lambda mention: mention.start)
                unknown = [other for other in unknown if other not in within]
        return mentions

    def _matches(self, mention: Mention) -> Iterator[Match]:
        said = mention.words
        yield from self._names.one_name(said, titled=mention.titled)
        yield from self._names.full_name([said])
        if mention.spelled:
            yield from self._names.by_letters("".join(said))
        # The surname first, or a middle name that the directory lacks.
        others = {2: [said[::-1]], 3: [said[::2], (*said[1:], said[0])]}.get(len(said), [])
        for match in self._names.full_name(others):
            if match.score >= UNMISTAKABLE:
                yield replace(match, score=match.score * LESSER)

    def _scores(self, mention: Mention) -> dict[int, float]:
        """The score of each person who fits, by their place in `people`."""
        scores: dict[int, float] = {}
        least = _least(mention)
        for match in self._matches(mention):
            if match.plausible and match.score >= scores.get(match.person, least):
                scores[match.person] = match.score
        return scores

    def _best(self, mentions: Sequence[Mention]) -> tuple[Person, ...]:
        found: list[Person] = []
        for mention in mentions:
            if not (scores := self._scores(mention)):
                continue
            # A full name that is right to the letter has no rival. "Jon" and "John" alone are a tie.
            best = max(scores.values())
            tie = 0 if best == 1 and len(mention.words) > 1 else TIE
            ranked = sorted(scores, key=lambda n: (-scores[n], n))
            fitting = [self.people[n] for n in ranked if scores[n] >= best - tie]
            # "Maria, Maria Lopez" is one person; "Maria or Tom" is two.
            earlier = set(found)
            found = [person for person in fitting if person in earlier] or found + fitting
        return tuple(found)

    def _is_stranger(self, mention: Mention) -> bool:
        if mention.role == MentionRole.WANTED:
            return mention.evident or self._needs.find(read_words(" ".join(mention.words))) is None
        return (
            mention.role == MentionRole.LIKELY and mention.evident and len(mention.words) + mention.titled > 1
        )


def _least(mention: Mention) -> float:
    """The less that words look like a name that is asked for, the better they must match."""
    if len(mention.words) > 1:
        if mention.evident:
            return FULL_NAME
        return UNMARKED_NAME if mention.role == MentionRole.WANTED else UNMISTAKABLE
    if mention.role == MentionRole.PASSING:
        return UNMISTAKABLE if mention.evident else math.inf
    if mention.evident and len(mention.words[0]) > 5:
        return LONG_NAME
    return ONE_NAME if mention.evident or mention.role == MentionRole.WANTED else UNMISTAKABLE


def _foremost(mentions: Sequence[Mention]) -> list[Mention]:
    return sorted(mentions, key=lambda mention: (mention.role, mention.evident))[-MOST_MENTIONS:]


def _texts(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.text for word in words)
