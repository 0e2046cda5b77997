"""A sentence as words, with spelled-out letters joined, and which of the words are everyday English."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from scenarios.languages.sounds import fold


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


GRAMMAR = word_set("""
    a about after again ah all also am an and any anybody anyone anything are arent as at be because been
    before being but by can cannot cant could couldnt did didnt do does doesnt dont er erm for from had has
    have having he hello her here heres hers hes hey hi him his hm hmm how i id if ill im in into is isnt it
    its ive just me mm my myself no nobody nope nor not nothing now of off oh ok okay on or our ours out
    over please re she shes should so some somebody someone something sorry than thank thanks that thats the
    their them then there theres these they theyre this those to too uh um up us very was wasnt we well were
    weve what whats when where wheres which while who whoever whom whos whose why with without would yeah
    yep yes yet you your youre yours monday tuesday wednesday thursday friday saturday sunday today tomorrow
    tonight yesterday oclock pm
""")
EVERYDAY = GRAMMAR | word_set("""
    actually afternoon ago ahead already alright always another anymore anyway anywhere apparently
    appointment around arranged arrive arrived ask asked asking asap available away back believe best better
    bit book booked both bring brought building business busy bye call called calling came cancel certain
    chance chat check cheers coffee colleague come coming company concerning confirm contact correct course
    day days definitely deliver delivering delivery department desk directly discuss does done door down
    downstairs drop dropping due earlier early eight either eleven else evening ever everyone everything
    exactly excuse expect expected expecting fine find first five floor forget forgot four free friend front
    get give go going good goodbye got great guess guy half hang happen hear help himself herself hold home
    hope hoping hour hours idea immediately inside instead interview invited kindly know known lady last
    late later leave left let lets like little lives look looking lovely lunch make man many mate may maybe
    mean meant meet meeting message might mind minute minutes moment more morning much must name named names
    need needed needs never new next nice nine noon number office once one only other owe package pardon
    parcel past people perfect perhaps person phone pick plz pls possible possibly probably put question
    quick quickly quite rather reach ready really reception regarding remember repeat right ring room said
    same say says scheduled second see seeing send sent seven shall shortly since sit six soon speak
    speaking spelled spelt start still stop such suppose supposed sure take talk talking team tell ten think
    though thought three through thx till time told try trying twelve two until upstairs urgent urgently
    visit visiting visitor wait waiting want wanted wants way week welcome whether will wish woman wonder
    wondering work working works wrong
""")

_WORD = re.compile(r"(?P<word>[^\W_]+(?:['’][^\W_]+)*)(?P<after>[\W_]*)")
_ABBREVIATIONS = word_set("mr mrs ms mx dr prof rev st")
_AS_IN = re.compile(r"(?<![\w'’])([a-z]),? (?:as in|for) \1\w+", re.IGNORECASE)  # "M for mother"
_DOUBLE = re.compile(r"\bdouble[ -]([a-z])\b", re.IGNORECASE)
_LETTERS = re.compile(r"(?<![\w'’])[a-z](?:[ ,.-]+[a-z](?![\w'’])){2,}|\b[a-z][-.][a-z]\b", re.IGNORECASE)
_RADIO = (
    "(?:alpha|alfa|bravo|charlie|delta|echo|foxtrot|golf|hotel|india|juliett?|kilo|lima|mike|november|oscar|papa"
    "|quebec|romeo|sierra|tango|uniform|victor|whiske?y|x-?ray|yankee|zulu)"
)
_RADIO_LETTERS = re.compile(rf"\b{_RADIO}(?:[ ,.]+{_RADIO}){{2,}}\b", re.IGNORECASE)


@dataclass(frozen=True)
class Word:
    text: str  # folded
    written: str
    after: str  # the spaces and punctuation that follow
    capital: bool  # written with a capital that the sentence's start does not explain
    lower: bool  # written without one, by someone who does use capitals
    ends_clause: bool
    possessive: bool
    spelled: bool  # letter by letter, or in capitals like "IT"


def _join_letters(text: str) -> str:
    text = _RADIO_LETTERS.sub(lambda m: "-".join(w[0] for w in re.findall(r"[\w-]+", m[0])), text)
    text = _DOUBLE.sub(r"\1-\1", _AS_IN.sub(r"\1", text))
    return _LETTERS.sub(lambda m: re.sub(r"\W", "", m[0]).upper(), text)


def read_words(text: str) -> list[Word]:
    found = list(_WORD.finditer(_join_letters(text.lower() if text.isupper() else text)))
    # In Title Case, Capitals Say Nothing.
    telling = not any(m["word"] in ("To", "See", "With", "For") for m in found[1:])
    uses_capitals = telling and any(m["word"][0].isupper() for m in found)
    words, starts_sentence = [], True
    for match in found:
        written, folded = match["word"], fold(match["word"])
        possessive = written.lower().endswith(("'s", "’s")) and folded not in EVERYDAY
        abbreviated = folded in _ABBREVIATIONS or (len(folded) == 1 and written.isupper())
        after = match["after"].replace(".", "") if abbreviated else match["after"]
        words.append(
            Word(
                text=folded[:-1] if possessive else folded,
                written=written,
                after=match["after"],
                capital=telling and written[0].isupper() and not starts_sentence,
                lower=uses_capitals and written[0].islower(),
                ends_clause=possessive or bool(re.search(r"[,.;:!?…—(]| -", after)) or match is found[-1],
                possessive=possessive,
                spelled=len(written) > 1 and written.isupper(),
            )
        )
        starts_sentence = bool(re.search(r"[.!?]", after))
    return words


def put_in(text: str, words: Sequence[Word], start: int, end: int) -> str:
    """The sentence with `text` in place of some of its words."""
    before, after = (
        "".join(word.written + word.after for word in part) for part in (words[:start], words[end:])
    )
    return f"{before}{text}{words[end - 1].after}{after}"


def stem(word: str) -> str:
    """Enough of a folded word that "invoices" and "invoicing" are "invoice"."""
    short = re.sub(r"(?<=\w{3})(?:ies|ied|ing|ed|es|e|y|(?<!s)s)$", "", word)
    return re.sub(r"(\w)\1$", r"\1", short)
