"""What visitors say about themselves: their name, and what they have come about."""

import re
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from scenarios.languages.english.word_lists import EVERYDAY, GRAMMAR, PARTICLES, word_set
from scenarios.languages.load import english_lists
from scenarios.languages.tokens import fold

LONGEST_NAME_WORDS = 4
LONGEST_PURPOSE = 12

_WORD = r"[^\W\d_][\w'’-]*"
_SAYS_NAME = (
    r"(?P<plainly>my (?:full )?name(?: is|'s)|(?<!her )(?<!his )(?<!their )(?:the )?name'?s|i'?m called)"
)
_INTRODUCTION = re.compile(
    rf"\b(?:{_SAYS_NAME}|i'?m|i am|this is|(?:it'?s|it is|message is) from"
    r"|it'?s(?= \S+(?: \S+)? (?:from|here)\b)|(?<=here[.,?] )it'?s"
    r"|(?:tell (?:her|him|them)|say)(?: that)? it'?s),? ",
    re.IGNORECASE,
)
_NAME_FIRST = re.compile(
    rf"^(?:(?:hi|hello|hey|good \w+)\W+)?(?=(?:{_WORD} ){{0,2}}{_WORD},? "
    r"(?:here\b(?!\?)|to see|to meet|from .*\b(?:to see|to meet|here|for)\b))",
    re.IGNORECASE,
)
_NAME_FOR_NAME = re.compile(r"(?:^|(?<=[.!,] ))(?=[A-Z]\w+ [A-Z]\w+,? for [A-Z])")
_NAME_HAS_COME = re.compile(r"\b(?:know|that|her|him) (?=[A-Z][^.,?]{1,40} (?:is here|has arrived))")
_NEXT_WORD = re.compile(rf"(?:(?:mr|mrs|ms|dr)\.? )?({_WORD}) ?", re.IGNORECASE)
_FIRM = re.compile(r",? ?(?:here |I'm )?from (?:the )?", re.IGNORECASE)
_AFTER_A_NAME = re.compile(
    r"\W*$|[,.;!]| (?:here|from|and|i|to (?:see|meet)|for|is here|has arrived|my|can|could|please)\b",
    re.IGNORECASE,
)
_NO_NAMES = word_set(english_lists("names")["no_names"])
_PURPOSE = re.compile(
    r"\b(?:(?<!how )(?<!what )about|regarding|concerning|to discuss"
    r"|(?:here|come|came) for(?= (?:an?|the|my|our) )"
    r"|(?:have|got)(?= an? (?:\w+ )?(?:interview|appointment|meeting))) (?P<purpose>[^,.;?!]+)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Introduction:
    name: str  # The name includes their firm, if they gave it.
    start: int
    end: int


def introduction(text: str) -> Introduction | None:
    forms = (_INTRODUCTION, _NAME_FIRST, _NAME_FOR_NAME, _NAME_HAS_COME)
    for lead in (match for form in forms for match in form.finditer(text)):
        name, end = name_at(text, lead.end(), plainly=bool(lead.groupdict().get("plainly")))
        if name and _ends_well(text, end, lead):
            if (joint := _FIRM.match(text, end)) and (firm := name_at(text, joint.end()))[0]:
                name, end = f"{name} from {firm[0]}", firm[1]
            return Introduction(name, lead.start(), end)
    return None


def _ends_well(text: str, end: int, lead: re.Match[str]) -> bool:
    """ "Sam to see Maria" is an introduction, and "Sam sent me to see Maria" is not."""
    announced = lead.re is _INTRODUCTION and (lead["plainly"] or text != text.lower())
    return bool(announced or _AFTER_A_NAME.match(text, end))


def name_at(text: str, start: int, *, plainly: bool = False) -> tuple[str, int]:
    """The name that begins here, and where it ends. `plainly` means that a name was announced."""
    uses_capitals = bool(re.search(r"[a-z]\W+(?!I\b)[A-Z]" if plainly else r"[A-Z]", text))
    words: list[str] = []
    end = start
    while len(words) < LONGEST_NAME_WORDS and (match := _NEXT_WORD.match(text, end)):
        word = match[1]
        plain = re.sub(r"\W", "", word.lower())
        if plain not in GRAMMAR and word.lower().endswith("'s"):
            return "", start  # "I'm Maria Lopez's brother"
        if plain in GRAMMAR or plain in _NO_NAMES:
            break
        capital = word[0].isupper() and match.start() > 0
        everyday = plain in EVERYDAY or (len(plain) > 5 and plain.endswith(("ing", "ed")))
        particle = plain in PARTICLES - EVERYDAY
        could_be = not everyday and not (uses_capitals and word.islower())
        if not (capital or particle or could_be or (plainly and not words)):
            break
        written = match[0].strip()
        words.append(written.title() if written.islower() and not particle else written)
        end = match.end()
    return " ".join(words), len(text[:end].rstrip())


def with_spelling(name: str, letters: str) -> str:
    """The name, with the word that was then spelled out put right."""
    words = name.split()
    if not words or fold(letters) in fold("".join(words)):
        return name or letters.title()
    likeness = [Levenshtein.normalized_similarity(fold(word), fold(letters)) for word in words]
    if max(likeness) < 0.3:
        return f"{name} {letters.title()}"
    words[likeness.index(max(likeness))] = letters.title()
    return " ".join(words)


def purpose(text: str) -> str:
    match = _PURPOSE.search(text)
    if not match:
        return ""
    words = re.split(r" (?:with|please|and i|but)\b", match["purpose"])[0].split()
    return " ".join(words[:LONGEST_PURPOSE])
