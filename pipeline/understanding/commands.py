"""Spoken commands. Their words inside a longer sentence are no command."""

import re

from policies.core.readings import Command
from scenarios.languages.patterns import BLANK, Language, Languages, Words

_CLOSING_QUESTION = re.compile(r"(?<=[,.;!?] )(?:[^ ,.;!?]+ ){2,14}[^ ,.;!?]+\?$")


def command(text: str, languages: Languages) -> Command | None:
    """The command that is the whole text. Of several, as in "Never mind, start over", the last counts."""
    for language in languages:
        if text.rstrip().endswith("?") and language.matches("puzzled", language.words(text)):
            return Command.REPEAT
        # A turn of one clause is the same either way, and is tried only once.
        for parts in dict.fromkeys([(language.words(text),), language.clauses(text)]):
            cores = filter(None, (_core(words, language) for words in parts))
            given = [next((c for c in Command if language.matches(c.value, core)), None) for core in cores]
            if given and all(given):
                return given[-1]
    return None


def desk_command(text: str, languages: Languages) -> Command | None:
    """A visitor may give a reason first: "It's loud in here, can you say that again?" """
    closing = _CLOSING_QUESTION.search(text)
    asked = command(closing[0], languages) if closing else None
    return asked if asked in (Command.REPEAT, Command.HUMAN, Command.START_OVER) else command(text, languages)


def _core(words: Words, language: Language) -> Words:
    core = tuple(word for word in language.without("command_padding", words) if word != BLANK)
    return core[:1] if len(set(core)) == 1 else core  # "stop stop"
