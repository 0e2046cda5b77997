"""Finding someone by their department, their job or what they handle, when the visitor has no name."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from pipeline.understanding.directory.mentions import clause_before
from policies.core.people import Person
from scenarios.languages.english.word_lists import GRAMMAR
from scenarios.languages.english.written_words import Word, read_words, stem
from scenarios.languages.load import english_lists

_KINDS = english_lists("departments")
_PADDING = {"department", "dept", "team", "the", "and"}
_ASKING = re.compile(
    r"\b(?:see|meet|visit|visiting|call|ring|contact|reach|for|with|to|in|from|of|want|need|try|like|get me"
    r"|mean|about|at|s?he(?:s| is)(?: an?)?)(?: the| your| some)?$"
    r"|^(?:(?:the|just|um|uh|no|yes|hi|hello|maybe|is) ?)*$"
)
_OWN_WORK = re.compile(r"\b(?:i ?a?m|we are|were|i work|i come)(?: here)? (?:from|in|with|for)(?: the)?$")
_REFUSED = re.compile(r"\b(?:not(?: the one)?(?: in| from)?|(?:not|dont) (?:want|need))(?: the)?$")
# After these, "it" is a department even without its capitals.
_PLAINLY_IT = re.compile(
    r"\b(?:(?:someone|somebody|anyone|one|person) (?:in|from)|(?:speak|talk|through) to)$|^$"
)

Phrase = tuple[str, ...]
LONGEST_PHRASE = 6


def _phrase(text: str) -> Phrase:
    return tuple(word.text for word in read_words(text) if word.text not in _PADDING)


def _stems(text: str) -> Phrase:
    return tuple(stem(word.text) for word in read_words(text))


def _spans(words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    """The longest first, so that "customer support" is found before "support"."""
    for length in range(LONGEST_PHRASE, 0, -1):
        for start in range(len(words) - length + 1):
            yield start, start + length


def _names_of(department: str) -> Iterator[tuple[Phrase, str]]:
    """Other names of a department such as "Finance & Legal", each with the needs that go with it."""
    parts = {_phrase(part) for part in (department, *re.split(r"[&/,(]| and | - ", department))} - {()}
    for part in parts:
        yield part, ""
    for names, needs in _KINDS.items():
        known = [_phrase(name) for name in names.split(",")]
        if any(name in (part, part[:1]) for part in parts for name in known):
            yield from ((name, needs) for name in known)


class Needs:
    def __init__(self, people: Sequence[Person]) -> None:
        # A department's contact is its first entry that can be reached.
        contacts: dict[str, Person] = {}
        for person in sorted(people, key=lambda person: not (person.phone or person.email)):
            contacts.setdefault(person.department, person)
        contacts.pop("", None)

        self._roles: dict[Phrase, Person] = {}
        self._topics: dict[Phrase, Person] = {}
        self._departments: dict[Phrase, set[str]] = {}
        for person in people:
            for topic in person.handles:
                self._topics.setdefault(_stems(topic), person)
        for department, person in contacts.items():
            self._roles.setdefault(_phrase(department), person)
        for department, person in contacts.items():
            for name, needs in _names_of(department):
                self._roles.setdefault(name, person)
                self._departments.setdefault(name, set()).add(department)
                for need in filter(None, needs.split(",")):
                    self._topics.setdefault(_stems(need), person)
        holders = Counter(person.title for person in people)
        for person in people:
            if holders[person.title] == 1:
                self._roles.setdefault(_phrase(person.title), person)

    def is_role(self, words: Phrase) -> bool:
        return tuple(word for word in words if word not in _PADDING) in self._roles

    def _roles_asked_for(self, words: Sequence[Word]) -> Iterator[Phrase]:
        for start, end in _spans(words):
            span = words[start:end]
            name = tuple(word.text for word in span if word.text not in _PADDING)
            if not name or name not in self._roles or span[0].text in _PADDING:
                continue
            before = clause_before(words, start)
            if _OWN_WORK.search(before) or _REFUSED.search(before):
                continue
            as_a_team = end < len(words) and words[end].text in ("department", "team", "office", "one")
            asked = bool(_ASKING.search(before)) or words[start - 1].ends_clause
            if name[0] in GRAMMAR or name == ("people",):
                asked = (
                    span[0].spelled
                    or span[0].capital
                    or (span[-1].ends_clause and bool(_PLAINLY_IT.search(before)))
                )
            if as_a_team or asked:
                yield name

    def departments(self, words: Sequence[Word]) -> set[str]:
        """The departments that a sentence names, as the directory spells them."""
        return self._departments.get(next(self._roles_asked_for(words), ()), set())

    def find(self, words: Sequence[Word]) -> Person | None:
        stems = [stem(word.text) for word in words]
        topics = (self._topics.get(tuple(stems[start:end])) for start, end in _spans(words))
        for_topic = next(filter(None, topics), None)
        for name in self._roles_asked_for(words):
            # Within the department asked for, whoever handles the matter comes first.
            within = for_topic and for_topic.department in self._departments.get(name, ())
            return for_topic if within else self._topics.get(tuple(map(stem, name)), self._roles[name])
        return for_topic
