"""Noticing an emergency in whatever a visitor says, in any of the languages."""

import re

from scenarios.languages.patterns import Language, Languages, Words

_REASONS = {
    "fire": "fire, smoke or gas",
    "medical": "someone is ill or hurt",
    "violence": "violence or a threat",
    "alarm": "a call for help",
}
# Said calmly to a machine, this mostly asks how it works. The desk's reply says how to raise the alarm.
_MERELY_HELP = re.compile(r"\s*help[.?]?\s*", re.IGNORECASE)


def emergency(text: str, languages: Languages) -> str | None:
    """The kind of emergency that the words report, if any."""
    if _MERELY_HELP.fullmatch(text):
        return None
    for language in languages:
        clauses = [language.without("no_emergency", clause) for clause in language.clauses(text)]
        if reason := _reported(clauses, language):
            return reason
    return None


def _reported(clauses: list[Words], language: Language) -> str | None:
    # Clause by clause for a lone "Fire!", and as a whole because a recogniser's commas fall anywhere.
    stretches = [*clauses, tuple(word for clause in clauses for word in clause)]
    for kind, reason in _REASONS.items():
        if any(language.find(kind, words) for words in stretches):
            return reason
    return None
