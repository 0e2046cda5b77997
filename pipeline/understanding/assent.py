"""Judging the answer to an offer.

A yes needs the whole reply to be understood: every word must belong to a piece of assent, praise, thanks or
padding or, beside a plain yes, to an echo of it or the visitor's reason ("she's expecting me"). One word
outside them, or one reservation ("tomorrow", "except"), and it is no yes. The other four verdicts only choose
what the kiosk says next, so they go by tell-tale phrases.
"""

import re
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from policies.guards.consent import Consent
from scenarios.languages.patterns import BLANK, NAME, Language, Languages, Words
from scenarios.languages.tokens import fold, split_sentences, split_word_parts

_PIECES = ("assent", "mild_assent", "praise", "thanks", "padding", "echo", "remark")
_NEED_A_PLAIN_YES = frozenset({"echo", "remark"})
_LONGEST_YES_WORDS = 30
_LONGEST_PIECE = 14
_CAPITAL_AT_AN_END = re.compile(r"(?<=[\w,] )[A-Z]\w+(?=\s*(?:[,.!]|$| please))")
_MURMUR = re.compile(r"m+|m*h+m+|[ua]+h+m*|u+m+|e+r+m*|e+h+m*|euh|o+h+|a+ha+|hu[hm]|ahem")
_MURMURED_NO = re.compile(r"\b(uh\W+uh|mm\W+mm)\b")


def judge(
    text: str, languages: Languages, *, lang: str = "en", sure: bool = True, offered: str = ""
) -> Consent:
    """`offered` is the offered person's name, which a yes may repeat."""
    language = languages.get(lang)
    if language is None:
        return Consent("vague", "there are no consent rules for this language")
    if not language.words(text):
        return Consent("vague", "no words were heard")
    pieces = _pieces(text, language, offered)
    if not _assents(pieces, text, language):
        return _other_than_yes(text, language, pieces)
    if not sure:
        return Consent("vague", "it may be a yes, but the recogniser is not sure of the words")
    return Consent("yes", "the whole reply is assent")


def cancels(text: str, languages: Languages, lang: str) -> bool:
    """Whether this, said after a yes, takes it back. People who are startled fall back on English too."""
    spoken = languages.get(lang)
    return any(
        language.find("cancel", _literal(text, language))
        for language in languages
        if spoken is None or language.code in (spoken.code, "en")
    )


def harmless(text: str, languages: Languages, lang: str) -> bool:
    """Whether this, said after a yes, leaves it standing: thanks, a murmur or more assent."""
    if is_backchannel(text):
        return True
    language = languages.get(lang)
    if language is None:
        return False
    pieces = _pieces(text, language, "")
    return _assents(pieces, text, language) or (
        bool(pieces) and not pieces & _NEED_A_PLAIN_YES and not _asks(text, language)
    )


def approves(text: str, languages: Languages, lang: str) -> bool:
    """Whether this accepts a read-back. That rings nobody, so "perfect, thanks, bye" is enough."""
    language = languages.get(lang)
    if language is None or is_backchannel(text) or "?" in text:
        return False
    words = language.without("all_done", language.without("farewell", language.words(text)))
    if language.matches("closing", words):
        return True  # "that's it"
    pieces = _cover(tuple(word for word in words if word != BLANK), language)
    return bool(pieces & {"assent", "mild_assent", "praise"}) and not language.find("reservation", words)


def is_backchannel(text: str) -> bool:
    """Whether this is only a listener's noise, such as "mm-hm". A word, even "yeah", may be an answer."""
    folded = fold(text)
    return not _MURMURED_NO.search(folded) and all(map(_MURMUR.fullmatch, split_word_parts(folded)))


def _assents(pieces: frozenset[str], text: str, language: Language) -> bool:
    words = language.words(text)
    if any(language.find(name, words) for name in ("reservation", "all_done", "farewell")):
        return False
    if pieces & _NEED_A_PLAIN_YES and not language.find("plain_yes", words):
        return False
    if "assent" in pieces:
        # "Could you put me through?" is assent. "Yes, is that right?" only has the words of it.
        return not _asks(text, language, "polite_question")
    return (
        "mild_assent" in pieces and not pieces & {"thanks", *_NEED_A_PLAIN_YES} and not _asks(text, language)
    )


def _pieces(text: str, language: Language, offered: str) -> frozenset[str]:
    """The kinds of piece that together make up the whole reply; none if any word is left over."""
    words = language.words(text)
    if len(words) > _LONGEST_YES_WORDS or _MURMURED_NO.search(fold(text)):
        return frozenset()
    if language.find("cancel", _literal(text, language)):
        return frozenset()
    name = language.words(offered)
    readings = dict.fromkeys([_mask_name(words, name), words, _mend_typing(text, language)])
    pieces = next(filter(None, (_cover(reading, language) for reading in readings)), frozenset())
    return frozenset() if pieces & _NEED_A_PLAIN_YES and _names_another(text, name, language) else pieces


def _names_another(text: str, name: Words, language: Language) -> bool:
    """A name can look like an everyday word ("Yes, Will"), but for its capital."""
    capitalised = language.words(" ".join(_CAPITAL_AT_AN_END.findall(text)))
    unexplained = language.without("no_name", language.words(text))
    return not text.isupper() and any(word in unexplained and word not in name for word in capitalised)


def _cover(words: Words, language: Language) -> frozenset[str]:
    """The kinds of piece that cover all the words, or none if no pieces do.

    Longer pieces come first, so that "would be great" is not read as "would", "be" and "great".
    """
    rest: dict[int, frozenset[str]] = {len(words): frozenset()}
    for start in reversed(range(len(words))):
        ends = sorted((end for end in rest if end - start <= _LONGEST_PIECE), reverse=True)
        readings = [
            rest[end] | {kind} for end in ends for kind in _PIECES if language.matches(kind, words[start:end])
        ]
        if readings:
            rest[start] = min(readings, key=lambda kinds: ("remark" in kinds, "echo" in kinds))
    return rest.get(0, frozenset())


def _mask_name(words: Words, name: Words) -> Words:
    runs = groupby(words, key=name.__contains__)
    return tuple(word for in_name, run in runs for word in ((NAME,) if in_name else run))


def _mend_typing(text: str, language: Language) -> Words:
    """Forgive one wrong letter in a long word of assent. A word with a capital may be a name, and stays."""

    def mend(word: re.Match[str]) -> str:
        near = process.extractOne(word[0], language.often_mistyped, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near else word[0]

    return language.words(re.sub(r"\b[a-z]{5,}\b", mend, text))


def _literal(text: str, language: Language) -> Words:
    """The words without idioms such as "no problem". "No, problem" has a break in it, and is no idiom."""
    return tuple(word for clause in language.clauses(text) for word in language.without("idiom", clause))


def _asks(text: str, language: Language, excused: str = "") -> bool:
    """Whether there is a question, with or without its mark, other than those on the list `excused`."""
    for sentence in split_sentences(text):
        clauses = language.clauses(sentence)
        if excused and any(language.find(excused, clause) for clause in clauses):
            clauses = tuple(language.without(excused, clause) for clause in clauses)
        elif "?" in sentence:
            return True
        if any(language.find("question", language.without("idiom", clause)) for clause in clauses):
            return True
    return False


def _other_than_yes(text: str, language: Language, pieces: frozenset[str]) -> Consent:
    words = _literal(text, language)
    asks = _asks(text, language)
    parts = any(language.matches("farewell", clause) for clause in language.clauses(text)[-1:])
    if parts or (language.find("farewell", words) and not asks):
        return Consent("goodbye", "the visitor said goodbye")
    if any(language.matches("no_word", clause) for clause in language.clauses(text)[:1]):
        return Consent("no", "the reply begins with a no")
    if language.find("doubt", words) and not asks:
        return Consent("vague", "the visitor is in doubt")
    if language.find("closing", words) and not asks:
        return Consent("goodbye", "the visitor has finished")
    if language.find("refusal", words):
        return Consent("no", "the visitor declined")
    if asks and not language.find("replacement", words):
        return Consent("question", "the visitor asked something")
    if language.find("correction", words):
        return Consent("no", "the visitor wants something else")
    if pieces:
        return Consent("vague", "thanks, praise or a murmur is not a yes")
    return Consent("vague", "not all of the reply is assent")
