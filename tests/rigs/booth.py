"""A learner at the practice policy, on virtual time, with no conductor and no sound."""

from datetime import UTC, datetime

from policies.core import events
from policies.core.effects import End, RequestReview, Ruling
from policies.core.proposals import UpdateProgress
from policies.core.speech import Speech
from scenarios.phrasebooks import load_phrasebook
from tests.rigs.policy import TRAITS
from tests.rigs.reports import fields_of

BAKERY = """\
title: The second missed delivery
briefing: You run the dispatch desk. A shop owner has come in about a late order.
character: {name: Dana, role: owner of a small bakery}
opening: That's twice now. Twice I've had no flour on a Friday morning.
happened: The Friday flour delivery came six hours late, two weeks running.
believes: You serve the supermarkets first and fit me in afterwards.
distrusts: Last week someone promised to ring me back, and nobody did.
real_concern: I can cope with a late van if I'm warned. I can't plan around silence.
facts:
  - {topic: what the delay cost, says: I had to cancel a wedding order.}
  - {topic: whether anyone warned them, says: I found out when the van didn't come.}
resolution: One named person who rings me by six on Thursday if Friday is at risk.
"""
ACKNOWLEDGE = "I'm really sorry. You have every right to be angry."
ASK = "What did the delay cost you?"
REFLECT = "So you can cope with a late van, but you can't plan when nobody warns you."
AGREE = "I'll check the route today and call you by five on Thursday."
GOOD = (ACKNOWLEDGE, ASK, REFLECT, AGREE)


class Learner:
    def __init__(self, policy, *, engine="local", choice=""):
        self.policy = policy
        self.at = 0.0
        self.turn = 0
        self.effects = []
        self.queue = []
        self.spoken = []
        self.review_owed = False
        arrived = events.Arrived(**self.stamp(), now=datetime.now(UTC), engine=TRAITS[engine], choice=choice)
        self.state, effects = policy.start(arrived)
        self._take(effects, follows=False)

    def stamp(self, turn=None):
        return {"at": self.at, "visit": "v", "turn": self.turn if turn is None else turn}

    def send(self, kind, turn=None, **fields):
        if not self.ended:
            self.state, effects = self.policy.step(self.state, kind(**self.stamp(turn), **fields))
            self._take(effects, follows=kind in (events.Proposed, events.Played))

    def play(self, text=None, *, complete=True):
        speech = self.queue.pop(0)
        text = load_phrasebook("practice").line(speech) if text is None else text
        if text:
            self.spoken.append((speech.intent.key, text))
        self.send(events.Played, speech=speech, text=text, complete=complete)

    def listen(self):
        """Hear everything out. No model reviews."""
        while not self.ended and (self.queue or self.review_owed):
            if self.queue:
                self.play()
            else:
                self.review(None)
        return self

    def review(self, review):
        self.review_owed = False
        self.send(events.Reviewed, review=review)

    def begin(self):
        """Start to speak, over whatever is being said."""
        for place in range(len(self.queue)):
            self.play("" if place else None, complete=False)
        self.turn += 1
        self.send(events.SpeechStarted)

    def hear(self, text, turn=None, **fields):
        self.send(events.Heard, turn, text=text, started_at=self.at, **fields)

    def interrupt(self, text, **fields):
        self.begin()
        self.hear(text, **fields)

    def say(self, *turns):
        """Returns all that was said in answer to the last turn."""
        for text in turns:
            self.listen()
            before = len(self.spoken)
            self.interrupt(text)
        return " ".join(text for _, text in self.listen().spoken[before:])

    def say_to_model(self, text, job=None, quote=None, *, transcript_first=False):
        self.listen().begin()
        self.send(events.TurnEnded)
        if transcript_first:
            self.hear(text)
        if job:
            self.send(events.Proposed, proposal=UpdateProgress(job, quote or text))
        self.play(
            f"Reply {self.turn}. I can cope with a late van if I'm warned. I can't plan around silence."
        )
        if not transcript_first:
            self.hear(text)

    def wait(self):
        """Until the next deadline. Returns how long that was."""
        before, self.at = self.at, self.state.deadline
        self.send(events.DeadlinePassed)
        return self.at - before

    def press(self, button):
        self.send(events.Pressed, button=button)

    def reports(self, event):
        return fields_of(event, self.effects)

    @property
    def rulings(self):
        return [each for each in self.effects if isinstance(each, Ruling)]

    @property
    def count(self):
        return self.reports("progress")[-1]["jobs"]

    @property
    def found(self):
        return [job["job"] for job in self.reports("review")[-1]["jobs"] if job["found"]]

    @property
    def intents(self):
        return [intent for intent, _ in self.spoken]

    @property
    def ended(self):
        return next((each.reason for each in self.effects if isinstance(each, End)), None)

    def _take(self, effects, *, follows):
        self.effects += effects
        self.review_owed |= any(isinstance(each, RequestReview) for each in effects)
        if lines := [each for each in effects if isinstance(each, Speech)]:
            self.queue = self.queue + lines if follows else lines
