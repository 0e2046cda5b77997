"""The little English grammar that the judge needs: closed classes of words, and how a time is said."""

import re
from collections.abc import Sequence


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_CLASSES = {
    "BE": _set("am is are was were"),
    "DO": _set("do does did"),
    "HAVE": _set("have has had"),
    "MODAL": _set("can could would should shall may might must"),
    "WH": _set("what when where who why how which whose"),
    "THEY": _set("he she they"),
    "THEM": _set("him them"),
    "THE": _set("the a an his her their these those some any every each another"),
    "OUR": _set("my our"),
    "PREP": _set("in on at by for with from of about into over after before through without until as"),
    "SOMEONE": _set("someone somebody anyone anybody everyone everybody nobody"),
    "THING": _set("something anything everything nothing things stuff"),
    "DAY": _set("monday tuesday wednesday thursday friday saturday sunday today tomorrow tonight"),
    "NUMBER": frozenset(_NUMBERS) | _set("fifteen twenty thirty forty fifty"),
    "SEEM": _set("sounds sound sounding seems seem looks feels"),
    "SORRY": _set("sorry apologise apologize apologies apology regret"),
    "GRASP": _set("understand see hear appreciate realise realize recognise recognize imagine know"),
    "TELL": _set("tell describe explain share walk talk clarify elaborate"),
    "WONDER": _set("wonder wondering curious interested"),
    "SAY": _set("saying said mentioned told telling hearing describing described"),
    "WANT": _set("want wanted wants need needed needs wish hoping rather prefer"),
    "FEEL": _set("feel feeling felt"),
    "CONTACT": _set("call ring phone email text message send write update report meet speak"),
    "ACT": _set(
        "check review escalate log document file raise book arrange schedule confirm chase investigate "
        "draft contact submit forward prepare inspect"
    ),
    "PROMISE": _set("promise guarantee guaranteed swear assure assured definitely"),
    "HEDGE": _set("maybe probably hopefully perhaps try soon sometime eventually shortly"),
    "GENERAL": _set("people folks patients usually typically generally often tend tends research studies"),
    "FAIR": _set(
        "fair reasonable understandable understandably valid legitimate justified entitled rightly natural "
        "acceptable deserve deserved deserves serious seriously matters important"
    ),
    "JOB": _set(
        "acknowledge acknowledging acknowledged acknowledgement reflect reflecting reflected reflection "
        "empathy empathise empathize validate validation paraphrase"
    ),
    "GOOD": _set("good great wonderful excellent awesome fantastic perfect nice glad"),
    "FEELING": _set(
        "angry upset furious frustrated frustration worried worry worries scared afraid frightened hurt "
        "annoyed disappointed disappointment stressed exhausted anxious embarrassed anger concern concerned "
        "concerns nervous livid cross unhappy distressed terrified shaken overwhelmed alarmed sad fear fed "
        "irritated humiliated betrayed ignored drained devastated gutted uneasy wary shocked horrified"
    ),
    "BAD": _set(
        "frustrating worrying scary frightening painful annoying disappointing stressful exhausting "
        "upsetting awful terrible horrible dreadful distressing hard difficult tough unfair embarrassing "
        "unacceptable infuriating maddening alarming terrifying humiliating rough rotten miserable appalling "
        "shocking devastating heartbreaking draining overwhelming hurtful nightmare concerning unsettling"
    ),
}
_CLASS_OF = {word: name for name, words in _CLASSES.items() for word in words}
_OWN_CLASS = _set(
    "i you we it that this there me us your will not to and but so or if because like been be being let "
    "going then no never always just than up out more else yes yeah okay well right please whether"
)
_CONTENT_CLASSES = _set("_ _ing _ed DAY NUMBER CONTACT ACT PROMISE GENERAL FAIR GOOD FEELING BAD TELL JOB")
_EMPTY = _set(
    "really very quite kind sort bit lot little get got getting feel feeling felt think thinking say saying "
    "said hearing heard telling mean guess main real basically actually all now still even too also here "
    "thing make sure understood correctly words one"
)
_LEAD_INS = _set("so and but okay well right yeah yes oh now look then like also sure great good just")
_ADVERBS = _set("really just actually honestly basically literally very truly totally completely absolutely")
GLUE = _set("i you we it that this us your will to BE DO HAVE MODAL THEY THEM THE OUR PREP")
"""The classes of the small words that hold a sentence together."""
TAKING_BACK = _set("but however")
DANGLING = _set("the a an and but or because if my your our i we very really will am")
"""Words that leave a sentence unfinished, whatever full stop the recogniser puts after them."""

_COUNT = (
    r"(?:\d[\d:.]*(?:am|pm)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fourteen|fifteen"
    r"|twenty|thirty|forty|sixty|ninety)"
)
_ORDINAL = (
    r"(?:\d+(?:st|nd|rd|th)|first|second|third|fifth|ninth|twelfth"
    r"|\w+teenth|\w+tieth|(?:four|six|seven|eigh?|ten|eleven)th)"
)
_UNIT = r"(?:minute|hour|day|week|fortnight|month)s?"
_PADDING = "an?|the|next|half|couple|of|about|working|business"
_PART = r"(?:morning|afternoon|evening|night|lunchtime|weekend|week|month|day|shift|term)"
_LANDMARK = r"(?:lunch\w*|close|closing|school|pick ?up|home ?time|break|weekend|morning)"
_MONTH = "(?:january|february|march|april|june|july|august|september|october|november|december)"
_TIMES = (
    r"(?<!last )(?:mon|tues|wednes|thurs|fri|satur|sun)days?|today|tomorrow|tonight|noon|midday|midnight",
    rf"(?:this|next|every|each|same|that|in the|end of(?: the| my| this)?) {_PART}",
    rf"(?:by|at|before|until|till|around|between) (?:about |half |quarter )?(?:past |to )?{_COUNT}(?! of\b)",
    rf"(?:in|within|inside|give me|next) (?:(?:{_COUNT}|{_PADDING}) ){{1,6}}{_UNIT}",
    rf"(?:by|on|before) the {_ORDINAL}|(?:by|on|before) {_MONTH}|{_COUNT} (?:oclock|pm)|\d+[ap]m",
    rf"(?:by|at|before|after) (?:the )?{_LANDMARK}",
    r"before (?:i|you|we) (?:leave|go|close|finish)|first thing(?! i| is| we)|daily|weekly|eod",
    r"right now|right away|straight ?away|immediately|(?<!from )(?<!for )(?<!^)now|this minute",
    r"(?:as soon as|the moment|once|when) we (?:finish|hang up|are done|are finished)|after this",
)
_TIME = re.compile(rf"\b(?:{'|'.join(_TIMES)})\b")


def word_class(word: str) -> str:
    """A word's class; a content word is only "_", with its ending."""
    if word in _OWN_CLASS:
        return word
    if word in _CLASS_OF:
        return _CLASS_OF[word]
    if word.isdigit():
        return "NUMBER"
    return next((f"_{ending}" for ending in ("ing", "ed") if word.endswith(ending) and len(word) > 4), "_")


def count_of(word: str) -> int | None:
    """A small number, in figures or in letters."""
    if word in _NUMBERS:
        return _NUMBERS.index(word) + 2
    return int(word) if word.isdecimal() and len(word) < 3 else None


def core(words: Sequence[str]) -> list[str]:
    """A clause without its lead-in ("okay, so, well") and the adverbs that only add weight."""
    kept = [word for word in words if word not in _ADVERBS] or list(words)
    start = next((place for place, word in enumerate(kept) if word not in _LEAD_INS), len(kept) - 1)
    return kept[start:]


def content(words: Sequence[str]) -> list[str]:
    """The words that say what a clause is about."""
    return [word for word in core(words) if word_class(word) in _CONTENT_CLASSES and word not in _EMPTY]


def particulars(words: Sequence[str]) -> list[str]:
    """The content that is more than a name for how bad things are."""
    return [word for word in content(words) if word_class(word) not in ("FEELING", "BAD")]


def hedges(words: Sequence[str]) -> bool:
    """Whether a clause opens with its way out, as "I'll try to" and "maybe I can" do."""
    return any(word_class(word) == "HEDGE" or word == "might" for word in core(words)[:4])


def names_a_time(words: Sequence[str]) -> bool:
    """Whether there is a time that someone could be held to. "Soon" and "in due course" are none."""
    return _TIME.search(" ".join(words)) is not None
