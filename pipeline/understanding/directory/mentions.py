"""Where a sentence names someone, and whether that is the person wanted or the visitor themselves."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import product

from scenarios.languages.english.word_lists import (
    EVERYDAY,
    GRAMMAR,
    HONORIFICS,
    PARTICLES,
    SUFFIXES,
    word_set,
)
from scenarios.languages.english.written_words import Word

LONGEST_NAME_WORDS = 6


class MentionRole(IntEnum):
    """The higher, the surer that this is who the visitor wants."""

    OTHER = 0  # The visitor names themselves, their firm, or someone whom they do not want.
    PASSING = 1
    LIKELY = 2
    WANTED = 3


@dataclass(frozen=True)
class Mention:
    words: tuple[str, ...]
    role: MentionRole
    titled: bool  # The name follows a title such as "Mr" or "Doctor".
    evident: bool  # A capital or a title shows that it is a name, and not a word that we do not know.
    start: int
    end: int
    spelled: bool = False


# These see the clause before a name, or what follows it, as folded words.
_OWN = re.compile(
    r"\b(?:i ?a?m|we are|were|my (?:\w+ )?(?:sur)?names?(?: is)?|the names|this is|(?:im|am) called|call me"
    r"|(?:tell|let) (?:him|her|them)(?: know)?(?: that| its)?|ik ben|ich bin|je suis|soy)$|^names(?: is)?$"
)
_NOT_WANTED = re.compile(
    r"\b(?:not|than|(?:not|dont|didnt) (?:\w+ ){0,3}(?:see|for|want|need|mean|say|with|to)|from|by|at|in|on"
    r"|(?:not|dont) (?:call|ring|phone|bother|disturb)"
    r"|of|about|regarding|a|an|the|my|our|your|his|their|some|work for|work with|representing)$"
)
_WANTED = re.compile(
    r"\b(?:see|seeing|meet|meeting|visit|visiting|call|ring|phone|contact|reach|tell|let|notify|page|find"
    r"|(?:speak|speaking|talk|talking|chat|word|appointment|meeting|interview|lunch|through|me|message)"
    r" (?:to|with)"
    r"|(?:looking|asking|ask|message|parcel|package|delivery) for|hold of|get me|i meant?|i said|called|named"
    r"|(?:his|her|their) (?:\w+ )?(?:sur)?names?(?: is)?|(?:how|what) about)$"
)
_LIKELY = re.compile(
    r"\b(?:for|with|want|need|get|try|like|after|its|it is|thats|(?:sur)?name is|spelled|spelt|or|if|whether"
    r"|wheres|where is|floor is|invited by|(?:message|email|call|letter|invitation|invite|signature) from)$"
    r"|^(?:(?:hi|hello|hey|and|but|um|uh|so) )?(?:is|will|does|has)$"
)
_CORRECTION = re.compile(
    r"^(?:\w+ ){0,2}(?:i meant?|no wait|or rather|make that)$|\bbut\b.*\b(?:ask for|see|try)$"
)
_ARRIVING = re.compile(r"(?:here|speaking|calling|to see|to meet)\b")
_HOSTING = re.compile(r"(?:is |was )?(?:expect|wait|invited|asked|told|said|please|works|knows)")
_HESITATIONS = word_set("um uh er erm")
_FILLERS = _HESITATIONS | word_set(
    "hi hello hey yes yeah no oh ok okay well just maybe actually sorry please then thanks and"
)
_AFTER_A_NAME = _FILLERS | word_set("in or about i at if")
_NEVER_IN_A_NAME = word_set("i im am not from with please see speak meeting looking today name") | HONORIFICS
_SMALL_WORDS = PARTICLES - EVERYDAY


def _is_name(words: Sequence[Word], at: int, continues: bool) -> bool:
    word, before = words[at], words[at - 1].text if at else ""
    if word.text in HONORIFICS or word.text in SUFFIXES or not word.text.isalpha():
        return False
    if word.capital and before in HONORIFICS:
        return True
    if word.text in GRAMMAR:
        # "Lin He" and "An Nguyen", but not "Maria I think".
        return word.capital and word.text in ("an", "do", "he", "oh", "so") and not words[at - 1].ends_clause
    if word.text in ("will", "may") and not word.capital:
        following = [w.text for w in words[at + 1 : at + 4] if w.text not in _FILLERS]
        alone = len(following) <= 1 and EVERYDAY.isdisjoint(following) and before in ("", *_FILLERS)
        return alone or (not word.lower and before in ("see", "for", "with", "to", "meet", "is"))
    if continues and word.lower and not words[at - 1].lower and word.text not in _SMALL_WORDS:
        # "Maria downstairs" ends at the capital. A surname that is typed without one does not.
        return word.text not in EVERYDAY and not word.text.endswith(("ly", "ing", "ed"))
    return word.capital or word.text not in EVERYDAY


def _runs(words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    start = None
    for at, word in enumerate(words):
        if start is not None and word.capital and words[at - 1].lower and words[at - 1].text not in PARTICLES:
            yield start, at  # What came before is an unknown verb, as in "fetch Maria".
            start = None
        elif start is not None and word.spelled and not words[at - 1].spelled:
            yield start, at  # "Reed R-E-E-D"
            start = None
        if _is_name(words, at, start is not None):
            start = at if start is None else start
            if word.ends_clause:
                yield start, at + 1
                start = None
        elif start is not None:
            yield start, at
            start = None


def clause_before(words: Sequence[Word], at: int) -> str:
    clause: list[str] = []
    for word in reversed(words[max(0, at - 7) : at]):
        hesitates = word.text in _HESITATIONS
        if word.ends_clause and clause and not hesitates:
            break
        before_title = word.text == "a" and not clause and words[at].text in HONORIFICS  # "a Mr Lee"
        if not (hesitates or before_title or word.text in HONORIFICS):
            clause.insert(0, word.text)
    return " ".join(clause)


def role_of(words: Sequence[Word], start: int, end: int) -> MentionRole:
    before = clause_before(words, start)
    after = " ".join(word.text for word in words[end : end + 3])
    new_clause = start == 0 or words[start - 1].ends_clause
    if _OWN.search(before):
        # In "I'm Maria's two o'clock", the name is the host's after all.
        return MentionRole.LIKELY if words[end - 1].possessive else MentionRole.OTHER
    if re.search(r"\b(?:not|dont|didnt)\b", before) and _NOT_WANTED.search(before) and not new_clause:
        return MentionRole.OTHER
    if _WANTED.search(before) or after.startswith("instead"):
        return MentionRole.WANTED
    if _ARRIVING.match(after) and not re.search(r"\b(?:is|if)$", before):
        return MentionRole.OTHER
    if _LIKELY.search(before):
        return (
            MentionRole.PASSING if after.startswith("from") and before.endswith("its") else MentionRole.LIKELY
        )
    if _NOT_WANTED.search(before) and not new_clause:
        return MentionRole.OTHER
    opens = new_clause or _FILLERS.issuperset(before.split())
    closes = words[end - 1].ends_clause or after.split()[0] in _AFTER_A_NAME
    return MentionRole.LIKELY if _HOSTING.match(after) or (opens and closes) else MentionRole.PASSING


def find_mentions(words: Sequence[Word]) -> list[Mention]:
    mentions: list[Mention] = []
    for start, end in _runs(words):
        run = words[start:end]
        # An initial adds nothing to a surname, but the O of "O Brien" does.
        texts = tuple(word.text for word in run if len(word.text) > 1 or word.text == "o")
        if 0 < len(texts) <= LONGEST_NAME_WORDS:
            titled = start > 0 and words[start - 1].text in HONORIFICS
            evident = titled or any(word.capital or word.spelled for word in run)
            if mentions and _CORRECTION.search(
                " ".join(word.text for word in words[mentions[-1].end : start])
            ):
                mentions[-1] = replace(mentions[-1], role=MentionRole.OTHER)
            role = role_of(words, start - titled, end)
            mentions.append(
                Mention(texts, role, titled, evident, start, end, all(word.spelled for word in run))
            )
    return mentions


def stretches_around(mentions: Sequence[Mention], words: Sequence[Word]) -> list[tuple[int, int]]:
    """Where a name might really start and end, if the recogniser took a part of it for ordinary words."""
    places = set()
    for mention in mentions:
        starts = range(max(0, mention.start - 3), mention.end)
        for start, end in product(starts, range(mention.start + 1, min(len(words), mention.end + 2) + 1)):
            inside = words[start:end]
            left_out = (*words[mention.start : start], *words[end : mention.end])
            if (
                0 < len(inside) < LONGEST_NAME_WORDS
                and not any(word.capital for word in left_out)
                and not any(word.ends_clause for word in inside[:-1])
                and _NEVER_IN_A_NAME.isdisjoint(word.text for word in inside)
            ):
                places.add((start, end))
    return sorted(places)
