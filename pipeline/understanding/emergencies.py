"""Noticing an emergency in whatever a visitor says, in any of the languages."""

import re

from policies.guards.emergencies import Danger
from scenarios.languages.patterns import Language, Languages, Words

# Said calmly to a machine, this mostly asks how it works. The desk's reply says how to raise the alarm.
_MERELY_HELP = re.compile(r"\s*help[.?]?\s*", re.IGNORECASE)


def emergency(text: str, languages: Languages) -> Danger | None:
    """The kind of emergency that the words report, if any."""
    if _MERELY_HELP.fullmatch(text):
        return None
    for language in languages:
        clauses = [language.without("no_emergency", clause) for clause in language.clauses(text)]
        if danger := _reported(clauses, language):
            return danger
    return None


def _reported(clauses: list[Words], language: Language) -> Danger | None:
    # Clause by clause for a lone "Fire!", and as a whole because a recogniser's commas fall anywhere.
    stretches = {*clauses, tuple(word for clause in clauses for word in clause)}
    for danger in Danger:
        if any(language.find(danger.name.lower(), words) for words in stretches):
            return danger
    return None
