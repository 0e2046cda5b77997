"""What a visitor's question is about, and what kind of answer it wants."""

import re
from collections.abc import Sequence

from scenarios.languages.words import GRAMMAR, read_words, stem, word_set

# The first of each line stands for the rest. The embeddings know the commoner synonyms by themselves.
_SAME_THING = """
toilet, loo, lavatory, restroom, rest room, bathroom, washroom, wc, gents, ladies room, mens room, the ladies
wifi, wi fi, wireless, internet, wlan, online, guest network
parking, i park, we park, to park, visitors park, guests park, car park, parking lot, parking space
parking, leave my car, leave the car, put my car, put the car, park my car, park the car
lift, elevator
bike, bicycle, cycle, pushbike
taxi, cab
train, railway, rail
course, training
badge, visitor pass, guest pass, a pass, lanyard
sign in, check in, register
food, eat, lunch, bite, snack, sandwich, hungry
cafe, cafeteria, canteen
smoke, cigarette, vape
company, firm, business, organisation, organization
pharmacy, chemist, drugstore
phone, mobile, cellphone, cell phone, telephone
luggage, suitcase, baggage, bag
vacancy, vacancies, job opening, jobs, open position, hiring, recruiting
fire exit, emergency exit, fire escape
cash machine, atm, cashpoint
identification, identity, passport
coat, jacket, cloakroom
photo, picture, photograph, photography
apply, application
electric car, ev, electric vehicle
bin, rubbish, trash, garbage
wheelchair, step free, disabled
accessible, access
wifi password, wifi code, wi fi code, wifi key, wi fi key
meeting room, conference room, boardroom
refund, money back, refund policy
support, customer support, technical support, tech support
pet, animal
address, postal address, street address
"""
_NUMBERS = re.findall(
    r"\w+",
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty",
)
_STANDS_FOR = {name: str(number) for number, name in enumerate(_NUMBERS, start=2)} | {
    other: names[0]
    for names in (line.split(", ") for line in _SAME_THING.strip().splitlines())
    for other in names
}
_SYNONYM = re.compile(rf"\b({'|'.join(sorted(_STANDS_FOR, key=len, reverse=True))})(?:s|ing)?\b")
_COURTESY = re.compile(
    r"\b(?:excuse me|sorry to bother you|sorry|please|on this floor|by the way|quick question"
    r"|hello|hi|um|uh|guys|yes|first of all"
    r"|(?:can|could|would) you (?:please )?(?:tell|show) me|do you (?:happen to )?know|i was wondering)\b"
)
_INITIALS = {"ID": "identification", "IT": "ict"}  # or they would be "I'd" and "it"
# The embeddings put each of these next to its opposite.
_EXACT = word_set("""
    monday tuesday wednesday thursday friday saturday sunday january february march april june july august
    september october november december men mens women womens male female north south east west first second
    third fourth fifth breakfast dinner
""")
# Words that could be in a question about anything.
_GENERAL = {
    stem(word)
    for word in (GRAMMAR - _EXACT)
    | word_set("""
        able accept actually allow anywhere area around ask available bay borrow box bring building buy
        called chance close closest come connect cost cup direction dock document drop else expensive
        facilities far fee find free get give glass go good got grab guest hall hang happen help hour join
        keep kind kit know leave let like locate location lock long look make many may might much must near
        nearby nearest need network offer ok one open option pay permit place point possible premises
        price provide put quick really require right room rule see send service shall show site somewhere
        sort spot start still store supplies take tell thing time try use visitor want way will
        catch detail exactly going include included info information level possibly
        quickly urgently usually welcome work
    """)
}
_KINDS = {
    "price": r"\b(?:how much|costs?|prices?|pricing|fees?|fares?|expensive)\b",
    "time": r"\b(?:when|what time|how long|how late|hours)\b",
    "number": r"\bhow many\b",
    "person": r"\bwho\b",
    "reason": r"\bwhy\b",
    "place": r"\b(?:wheres?|which way|what floor|which floor|get to the|how far|directions?)\b",
}
_TELLS = {
    "price": r"[£$€]|\b(?:free|costs?|pounds?|dollars?|euros?)\b",
    "time": r"\d ?[ap]\.?m\b|\d:\d\d|\b(?:o'clock|noon|until|daily|weekdays|minutes)\b",
}
_ASKS = re.compile(
    r"\b(?:wh\w+|how|any\w*|need|want|like|looking|wondering|know|tell|(?:is|are) (?:there|it|the|this|you)"
    r"|(?:can|could|may|do|does|should|must|have) (?:i|we|you|the))\b"
)


def plain(text: str) -> str:
    """In lower case, with no courtesies, and with one word for each thing."""
    folded = " ".join(_INITIALS.get(word.written, word.text) for word in read_words(text))
    folded = re.sub(r"\bpark(?= (?:my|our|a|the) (?!car|van))", "leave", folded)  # not in the car park
    return " ".join(_SYNONYM.sub(lambda found: _STANDS_FOR[found[1]], _COURTESY.sub("", folded)).split())


def topics(plain_text: str) -> dict[str, str]:
    """The words that say what it is about, by their stems."""
    return {stem(word): word for word in plain_text.split() if stem(word) not in _GENERAL}


def is_exact(topic: str) -> bool:
    """Room 12 is not room 14, and nor is gate B gate C."""
    return topic in _EXACT or len(topic) == 1 or not topic.isalpha()


def deed_in(plain_text: str) -> str:
    """The "cancel" of "How do I cancel a booking?", or ""."""
    found = re.search(r"\b(?:can|do|may|should) i (\w+)", plain_text)
    return found[1] if found else ""


def may_answer(wordings: Sequence[str], answer: str, asked: str) -> bool:
    """An entry about where a thing is does not say when it opens, what it costs or who runs it."""
    kind, offered = kind_of(asked), set(map(kind_of, wordings))
    if not kind or kind in offered or any(len(wording.split()) <= 2 for wording in wordings):
        return True
    return (
        "" in offered if kind == "place" else kind in _TELLS and bool(re.search(_TELLS[kind], answer.lower()))
    )


def kind_of(plain_text: str) -> str:
    return next((kind for kind, cue in _KINDS.items() if re.search(cue, plain_text)), "")


def asks(sentence: str) -> bool:
    """False for a remark, such as "I came by train"."""
    folded = " ".join(word.text for word in read_words(sentence))
    return "?" in sentence or len(folded.split()) <= 3 or _ASKS.search(folded) is not None
