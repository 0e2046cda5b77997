"""A visit to the reception policy in virtual time, with the local engine's understanding and phrasebook."""

from datetime import UTC, datetime

from pipeline.understanding.answers.search import Answers
from pipeline.understanding.desk.known_desk import KnownDesk
from pipeline.understanding.desk.reader import DeskReader
from pipeline.understanding.desk.requests import propose
from pipeline.understanding.directory.search import Directory
from pipeline.understanding.reader import ReadingPolicy
from policies.core import events
from policies.core.effects import End
from policies.core.orders import Order, Saved, SaveMessage, Transfer
from policies.core.people import Person
from policies.core.speech import Converse, Speech
from policies.reception.policy import Reception
from scenarios.languages.load import load_languages
from scenarios.phrasebooks import load_phrasebook
from tests.rigs.policy import TRAITS
from tests.rigs.reports import fields_of

MARIA = Person(name="Maria Lopez", department="Sales", phone="201", email="m@example.com", deputy="Tom Baker")
TOM = Person(name="Tom Baker", department="Sales", phone="202", deputy="Maria Lopez")
PRIYA = Person(name="Priya Raman", department="Finance", email="priya@example.com")
GRACE = Person(name="Grace Okafor", department="Facilities", email="grace@example.com")
STAFF = (
    MARIA,
    TOM,
    PRIYA,
    GRACE,
    Person(name="David Chen", department="Finance"),
    Person(name="David Novak", department="Engineering"),
    Person(name="Omar Haddad", department="Support", phone="208", deputy="Helen Ashworth"),
    Person(name="Helen Ashworth", department="Management", phone="212", unlisted=True),
)
ANSWERS = (
    ("Where are the toilets?", "The toilets are past the lifts."),
    ("Where can I park?", "Parking is behind the building."),
    ("What floor is she on?", "Everyone is on the first floor."),
)
MONDAY_MORNING = datetime(2027, 1, 4, 10, tzinfo=UTC)
VISIT_SECONDS = 300


def make_desk(embed, **changes):
    usual = {
        "company": "Harbour Lane",
        "directory": Directory(STAFF),
        "answers": Answers(ANSWERS, embed),
        "fallback": GRACE,
        "numbers": frozenset({"201", "202", "208", "212"}),
    }
    return KnownDesk(**usual | changes)


def make_reception(desk, **options):
    rules = Reception(desk, visit_seconds=VISIT_SECONDS, silence_seconds=8, **options)
    return ReadingPolicy(DeskReader(desk, load_languages()), rules)


class Lobby:
    """Plays the conductor's part. `say` is a whole exchange, and the smaller moves upset its order."""

    def __init__(self, desk, embed, *, engine="local", yes_button=False, now=MONDAY_MORNING):
        self.desk, self.policy = desk, make_reception(desk, yes_button=yes_button)
        self.embed = embed
        self.at, self.turn, self.started_at, self.words = 0.0, 0, 0.0, ""
        self.said, self.ended, self.disk_works = [], None, True
        self.state, effects = self.policy.start(
            events.Arrived(**self.stamp(), now=now, engine=TRAITS[engine])
        )
        self.effects = list(effects)
        self.queue = [effect for effect in effects if isinstance(effect, Speech)]

    def stamp(self):
        return {"at": self.at, "visit": "v", "turn": self.turn}

    def send(self, kind, **fields):
        if self.ended:
            return []
        self.state, effects = self.policy.step(self.state, kind(**self.stamp() | fields))
        self.effects += effects
        if lines := [effect for effect in effects if isinstance(effect, Speech)]:
            self.queue = (self.queue if kind in (events.Proposed, events.Played) else []) + lines
        self.ended = next((effect.reason for effect in effects if isinstance(effect, End)), None)
        for _ in (effect for effect in effects if isinstance(effect, SaveMessage)):
            self.send(events.Resulted, outcome=Saved(self.disk_works))
        return effects

    def play_line(self, text=None):
        speech, desk = self.queue[0], self.desk
        listens = text is None and isinstance(speech, Converse)
        if listens and (proposal := propose(self.words, speech, desk, load_languages(), self.embed)):
            self.send(events.Proposed, proposal=proposal)
            text = ""
        text = load_phrasebook("reception").line(speech) if text is None else text
        self.said += [text] if text else []
        self.at += 2 if text else 0
        self.queue = [queued for queued in self.queue if queued is not speech]
        self.send(events.Played, speech=speech, text=text, complete=True)

    def play(self):
        """Let the desk finish, and return what it said."""
        before = len(self.said)
        while self.queue and not self.ended:
            self.play_line()
        return " ".join(self.said[before:])

    def begin(self, *, interrupt=True):
        self.turn += 1
        self.started_at = self.at
        self.send(events.SpeechStarted)
        if interrupt:
            cut, self.queue = self.queue, []
            for speech in cut:
                self.send(events.Played, speech=speech, text="", complete=False)

    def finish(self, text, **fields):
        self.at += 0.5
        self.words = text
        self.send(events.Heard, text=text, started_at=self.started_at, **fields)

    def interrupt(self, text, **fields):
        self.begin()
        self.finish(text, **fields)

    def say(self, *turns):
        """Speak each turn after the desk has finished, and return its reply to the last."""
        for text in turns:
            self.play()
            self.interrupt(text)
        return self.play()

    def wait(self, seconds):
        before, until = len(self.said), self.at + seconds
        self.play()
        while not self.ended and self.state.deadline <= until:
            self.at = max(self.at, self.state.deadline)
            self.send(events.DeadlinePassed)
            self.play()
        self.at = max(self.at, until)
        return " ".join(self.said[before:])

    def result(self, outcome):
        self.send(events.Resulted, outcome=outcome)
        return self.play()

    def press(self, button, question=None):
        self.send(events.Pressed, button=button, question=question)
        return self.play()

    def leave(self):
        self.send(events.Left, reason="left")

    def orders(self, kind=Order):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def reports(self, event):
        return fields_of(event, self.effects)

    @property
    def transfers(self):
        return [order.to.name for order in self.orders(Transfer)]

    @property
    def messages(self):
        return [order.message for order in self.orders(SaveMessage)]
