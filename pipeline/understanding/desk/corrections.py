"""Understanding a correction to a message that has been read back."""

import re
from collections.abc import Mapping
from dataclasses import replace

from rapidfuzz import fuzz

from pipeline.understanding.desk.contacts import SHORTEST_NUMBER, take_contact
from pipeline.understanding.desk.dictation import (
    ADDITION,
    sentence,
    take_bare_name,
    take_recipient,
    take_sender,
    take_spelling,
    tidy,
)
from pipeline.understanding.desk.introductions import with_spelling
from pipeline.understanding.desk.said import has_cue
from policies.core.proposals import TakeMessage
from policies.reception.proposals import Retake
from scenarios.languages.english.word_lists import NUMBERS
from scenarios.languages.tokens import fold

SAME_NAME = 60  # A bare name that is this like the sender's, out of 100, corrects it.
SAME_MESSAGE = 75  # Words that are this like the message correct it.
BARE_CORRECTION_WORDS = 6

_DETAILS = ("reply_to", "recipient", "sender", "reason")
_REWORDING = re.compile(
    r"(?i)\b(?:(?:message|reason) (?:is|was|should (?:be|say|read))|it should (?:say|read)"
    r"|change (?:it|the message) to(?: say)?|(?:just|instead) say|tell (?:her|him|them)|it'?s(?= about))"
    r"(?: that)?\W+(?!wrong|not right|incorrect|for\b)(.+)"
)
_NEW_NAME = re.compile(r"(?i)\b(?:the )?name (?:should be|is spel\w+|to)\b|\bthe name is")
_FEW_WORDS = r"[\w:'-]+(?: [\w:'-]+){0,2}"
_SWAPS = (
    re.compile(rf"(?i)\bnot (?P<old>{_FEW_WORDS}?)(?:,| but)(?: but| it'?s)? (?P<new>{_FEW_WORDS})"),
    re.compile(rf"(?i)\b(?P<new>{_FEW_WORDS}),? (?:not|instead of|rather than) (?P<old>{_FEW_WORDS})"),
    re.compile(rf"(?i)\bchange (?P<old>{_FEW_WORDS}?) to (?P<new>{_FEW_WORDS})"),
)
_DAY = re.compile(r"(?i)\b(?:today|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b")
_FIGURE = re.compile(rf"(?i)\b(?:\d+(?::\d\d)?|{'|'.join(NUMBERS[2:13])}|fifteen|twenty|thirty)\b")


def read_correction(text: str, draft: Mapping[str, str]) -> TakeMessage | None:
    """What should change in `draft`, which holds the details as they were read back."""
    reply_to, rest = take_contact(text, expected=False)
    if not reply_to and (swapped := _swap(text, draft)):
        return swapped
    if added := ADDITION.search(rest):
        return TakeMessage(reason=f"{draft['reason']} {sentence(added[1])}", reply_to=reply_to)
    letters, rest = take_spelling(rest)
    sender, rest = take_sender(_NEW_NAME.sub("my name is", rest))
    if letters:
        sender = with_spelling(sender or draft["sender"], letters)
    reworded = _REWORDING.search(rest)
    recipient = "" if reworded else take_recipient(rest)[0]
    given = TakeMessage(recipient, sender, sentence(reworded[1]) if reworded else "", reply_to)
    return given if given != TakeMessage() else _bare_correction(text, draft)


def _bare_correction(text: str, draft: Mapping[str, str]) -> TakeMessage | None:
    """A new value that shows by its kind what it replaces, or else the name of the detail that is wrong."""
    if re.fullmatch(r"[\d ]{3,6}", draft["reply_to"]) and re.fullmatch(r"[\d ,-]+\.?", text):
        return TakeMessage(reply_to=f"{draft['reply_to']} {text.rstrip('.')}")  # They had only paused.
    if len(contact := take_contact(text, expected=True)[0]) > SHORTEST_NUMBER:
        return TakeMessage(reply_to=contact)
    for kind in (_DAY, _FIGURE):
        new = kind.findall(text)
        if len(new) == 1 == len(kind.findall(draft["reason"])) and len(text.split()) <= BARE_CORRECTION_WORDS:
            return TakeMessage(reason=kind.sub(new[0], draft["reason"]))
    restated = sentence(re.sub(r"(?i)^I (?:said|meant)\W+(?:that )?", "", tidy(text)))
    if fuzz.ratio(fold(restated), fold(draft["reason"])) >= SAME_MESSAGE:
        return TakeMessage(reason=restated)
    name = take_bare_name(tidy(text))[0]
    if name and fuzz.partial_ratio(fold(name), fold(draft["sender"])) >= SAME_NAME:
        return TakeMessage(sender=name)
    return next((Retake(detail=detail) for detail in _DETAILS if has_cue(text, detail)), None)


def _swap(text: str, draft: Mapping[str, str]) -> TakeMessage | None:
    """ "Thursday, not Tuesday" and "not Tuesday but Thursday" replace words in whichever detail has them."""
    match = next(filter(None, (form.search(tidy(text)) for form in _SWAPS)), None)
    if not match:
        return None
    old = re.compile(rf"\b{re.escape(match['old'])}\b", re.IGNORECASE)
    new = re.sub(r"(?i)^.*\b(?:it'?s|is|be|said|meant?|for|i'?m) ", "", match["new"])
    for detail in ("sender", "reason", "reply_to", "recipient"):
        if old.search(draft[detail]):
            if detail == "reason":
                new = " ".join(new.split()[-len(match["old"].split()) :])
            elif detail == "sender":  # "Amy Woods, not Wu" repeats the part that was right.
                kept = old.sub("", draft[detail]).split()
                new = " ".join(word for word in new.split() if word not in kept)
            mended = new if detail == "recipient" else old.sub(new, draft[detail], count=1)
            return replace(TakeMessage(), **{detail: mended})
    return None
