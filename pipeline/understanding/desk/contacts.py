"""Picking a phone number or an e-mail address out of a sentence, however it was written or spoken."""

import re

from scenarios.languages.english.word_lists import DIGITS

_DIGIT = rf"(?:(?:double|triple) )?(?:oh|hundred|{'|'.join(DIGITS)})"
_SPOKEN_NUMBER = re.compile(rf"(?i)\b{_DIGIT}(?:[ ,-]+{_DIGIT}){{3,}}\b")
_SPELLED = re.compile(r"(?i)(?<![\w'])[a-z](?:[ -][a-z](?![\w'])){2,}(?=,? (?:at|dot) )")
_SPOKEN_EMAIL = re.compile(
    r"(?i)\b(\w[\w.-]{0,40}(?: (?:dot|underscore) \w+){0,3}),? at ([\w-]+(?:(?: dot |\.)[a-z]{2,})+)\b"
)
_REACH_ME = (
    r"(?:and |so )?(?:(?:you|she|he|they) can |i can be )"
    r"(?:reach|call|ring|phone|e-?mail|contact|text|get)(?:ed)?(?: me)?(?: back)? (?:on|at)"
    r"|(?:and )?(?:my|the) (?:phone |mobile |cell |contact )?"
    r"(?:number|phone|mobile|cell|e-?mail(?: address)?)(?: is|'s| should be)?"
    r"|(?:and )?(?:reach me|i'?m) (?:on|at)|(?<=me )(?:on|at)|(?<=back )(?:on|at)"
    r"|extension|(?<=, )(?:number|phone|mobile)"
)
_CONTACT = re.compile(
    rf"(?i)(?:\b(?P<lead>{_REACH_ME})[,:]? )?"
    r"(?:(?P<email>\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)|(?P<number>\+?\(?\d(?:[ ,.()-]{0,2}\d){2,}))"
)
_LEADS_UP_TO_IT = re.compile(
    r"(?i)(?:^|(?<=[,.;:!?]))(?: ?\b(?:and|the|my|best|phone|mobile|cell|contact|number|e-?mail|address"
    r"|is|it'?s|call|ring|try|on|at|use)\b:?){1,8}$"
)
_LOOKS_DIALLED = re.compile(r"[0+(](?:\D*\d){8,}|(?:\d{3}[-. ]){1,2}\d{4}\b")
_NAMES_A_THING = re.compile(r"(?i)(?:order|invoice|reference|account|ticket|case)(?: number)?(?: is)? #?$")

SHORTEST_NUMBER = 6  # A number may have fewer digits only if it was asked for.


def take_contact(text: str, *, expected: bool) -> tuple[str, str]:
    """The first number or address, and the text without it. An order number is neither."""
    text = re.sub(r"(?i)\bplus (?=\d)", "+", _SPOKEN_NUMBER.sub(_as_digits, text))
    if expected or re.search(r"(?i)\bdot\b|e-?mail", text):
        text = _SPOKEN_EMAIL.sub(_as_email, _SPELLED.sub(lambda letters: letters[0][::2], text))
    for match in _CONTACT.finditer(text):
        before, number = text[: match.start()], (match["number"] or "").replace(",", "")
        number = number.replace(" ", "") if re.fullmatch(r"(?:\d )+\d", number) else number
        extension = "extension " if (match["lead"] or "").lower() == "extension" else ""
        announced = match["lead"] and sum(map(str.isdigit, number)) >= SHORTEST_NUMBER
        dialled = expected or announced or extension or _LOOKS_DIALLED.match(number)
        if match["email"] or (dialled and not _NAMES_A_THING.search(before)):
            rest = _LEADS_UP_TO_IT.sub("", before.rstrip()) + text[match.end() :]
            return match["email"] or extension + number, rest
    return "", text


def _as_digits(spoken: re.Match[str]) -> str:
    plain = spoken[0].lower().replace("oh", "zero").replace("hundred", "zero zero")
    digits = re.findall(r"(double |triple )?(\w+)", plain)
    return "".join(
        str(DIGITS.index(word)) * {"double ": 2, "triple ": 3}.get(times, 1) for times, word in digits
    )


def _as_email(spoken: re.Match[str]) -> str:
    if spoken[1].lower() in ("me", "is"):  # "e-mail me at sam.jones@..."
        return spoken[0]
    return f"{spoken[1]}@{spoken[2]}".lower().replace(" dot ", ".").replace(" underscore ", "_")
