"""Picking the details of a message out of a sentence. Each `take_` returns a detail and the rest."""

import re

from pipeline.understanding.desk.contacts import take_contact
from pipeline.understanding.desk.introductions import introduction, name_at, with_spelling
from pipeline.understanding.desk.said import has_cue
from policies.core.proposals import TakeMessage
from policies.reception.proposals import NOT_GIVEN
from scenarios.languages.english.word_lists import EVERYDAY
from scenarios.languages.tokens import fold

# Left-over words are part of the message if there are this many, given what was asked for.
_FEWEST_WORDS = {"": 2, "recipient": 2, "sender": 3, "reason": 1, "reply_to": 4}
_EVERYDAY_NAMES = {"will", "may", "hope", "guy", "day", "best", "man"}

_ADDRESSEE = re.compile(
    r"(?i)\b(?:(?:message|note|word|this|it'?s|it is|should (?:be|go)) (?:is )?(?:for|to|with)"
    r"|(?:leave|send|give)(?= .{2,40} an? (?:message|note))|(?:send|give|address) it to|on to"
    r"|(?:number|details|name) (?:for|with)|(?P<relay>tell|ask|remind|let)) (?:the )?"
)
_TEAM = re.compile(r"(?!(?:her|him|them|me|you)\b)[a-z]{2,}")
_AFTER_AN_ADDRESSEE = re.compile(r" (?:team|department)\b| (?:in|from) \w+(?=[,.?]|$)")
_FROM = re.compile(r"(?i)\b(?:(?:message|note)(?: for [\w ]{2,40})?,?|for [\w ]{2,40},) (from )")
_CALLED_BY = re.compile(
    r"(?: from \S+(?: \S+)?)? (?:called|came|(?:stopped|dropped|popped) (?:by|in|round)|was here|visited)\b"
)
_BEFORE_A_NAME = re.compile(r"(?i)^(?:it'?s|it is|that'?s|from|(?:say|put)(?: it'?s)?) ")
_AFTER_A_NAME = re.compile(r"(?i)\W*$|[,.;!]| (?:and|here|speaking|i|my|please|thanks|with|of|at)\b")
_SPELLING = re.compile(
    r"(?i)[,.]? ?(?:\b(?:that'?s|it'?s|spel(?:led|t))[, ]+)*"
    r"(?<![\w'])(?P<letters>[a-z](?:[ ,.-]+(?:double )?[a-z](?![\w'])){2,})\.?"
)
# "No" and "thanks" go only when they stand apart: "No deliveries on Friday" must stay as it is.
_OPENING = re.compile(
    r"(?i)^(?:\W|(?:ok|okay|um|uh|er|erm|oh|so|actually|and|but|instead)\b(?!-)"
    r"|(?:yes|yeah|no|sure|well|hi|hello|sorry|please|just|thanks)\b(?=[,.!]|$"
    r"| (?:it|my|this|tell|let|ask|say|can|could|leave|take|pass|remind|please|just|that|a message)\b)"
    r"|(?:yes|yeah|no|hi|hello)(?= i\b))*"
)
_ASKS_TO_LEAVE = re.compile(
    r"(?i)(?:\b(?:can|could|may|might|would|will|shall|is|it|be|possible|ok|okay|if|i|i'd|i'll|i've|you|we|was"
    r"|wondering|hoping|like|want|wanted|need|rather|prefer|to|please|just|then) ){0,8}"
    r"(?:\b(?:leave|take|send|give|drop|record|write|pass(?: on)?|have|got|get) (?:\S+ ){0,3}?|^(?:a )?)"
    r"(?:message|note|voicemail|word|(?<=pass )(?:something|this|it) (?:on|along)"
    r"|(?<=leave my )(?:number|details|name)|(?<=write )down)\b(?: (?:for|to|with)\b)?"
)
_WOULD_YOU = r"(?:can|could|would|will) you (?:please |just )?"
_REPORTING = re.compile(
    rf"(?i)^(?:{_WOULD_YOU})?(?:(?:tell|let) (?:her|him|them)\b ?(?:know )?|say(?:ing)? |to say "
    r"|(?:the message|it) (?:is|should say|should be|says)\W+|it'?s(?= about))?(?:that\b(?!'))?"
)
ADDITION = re.compile(
    r"(?i)(?:\b(?:add|(?:also|and)(?: please)? (?:say|tell \w+|mention|let \w+ know))"
    r"|^(?:(?:oh|yes|yeah)\W+)?(?:and also|also|and(?! my\b)))"
    r"\b(?: that\b(?!'))?\W+(?!(?:also|say|tell|mention|let|add|please)\b)(.+)"
)


def read_details(text: str, asked: str = "", *, knows_sender: bool = False) -> TakeMessage:
    """Every detail in the sentence. What is left over is the `asked` detail, or else the message itself."""
    if asked == "reason" and has_cue(text, "no_reason"):
        return TakeMessage(reason=NOT_GIVEN)
    reply_to, rest = take_contact(text, expected=asked == "reply_to")
    letters, rest = take_spelling(rest) if asked == "sender" else ("", rest)
    sender, rest = ("", rest) if knows_sender and "name" not in rest else take_sender(rest)
    recipient, rest = take_recipient(rest) if asked in ("", "recipient") else ("", rest)
    if asked != "reason":
        rest = _ASKS_TO_LEAVE.sub("", " ".join(rest.split()), count=1)
    rest = tidy(rest)
    if asked == "recipient" and not recipient:
        recipient, _, rest = rest.partition(",")
    elif asked == "sender" and not sender:
        sender, rest = (NOT_GIVEN, "") if has_cue(rest or text, "rather_not") else take_bare_name(rest)
    elif asked == "reply_to" and not reply_to and (reply_to := _without_a_contact(text)):
        rest = ""
    reason = _as_message(rest)
    if asked == "reason" and not (reason or reply_to or sender or has_cue(text, "only_a_filler")):
        reason = sentence(text)  # "Hello" and "Thanks" are messages too.
    if len(re.findall(r"\w\S*", reason)) < _FEWEST_WORDS[asked]:
        reason = ""
    sender = with_spelling(sender, letters) if letters else sender
    sender = sender or ("" if knows_sender else _signed(reason))
    return TakeMessage(recipient.strip(" .?!"), sender, reason, reply_to)


def take_spelling(text: str) -> tuple[str, str]:
    spelling = _SPELLING.search(text)
    if not spelling:
        return "", text
    letters = re.sub(r"(?i)double (\w)", r"\1\1", spelling["letters"])
    return re.sub(r"\W", "", letters), text[: spelling.start()] + text[spelling.end() :]


def take_sender(text: str) -> tuple[str, str]:
    if said := introduction(text):
        return said.name, text[: said.start] + text[said.end :].removeprefix(" here")
    if lead := _FROM.search(text):
        name, end = name_at(text, lead.end())
        if name:
            return name, text[: lead.start(1)] + text[end:]
    return "", text


def take_bare_name(text: str) -> tuple[str, str]:
    """A name that opens the text, as in the reply to "What's your name?"."""
    announced = "my name is " + _BEFORE_A_NAME.sub("", text)
    said = introduction(announced)
    if not said or fold(said.name.split()[0]) in EVERYDAY - _EVERYDAY_NAMES:
        return "", text
    rest = announced[said.end :]
    return (said.name, rest.removeprefix(" here")) if _AFTER_A_NAME.match(rest) else ("", text)


def take_recipient(text: str) -> tuple[str, str]:
    for lead in _ADDRESSEE.finditer(text):
        announced = bool(re.search(r"for (?:the )?$", lead[0]))
        name, end = name_at(text, lead.end(), plainly=announced)
        if not name and announced and (team := _TEAM.match(text, lead.end())):
            name, end = team[0], team.end()
        if name:
            if tail := _AFTER_AN_ADDRESSEE.match(text, end):
                name, end = name + tail[0], tail.end()
            before = re.sub(r"(?i)(?:\bit(?:'?s| is) for )?(?:the )?$", "", text[: lead.end()])
            return name, before + ("them" if lead["relay"] else "") + text[end:]
    return "", text


def tidy(text: str) -> str:
    """The text without its opening fillers, or the punctuation left by what has been taken out."""
    text = re.sub(r" ?([,.;?!])(?: ?[,.;?!])+", r"\1", " ".join(text.split()))
    return _OPENING.sub("", text).strip(" ,;:")


def sentence(text: str) -> str:
    text = text.strip(" ,;:")
    return text[:1].upper() + text[1:] + ("" if text[-1:] in ".?!" else ".")


def _without_a_contact(text: str) -> str:
    if has_cue(text, "known_contact") and not has_cue(text, "denied"):
        return "the details they already have"
    return NOT_GIVEN if has_cue(text, "rather_not") else ""


def _signed(message: str) -> str:
    """People speak of themselves by name in "Sam Jones stopped by"."""
    name, end = name_at(message, 0)
    return name if name and _CALLED_BY.match(message, end) else ""


def _as_message(text: str) -> str:
    text = tidy(text)
    if re.match(rf"(?i){_WOULD_YOU}(?:tell|let|ask|remind|say)", text):
        text = text.replace("?", ".", 1)  # The question mark belongs to the request, not to the message.
    text = tidy(_REPORTING.sub("", text))
    text = re.sub(r"(?i)^(?:ask|remind|tell) (?:her|him|them) to\b|^to\b", "Please", text)
    return sentence(re.sub(r"(?i)\W{0,3}\b(?:and|thanks|thank you)\W*$", "", text))
