"""Checking what a model says: no claim that the code has not made true, no slip of role, a proper offer."""

import re

from policies.core.speech import Claim, Speech
from scenarios.languages.patterns import NAME, OTHER, Language, Languages, Words

# A list of the language files, what makes its phrases true, and the objection to them otherwise.
_CLAIMS = (
    ("claims_transfer", {Claim.TRANSFER}, "it claimed a transfer that has not been ordered"),
    ("claims_sent", {Claim.MESSAGE_SENT}, "it claimed that a message was sent, and none has been"),
    ("claims_telling", set(Claim), "it claimed that someone is being told, and nobody is"),
    ("claims_coming", {Claim.HELP_COMING}, "it claimed that someone is coming, which is not known"),
)
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")


def objection(said: str, speech: Speech, languages: Languages, *, final: bool) -> str | None:
    """Why these words may not be spoken as this line, if so. Unless `final`, more words may follow."""
    for language in languages:
        found = _slip(said, language) if speech.in_role else _false_claim(said, speech, language)
        if found:
            return found
    if final and speech.offers and not _may_stand_as_offer(said, speech.offers, languages):
        return "it did not end with the one yes-or-no question, naming that person in full and nobody else"
    return None


def offer_language(said: str, name: str, languages: Languages) -> str | None:
    """The language in which `said` ends with the one offer question about that person, if it does."""
    if "?" in said.rstrip(" \n?!.\"'”»"):
        return None  # a yes could be the answer to the earlier question
    return next((language.code for language in languages if _offers(said, name, language)), None)


def _may_stand_as_offer(said: str, name: str, languages: Languages) -> bool:
    """In a language that has no file it cannot be verified, and the policy will ask for the Yes button."""
    return offer_language(said, name, languages) is not None or languages.detect(said) == OTHER


def _offers(said: str, name: str, language: Language) -> bool:
    full_name = " ".join(language.words(name))
    if not full_name:
        return False
    words = tuple(re.sub(rf"\b{full_name}\b", NAME, " ".join(language.words(said))).split())
    question = language.find("offer", words)
    if not question:
        return False
    return not language.find("rival_offer", words[: -len(question)])


def _slip(said: str, language: Language) -> str | None:
    if language.find("out_of_role", language.without("in_role", language.words(said))):
        return "it left the role, or mentioned the exercise, its progress or a score"
    return None


def _false_claim(said: str, speech: Speech, language: Language) -> str | None:
    statements = _statements(said, language)
    given = f" {' '.join(language.words(' '.join(speech.facts.values())))} "
    for name, true_if, complaint in _CLAIMS:
        if true_if & speech.may_claim:
            continue
        for statement in statements:
            claim = language.find(name, statement)
            # Reading back "the plumber is on his way" from a message is not the kiosk's own claim.
            quoted = name != "claims_transfer" and f" {' '.join(claim)} " in given
            if claim and not quoted:
                return complaint
    return None


def _statements(said: str, language: Language) -> list[Words]:
    """The clauses that assert something: no question, no condition, and nothing that is denied."""
    statements: list[Words] = []
    for sentence in _SENTENCE.findall(said):
        if language.find("conditional", language.words(sentence)):
            continue
        clauses = language.clauses(sentence.partition("¿")[0])
        ends_asking = "?" in sentence and "¿" not in sentence and bool(clauses)
        if ends_asking and (len(clauses) == 1 or language.find("question", clauses[-1])):
            clauses = clauses[:-1]
        statements += (language.without("denial", language.without("idiom", clause)) for clause in clauses)
    return statements
