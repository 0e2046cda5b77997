"""How long a silence must last to end a turn. It depends on the dialogue, and on the words so far."""

import re

from policies.core.state import Expect
from scenarios.languages.english.word_lists import DIGITS
from scenarios.languages.tokens import split_words, straighten

FINISHED = {Expect.ANSWER: 0.22, Expect.REQUEST: 0.3, Expect.DICTATION: 0.9, Expect.STORY: 0.82}
UNSURE = {Expect.ANSWER: 0.7, Expect.REQUEST: 0.8, Expect.DICTATION: 1.3, Expect.STORY: 1.35}
UNFINISHED = {Expect.ANSWER: 1.5, Expect.REQUEST: 2.0, Expect.DICTATION: 2.5, Expect.STORY: 3.0}

# In a story people pause for most of a second between sentences, unless they have asked something.
AFTER_QUESTION, PROBABLY_FINISHED = 0.5, 1.12
SURE, LIKELY = 0.8, 0.5  # These are chances that the intonation is that of an ending.
FEW_WORDS = 5

PHONE_NUMBER_DIGITS = 10

# No sentence ends on these. A question may end on a preposition, so those are apart.
_DANGLING = re.compile(
    r"\b(and|but|or|because|if|although|unless|whether|than|the|an|my|your|our|their|u+[hm]+|e+r+m*|h+m+"
    r"|i|i'm|i'll|i'd|i've|we'll|we're|it's|that's|you're|actually|mr|mrs|ms|dr|name is|number is|like to)$"
    r"|^(well|so)$"
)
_LEADS_ON = re.compile(
    r"\b(a|to|for|with|from|of|at|about|is|are|was|were|(?<!i )see|called|when|which|just)$"
)
_OPENER = re.compile(
    r"((hi|hello|hey|hiya|yes|yeah|sorry|excuse me|good (morning|afternoon|evening))( there)? ?)*"
    r"((i'm|i am|my name is|my name's|this is) (?!here|look|meet|see|visit|after)"
    r"\w+( \w+)?( from( \w+){1,3})?)?"
)
_PREAMBLE = re.compile(r"((oh|ah|ok|okay|right|all right|alright|thanks|thank you|sorry|great|wait) ?)+")
_DIGIT = rf"\d|\b(?:oh|{'|'.join(DIGITS)})\b"
_NUMBER_AT_END = re.compile(rf"(?:(?:{_DIGIT}) ?){{3,}}$")
_SPELLING = re.compile(r"(\b[a-z] ){2}[a-z]$")


def pause_needed(text: str, expects: Expect, *, intonation: float = 1.0) -> float:
    """Seconds from the last sound. `intonation` is the chance, by ear, that the turn is over."""
    ending = straighten(text.rstrip())[-200:]
    words = " ".join(split_words(ending.lower()))
    asks, sounds_finished = ending.endswith("?"), intonation > LIKELY
    if _DANGLING.search(words) or (_LEADS_ON.search(words) and not asks and not ending.endswith(".")):
        return UNFINISHED[expects]
    if expects is Expect.DICTATION and (number := _NUMBER_AT_END.search(words)):
        whole = len(re.findall(_DIGIT, number[0])) >= PHONE_NUMBER_DIGITS
        return UNSURE[expects] if whole else UNFINISHED[expects]
    trails_off = ending.endswith(("...", "…", ",", "-", "—"))
    if trails_off:
        return UNSURE[expects] if sounds_finished else UNFINISHED[expects]
    only_opens = expects is Expect.REQUEST and _OPENER.fullmatch(words)
    # "Thanks" or "okay" is seldom the whole of an answer.
    only_opens = only_opens or (expects is Expect.ANSWER and _PREAMBLE.fullmatch(words))
    if not words or only_opens or not sounds_finished or _SPELLING.search(words):
        return UNSURE[expects]
    if _LEADS_ON.search(words) and not asks:
        return UNSURE[expects]
    if expects is Expect.STORY and asks:
        return AFTER_QUESTION
    if expects is Expect.STORY and (intonation < SURE or len(words.split()) <= FEW_WORDS):
        return PROBABLY_FINISHED
    return FINISHED[expects]
