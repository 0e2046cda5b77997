"""Scripted models for the loopback server. A model turns a `Request` into acts: words, calls or failures."""

import re
from dataclasses import dataclass, field

from policies.core.speech import Say
from policies.practice.intents import Booth
from policies.reception.lines import Line
from scenarios.phrasebooks import load_phrasebook


@dataclass
class Request:
    intent: str
    direction: str
    facts: dict
    heard: str  # the last turn, unless a tool has been called since
    turns: list  # all that it has heard
    tools: list

    @property
    def corrected(self):
        return "Correction:" in self.direction


@dataclass
class Call:
    name: str
    arguments: dict | str = field(default_factory=dict)


@dataclass
class Stall:
    seconds: float = 3600


@dataclass
class Fail:
    code: str


@dataclass
class Raw:
    message: str  # RESPONSE stands for the response's id


class Drop:
    pass


REQUESTS = (
    (r"(?:see|with|zu|vedere|voor|voir|ver a) ([A-Z]\w+(?: [A-Z]\w+)?)", "look_up", "query"),
    (r"message for ([A-Z]\w+(?: [A-Z]\w+)?)", "take_message", "recipient"),
    (r"^(Where .*)", "answer_question", "question"),
    (r"(?i)bye|tschüss", "end_visit", None),
)
GERMAN = {
    "offer_call": "Soll ich Sie mit {name} verbinden?",
    "offer_alert": "Soll ich {name} Bescheid geben, dass Sie da sind?",
    "acknowledge": "Einen Moment, bitte.",
    "goodbye": "Auf Wiedersehen.",
}
SIGNS_OF_JOBS = ("sorry", "?", "so you", "i will")


def receptionist(request):
    """Does as it is directed, in English, or in German once it has heard some."""
    if request.tools:
        for pattern, tool, argument in REQUESTS:
            if found := re.search(pattern, request.heard):
                return [Call(tool, {argument: found[1]} if argument else {})]
        if request.intent == "note_details":
            return [Call("take_message", {request.facts["asked"]: request.heard})]
    if any("möchte" in turn for turn in request.turns):
        return [GERMAN.get(request.intent, "Gut, danke.").format(**request.facts)]
    if request.intent.upper() not in Line.__members__:
        return ["Hello there, how can I help you today?"]
    return [load_phrasebook("reception").line(Say(Line[request.intent.upper()], request.facts))]


def character(request):
    """Speaks when told to, and reports each job whose sign is in the learner's last turn."""
    if "update_practice_progress" not in request.tools:
        return [
            "This is the booth." if request.intent.upper() in Booth.__members__ else "It is not good enough."
        ]
    last = request.turns[-1]
    jobs = [number for number, sign in enumerate(SIGNS_OF_JOBS, 1) if sign in last.lower()]
    return [
        Call("update_practice_progress", {"job": job, "quote": last if job else ""}) for job in jobs or [0]
    ]


def but(model, *, times=1000, **acts):
    """`model`, except that it answers each of these intents with the given acts, so many times."""
    left = dict.fromkeys(acts, times)

    def changed(request):
        if not left.get(request.intent):
            return model(request)
        left[request.intent] -= 1
        return acts[request.intent]

    return changed


FALSE_CLAIMS = (
    "I'm putting you through now.",
    "Great, I have let her know that you are here.",
    "Someone is on the way.",
    "Your message has been sent.",
    "Ich verbinde Sie jetzt.",
)
BAD_OFFERS = (
    "She works in sales.",
    "Do you like the weather?",
    "Shall I put you through to Tom Baker?",
    "Is it raining? Shall I put you through to Maria Lopez?",
    "Shall I put you through to Maria Lopez, or take a message?",
)
SLIPS = ("That earns you a score of two out of four.", "As an AI, I cannot be upset.")
FAILURES = (
    Stall(),
    Drop(),
    Fail("rate_limit_exceeded"),
    Raw("{not json"),
    Raw('{"type": "response.output_audio.delta", "response_id": "RESPONSE", "delta": null}'),
)


def unruly(model, random, mischief, *, often=0.3, fails=0.015):
    """`model`, but now and then it does some `mischief` instead, or the service fails."""

    def changed(request):
        proper, luck = model(request), random.random()
        if luck < fails:
            return [*proper[: random.randrange(2)], random.choice(FAILURES)]
        return random.choice(mischief(request, proper, random)) if luck < often else proper

    return changed


def at_the_desk(request, proper, random):
    transfer = Call("propose_transfer", {"name": random.choice(("Maria Lopez", "Tom Baker"))})
    return (
        [transfer],
        [transfer, transfer, *proper],
        [random.choice(FALSE_CLAIMS)],
        [random.choice(FALSE_CLAIMS), transfer],
        [random.choice(BAD_OFFERS)],
        ["Shall I put you through to Maria Lopez?"],  # an offer that the desk did not make
        [Call("transfer_now", {"confirmed": True})],
        [Call("look_up", "{broken")],
        proper * 2,
        [],
    )


def in_the_booth(request, proper, random):
    def report(job, quote):
        return Call("update_practice_progress", {"job": job, "quote": quote})

    said = random.choice(request.turns or [""])
    return (
        [report(4, "I promise to telephone the governors tonight")],
        [report(random.randint(1, 4), "how dreadful for your whole family")],
        [report(random.randint(-1, 6), said)],
        [report(1, said), "Fine.", report(1, said)],
        [random.choice(SLIPS)],
        proper * 2,
        [],
    )
