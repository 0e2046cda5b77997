"""Seeded visits in which anything may happen in any order, checked by an observer with rules of its own."""

from random import Random

import pytest

from policies.core import events, orders, proposals
from policies.core.effects import Ruling
from policies.core.speech import Speech
from policies.reception.lines import Line
from tests.rigs.lobby import STAFF, Lobby
from tests.rigs.policy import TRAITS

VISITS, MOVES = 400, 60
LONGEST_WAIT = 2 * 3600  # that of a connected call

YESES = ("Yes.", "Yes please.", "Sure, go ahead.")
HARMLESS = ("Thanks.", "Mm-hm.", "")
MESSAGE = "Tell Tom the zebra has escaped."
REQUESTS = ("Maria", "I'm here to see Tom.", "Priya", "Omar Haddad", "A person, please.", MESSAGE)
OTHERS = (
    *("No.", "Actually, no.", "Yes, tomorrow.", "I guess.", "Is she in?", "Yes, Bob Smith.", "Hold on."),
    *("David", "Helen", "The management.", "What's Maria's number?", "Sam", "Say that again.", "Start over."),
    *("I have a parcel.", "Where are the toilets?", "Never mind.", "Thanks, bye.", "Fire!"),
)
PROPOSALS = (
    *(proposals.ProposeTransfer(person.name) for person in STAFF if not person.unlisted),
    proposals.ProposeTransfer("Ashworth"),
    proposals.LookUp("212"),
    proposals.AskForHuman(),
    proposals.AnswerQuestion("What is Maria's e-mail address?"),
    proposals.TakeDelivery(),
    proposals.TakeMessage(sender="Sam"),
    proposals.EndVisit(),
    proposals.UpdateProgress(4, "yes"),
)
OUTCOMES = (
    orders.Connected(),
    orders.Unanswered("busy"),
    orders.CallEnded("failed"),
    orders.Told("person", ticket=3),
    orders.Told("nobody"),
    orders.Told("pending", ticket=3),
    orders.Saved(on_disk=True),
)
SECRETS = ("Helen Ashworth", "@", *(person.phone for person in STAFF if person.phone))


class Observed(Lobby):
    """Sees only the events that go in and the effects that come out."""

    offer = None  # the last line that played, if it was a whole offer: to whom, and when it ended
    pressed = False
    took_message = False
    phone_in_use = False  # as the phone itself would know: from orders and outcomes alone

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.begun, self.heard = {}, {}  # by turn

    def send(self, kind, **fields):
        if self.ended:
            return []
        self.note(kind(**self.stamp() | fields))
        effects = super().send(kind, **fields)
        assert self.state.deadline <= self.at + LONGEST_WAIT
        for effect in effects:
            if isinstance(effect, orders.Transfer):
                self.check_transfer(effect)
                assert not self.phone_in_use
                self.phone_in_use = effect.by_phone
            elif isinstance(effect, orders.HangUp):
                self.phone_in_use = False
            elif isinstance(effect, Ruling) and effect.accepted:
                self.took_message |= "zebra" in getattr(effect.proposal, "reason", "")
        return effects

    def note(self, event):
        match event:
            case events.Played() if event.text and event.speech.intent is not Line.ACKNOWLEDGE:
                name = event.speech.facts.get("name")
                asks = event.speech.offers or event.speech.intent is Line.PRESS_YES
                self.offer = (name, event.at, name in event.text) if asks and event.complete else None
                self.pressed = False
            case events.SpeechStarted():
                self.begun[event.turn] = event.at
            case events.Heard():
                self.heard[event.turn] = event
            case events.Pressed(button="yes"):
                self.pressed = True
            case events.Resulted(outcome=orders.Unanswered() | orders.CallEnded()):
                self.phone_in_use = False

    def check_transfer(self, order):
        assert self.offer and self.offer[0] == order.to.name
        _, ended_at, was_worded_right = self.offer
        replies = [self.heard.get(turn) for turn, at in self.begun.items() if at >= ended_at - 1]
        if not self.pressed:
            assert was_worded_right
            assert all(heard and heard.text in YESES + HARMLESS for heard in replies), replies
            assert any(heard.text in YESES and heard.sure for heard in replies)


def visit(desk, embed, seed):
    random = Random(seed)
    early = seed % 2
    lobby = Observed(desk, embed, engine="realtime" if early else "local", yes_button=random.random() < 0.5)
    late = []

    def speak():
        likely = YESES if lobby.state.question else REQUESTS
        text = random.choice(random.choice((likely, likely, likely, YESES, HARMLESS, OTHERS)))
        lobby.begin(interrupt=random.random() < 0.8)
        lobby.words = text
        heard = {"turn": lobby.turn, "started_at": lobby.at, "text": text, "sure": random.random() < 0.9}
        lobby.at += random.random()
        if early:
            lobby.send(events.TurnEnded)
        if random.random() < (0.3 if early else 0.1):
            late.append(heard)
        else:
            lobby.send(events.Heard, **heard)

    moves = {
        speak: 8,
        lobby.play: 8,
        lambda: lobby.wait(random.choice((0.3, 2, 2, 9))): 4,
        lambda: lobby.queue and lobby.play_line(random.choice((None, None, "Did you drive here?"))): 2,
        lambda: late and lobby.send(events.Heard, **late.pop(random.randrange(len(late)))): 2,
        lambda: lobby.send(events.Proposed, proposal=random.choice(PROPOSALS)): 2,
        lambda: lobby.send(events.Resulted, outcome=random.choice(OUTCOMES)): 2,
        lambda: lobby.send(events.Pressed, button=random.choice(("yes", "no", "talk"))): 1,
        lambda: lobby.send(events.FellBack, engine=TRAITS["local"]): 0.1,
        lambda: lobby.state.call and lobby.leave(): 1,
    }
    for move in random.choices(list(moves), list(moves.values()), k=MOVES):
        if not lobby.ended:
            move()
    lobby.wait(3 * 3600)
    return lobby


@pytest.fixture(scope="module")
def visits(desk, embed):
    return [visit(desk, embed, seed) for seed in range(VISITS)]


def test_nobody_is_rung_without_a_clear_yes_to_a_played_offer(visits):
    """The observer has checked each as it was ordered. This shows that there were enough to check."""
    assert sum(len(lobby.transfers) for lobby in visits) > VISITS / 4


def test_every_visit_ends_by_itself(visits):
    assert [seed for seed, lobby in enumerate(visits) if not lobby.ended] == []


def test_no_phone_rings_on_after_a_visit(visits):
    assert sum(bool(lobby.orders(orders.HangUp)) for lobby in visits) > VISITS / 20
    assert [seed for seed, lobby in enumerate(visits) if lobby.phone_in_use] == []


def test_a_started_message_is_saved_unless_the_visitor_withdrew_it(visits):
    started = [lobby for lobby in visits if lobby.took_message]
    assert len(started) > VISITS / 10
    for lobby in started:
        withdrawn = any(decision["what"] == "message not sent" for decision in lobby.reports("decision"))
        assert withdrawn or any("zebra" in message.reason for message in lobby.messages)


def test_no_contact_detail_or_unlisted_person_reaches_speech(visits):
    lines = [effect for lobby in visits for effect in lobby.effects if isinstance(effect, Speech)]
    given = {fact for speech in lines for fact in speech.facts.values()}
    given |= set(visits[0].policy.background().values())
    assert [fact for fact in given if any(secret in fact for secret in SECRETS)] == []
