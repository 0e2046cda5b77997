"""Reading what a model says for the kiosk: its claims, its slips of role, and whether it is an offer."""

import re
from collections.abc import Iterator

from policies.core.speech import Speech
from policies.guards.aloud import STATEMENTS, LineReading
from scenarios.languages.patterns import NAME, OTHER, Language, Languages, Words
from scenarios.languages.tokens import split_sentences


def read_line(said: str, speech: Speech, languages: Languages, *, final: bool) -> LineReading:
    """Unless `final`, more words may follow."""
    claims = (kind for language in languages for kind in _claims(said, speech, language))
    return LineReading(
        statements=frozenset(() if speech.in_role else claims),
        leaves_role=speech.in_role and any(_slips(said, language) for language in languages),
        spoils_offer=final
        and bool(speech.offers)
        and not _may_stand_as_offer(said, speech.offers, languages),
    )


def offer_language(said: str, name: str, languages: Languages) -> str | None:
    """The language in which `said` ends with the one offer question about that person, if it does."""
    if "?" in said.rstrip(" \n?!.\"'”»"):
        return None  # A yes could be the answer to the earlier question.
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


def _slips(said: str, language: Language) -> bool:
    return bool(language.find("out_of_role", language.without("in_role", language.words(said))))


def _claims(said: str, speech: Speech, language: Language) -> Iterator[str]:
    given = f" {' '.join(language.words(' '.join(speech.facts.values())))} "
    for statement in _statements(said, language):
        for kind in STATEMENTS:
            claim = language.find(f"claims_{kind}", statement)
            # Reading back "the plumber is on his way" from a message is not the kiosk's own claim.
            quoted = kind != "transfer" and f" {' '.join(claim)} " in given
            if claim and not quoted:
                yield kind


def _statements(said: str, language: Language) -> list[Words]:
    """The clauses that assert something: no question, no condition, and nothing that is denied."""
    statements: list[Words] = []
    for sentence in (each for line in said.split("\n") for each in split_sentences(line)):
        if language.find("conditional", language.words(sentence)):
            continue
        clauses = language.clauses(sentence.partition("¿")[0])
        ends_asking = "?" in sentence and "¿" not in sentence and bool(clauses)
        if ends_asking and (len(clauses) == 1 or language.find("question", clauses[-1])):
            clauses = clauses[:-1]
        statements += (language.without("denial", language.without("idiom", clause)) for clause in clauses)
    return statements
