"""A scenario's sentences as a good listener would give them back, for the booth's examples."""

import re

from policies.practice.scenario import Scenario
from scenarios.languages.tokens import split_sentences

FEWEST_WORDS = 5
_TURNED_ROUND = {
    **{"i am": "you are", "i was": "you were", "i wasn't": "you weren't", "i'm": "you're", "i": "you"},
    **{"i've": "you've", "i'll": "you'll", "i'd": "you'd", "me": "you", "my": "your", "mine": "yours"},
    **{"myself": "yourself", "we": "you", "us": "you", "our": "your", "we're": "you're", "we've": "you've"},
}
_FIRST_PERSON = re.compile(rf"\b({'|'.join(_TURNED_ROUND)})(?![\w'])", re.IGNORECASE)
_ADDRESSES_THE_LEARNER = re.compile(r"\byour?\b|\?", re.IGNORECASE)


def reflections(scenario: Scenario) -> dict[str, str]:
    """What matters most to the character comes first, and within that the fullest sentence."""
    found: dict[str, str] = {}
    facts = (fact.says for fact in scenario.facts)
    for text in (scenario.real_concern, scenario.happened, *facts, scenario.opening):
        for sentence in sorted(map(str.strip, split_sentences(text)), key=len, reverse=True):
            if len(sentence.split()) >= FEWEST_WORDS and not _ADDRESSES_THE_LEARNER.search(sentence):
                plain = sentence.replace("’", "'")
                found[sentence] = _FIRST_PERSON.sub(lambda word: _TURNED_ROUND[word[0].lower()], plain)
    return found
