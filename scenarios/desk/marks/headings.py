"""What a column of a staff file is about, by its heading and the words in marks.yaml."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from scenarios.desk.marks.cells import languages, words
from scenarios.files.table import without_note
from scenarios.languages.tokens import squash

KINDS = "hidden private shown active status leaving account_control groups notes roles"
MOST_WORDS = 10
SHORTEST_JOINED = 4  # A word of this many letters may be joined to another, as in "Austrittsdatum".


def kind_of_column(heading: str) -> str:
    """Find the longest run of words that names a kind and has only fillers around it, or return ""."""
    said = [part for word in _words(without_note(heading)) for part in _joined().split(word) if part]
    said = said[:MOST_WORDS]
    for start, end in sorted(combinations(range(len(said) + 1), 2), key=lambda span: span[0] - span[1]):
        if (found := _kinds(KINDS).fullmatch("".join(said[start:end]))) and (kind := found.lastgroup):
            fillers = _any_of("filler", "date_filler") if kind == "leaving" else _any_of("filler")
            if fillers.fullmatch("".join(f"{word} " for word in said[:start] + said[end:])):
                return kind
    return "shown_somewhere" if _kinds("shown_somewhere").fullmatch("".join(said)) else ""


def hints_at_marks(heading: str) -> bool:
    """Tell whether a word of the heading is a hint, or ends in a long one, as German and Dutch words do."""
    return any(map(_hints().fullmatch, _words(heading)))


def _words(heading: str) -> list[str]:
    return words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading))


def _listed(*lists: str) -> Iterator[str]:
    for language in languages():
        for name in lists:
            yield from filter(None, map(str.strip, language["columns"].get(name, "").split(",")))


@cache
def _kinds(kinds: str) -> re.Pattern[str]:
    def names(kind: str) -> str:
        return "|".join(".*".join(map(squash, name.split("*"))) for name in _listed(kind))

    return re.compile("|".join(f"(?P<{kind}>{names(kind)})" for kind in kinds.split()))


@cache
def _any_of(*lists: str) -> re.Pattern[str]:
    return re.compile(f"(?:(?:{'|'.join(' ?'.join(words(name)) for name in _listed(*lists))}) )*")


@cache
def _joined() -> re.Pattern[str]:
    fillers = (word for word in map(squash, _listed("filler", "date_filler")) if len(word) >= SHORTEST_JOINED)
    either = "|".join(sorted(fillers, key=len, reverse=True))
    return re.compile(f"(^(?:{either})|(?:{either})$)")


@cache
def _hints() -> re.Pattern[str]:
    hints = map(squash, _listed("hints"))
    return re.compile("|".join(f".*{hint}" if len(hint) > SHORTEST_JOINED + 1 else hint for hint in hints))
