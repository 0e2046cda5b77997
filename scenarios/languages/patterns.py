"""A language as the rules see it: named lists of patterns, matched on words.

Case, accents and punctuation are folded away, in speech and in patterns alike. In a pattern, `a | b` is
either, `( )` groups, `[ ]` is optional, `<list>` is any pattern of another list, `*` is any word, `stem*` any
ending, `...` up to four words, `!( )` forbids what comes next, and `^` and `$` are the start and the end.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from scenarios.languages.tokens import fold, split_clauses, split_words

Words = tuple[str, ...]

NAME = "_name_"  # It stands for the offered person, in words and as the list <name>.
BLANK = "_"
OTHER = "other"

_NOT_PATTERNS = {"common", "spellings", "often_mistyped"}
_PATTERN_PIECE = re.compile(r"<\w+>|\.\.\.|!\(|[\w'’-]+\*?|\S")
_SYNTAX = {
    "(": "(?:",
    ")": ")",
    "[": "(?:",
    "]": ")?",
    "!(": "(?!",
    "|": "|",
    "^": "^",
    "$": "$",
    "*": r"(?:\w+ )",
    "...": r"(?:\w+ ){0,4}?",
    "<name>": f"(?:{NAME} )",
}


def _spaced(words: Iterable[str]) -> str:
    return "".join(f"{word} " for word in words)


class Language:
    def __init__(self, code: str, lists: Mapping[str, str]) -> None:
        self.code = code
        self.lists = lists
        self._compiled: dict[str, re.Pattern[str]] = {}

    def words(self, text: str) -> Words:
        return tuple(word for written in split_words(fold(text)) for word in self._respell(written))

    def clauses(self, text: str) -> tuple[Words, ...]:
        return tuple(filter(None, map(self.words, split_clauses(text))))

    def find(self, name: str, words: Words) -> Words:
        """The first stretch of `words` that is on a list, or ()."""
        found = self.pattern(name).search(_spaced(words))
        return tuple(found[0].split()) if found else ()

    def occurs(self, name: str, text: str) -> bool:
        return bool(self.find(name, self.words(text)))

    def matches(self, name: str, words: Words) -> bool:
        return self.pattern(name).fullmatch(_spaced(words)) is not None

    def without(self, name: str, words: Words) -> Words:
        """`words`, with a blank for each stretch that is on a list."""
        return tuple(self.pattern(name).sub(f"{BLANK} ", _spaced(words)).split())

    def pattern(self, name: str) -> re.Pattern[str]:
        # Each list is compiled on first use, because compiling them all would slow the start.
        if name not in self._compiled:
            self._compiled[name] = re.compile(rf"(?<!\w){self._expression(name)}")
        return self._compiled[name]

    def prepare(self) -> None:
        """Compile every list now, so that no visitor has to wait for it."""
        for name in self.lists.keys() - _NOT_PATTERNS:
            self.pattern(name)

    @cached_property
    def common(self) -> frozenset[str]:
        return frozenset(self.words(self.lists["common"]))

    @cached_property
    def often_mistyped(self) -> Words:
        return self.words(self.lists["often_mistyped"])

    @cached_property
    def _spellings(self) -> Mapping[str, list[str]]:
        lines = (fold(line).split("=") for line in self.lists.get("spellings", "").splitlines())
        return {form: meant.split() for meant, forms in lines for form in forms.split()}

    def _respell(self, written: str) -> list[str]:
        if written in self._spellings:
            return self._spellings[written]
        if "'" not in written:
            return [written]
        stem, *endings = written.split("'")
        return [stem, *(word for end in endings for word in self._spellings.get(f"'{end}", [end]))]

    def _expression(self, name: str) -> str:
        lines = self.lists[name].splitlines()
        either = "|".join("".join(map(self._translate, _PATTERN_PIECE.findall(line))) for line in lines)
        return f"(?:{either})"

    def _translate(self, piece: str) -> str:
        if piece in _SYNTAX:
            return _SYNTAX[piece]
        if piece.startswith("<"):
            return self._expression(piece[1:-1])
        if piece.endswith("*"):
            return rf"{' '.join(self.words(piece))}\w* "
        return _spaced(self.words(piece))


class Languages:
    def __init__(self, languages: Iterable[Language], others: Language) -> None:
        """`others` holds only common words of languages that have no file, to tell them from ours."""
        self._by_code = {language.code: language for language in languages}
        self._others = others

    def __iter__(self) -> Iterator[Language]:
        return iter(self._by_code.values())

    def prepare(self) -> None:
        for language in self:
            language.prepare()

    def get(self, code: str) -> Language | None:
        """The language of a code such as "de" or "en-GB"."""
        return self._by_code.get(re.split("[-_]", code.strip().lower())[0])

    def detect(self, text: str) -> str | None:
        """A language's code, "other" if it is clearly none of ours, or None if there is no telling."""
        letters = [letter for letter in text if letter.isalpha()]
        latin = sum(unicodedata.name(letter, "").startswith("LATIN") for letter in letters)
        if latin < len(letters) / 2:
            return OTHER
        # "Van", "De" and "Die" in mid-sentence are more often part of a name than a sign of a language.
        unnamed = text if text.isupper() else re.sub(r"(?<=\w )[A-Z]\w+", "", text)
        scores = sorted(
            (sum(word in language.common for word in set(language.words(unnamed))), language.code)
            for language in (*self, self._others)
        )
        (second, _), (best, code) = scores[-2:]
        enough = 1 if len(text.split()) == 1 else 2
        return code if best >= enough and best > second else None
