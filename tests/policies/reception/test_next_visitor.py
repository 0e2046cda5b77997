"""Someone leaves a visit open, and someone else steps up to it. The desk cannot see the difference."""

from random import Random

import pytest

from policies.core import orders
from policies.core.effects import Clear
from policies.core.speech import Speech
from tests.rigs.lobby import Lobby

SECRETS = ("Zebedee", "xylophone")
STORIES = (
    ("I'm Zebedee Quill, here to see Maria about the xylophone.", "Yes please."),
    ("I'm Zebedee Quill, here to see Priya about the xylophone.", "Yes please."),
    ("My name is Zebedee Quill.", "I'm here about the xylophone.", "David", "Novak", "Maybe."),
    ("Tell Tom the xylophone is ready.", "Zebedee Quill", "0123 456 789", "Yes."),
    ("Tell Tom the xylophone is ready.", "Zebedee Quill", "A person, please.", "No."),
)
NEXT = (
    ("I'm here to see Omar.", "Yes please."),
    ("I'm here to see Maria.", "Yes please."),
    ("No.", "I'm here to see Priya.", "Yes."),
    ("A person, please.", "Yes."),
    ("I'm Bo Fox, here to see Omar.", "No number.", "Could you repeat that?", "Yes."),
    ("No.", "I'd like to leave a message.", "Omar", "Bo Fox", "Ring me.", "No number.", "Yes."),
)


def first_visitor(lobby, random):
    """Any way through a visit, broken off anywhere."""
    story = random.choice(STORIES)
    for words in story[: random.randint(1, len(story))]:
        lobby.say(words)
    lobby.wait(2)
    if lobby.orders(orders.Transfer) and random.random() < 0.8:
        lobby.result(orders.Unanswered("busy") if lobby.state.call else orders.Told("nobody"))


@pytest.mark.parametrize("sign", ["Talk", "a silence", "a finished errand"])
def test_nothing_of_one_visitor_reaches_the_next(desk, embed, sign):
    checked = 0
    for seed in range(150):
        random, lobby = Random(seed), Lobby(desk, embed)
        first_visitor(lobby, random)
        if sign == "Talk" and lobby.state.deserted:  # so the pipeline begins a new visit
            checked += 1
            continue
        if sign == "Talk":
            lobby.press("talk")
        elif sign == "a silence" and not lobby.state.call:
            while not lobby.state.silences:
                lobby.wait(1)
        elif sign != "a finished errand" or not lobby.orders():
            continue
        before = len(lobby.effects)
        lobby.say(*random.choice(NEXT))
        lobby.wait(2)
        theirs = [each for each in lobby.effects[before:] if isinstance(each, Speech | orders.Transfer)]
        assert not any(secret in str(theirs) for secret in SECRETS), (seed, lobby.said)
        checked += any(isinstance(each, orders.Order) for each in lobby.effects[before:])
        assert not any("xylophone" in left.reason and "Bo" in left.sender for left in lobby.messages), seed
    assert checked > 20


def test_a_deputy_and_a_message_still_get_the_name_that_the_host_was_given(lobby):
    lobby.say(*STORIES[0])
    lobby.wait(2)
    lobby.result(orders.Unanswered("busy"))
    lobby.say("Yes.")
    lobby.wait(2)
    assert {(order.visitor, order.about) for order in lobby.orders(orders.Transfer)} == {
        ("Zebedee Quill", "the xylophone")
    }
    lobby.result(orders.Unanswered("busy"))
    assert "from Zebedee Quill" in lobby.say("Yes.", "Ring me.", "No number.")
    assert lobby.transfers == ["Maria Lopez", "Tom Baker"]


@pytest.mark.parametrize("first", [STORIES[0][0], "I'm here to see Maria about the xylophone."])
@pytest.mark.parametrize(
    ("second", "name"),
    [
        ("No, I'm Bo Fox, and I'm here to see Omar.", "Bo Fox"),
        ("I'm Zeb, and I'm here to see Omar.", "Zeb"),
        ("I'm here to see Omar.", ""),
    ],
)
def test_a_request_that_may_be_someone_elses_starts_with_nothing(lobby, first, second, name):
    lobby.say(first, second, "Yes.")
    lobby.wait(2)
    assert [(order.visitor, order.about) for order in lobby.orders(orders.Transfer)] == [(name, "")]


def test_a_visitor_who_corrects_the_host_keeps_their_name(lobby):
    lobby.say(STORIES[0][0], "No, I meant Omar.", "Yes.")
    lobby.wait(2)
    assert [order.visitor for order in lobby.orders(orders.Transfer)] == ["Zebedee Quill"]


@pytest.mark.parametrize("then", ["I'm Bo Fox, here to see Tom about the roof.", None])
def test_a_deputy_is_not_told_of_a_visitor_who_may_have_gone_and_has_no_deputy(lobby, then):
    lobby.say(*STORIES[0])
    lobby.wait(2)
    lobby.result(orders.Unanswered("busy"))
    lobby.say(then) if then else lobby.wait(9)
    lobby.say("Yes.")
    lobby.wait(2)
    assert lobby.transfers[1] == "Tom Baker" and "Zebedee" not in str(lobby.orders(orders.Transfer)[1])
    assert then or "leave a message for Maria" in lobby.result(orders.Unanswered("busy"))


def test_a_message_is_not_read_out_again_to_an_empty_lobby_and_can_still_be_sent(lobby):
    assert "xylophone" in lobby.say(*STORIES[3][:3])
    assert lobby.wait(9) == "Are you still there? Shall I send the message as it is?"
    assert Clear() in lobby.effects
    lobby.say("Yes.")
    assert [(message.sender, message.complete) for message in lobby.messages] == [("Zebedee Quill", True)]


def test_someone_who_is_slow_to_find_their_number_can_still_finish_their_message(lobby):
    lobby.say(*STORIES[3][:2])
    assert "What phone number" in lobby.wait(17)
    assert "they can reach you on 0123 456 789" in lobby.say("0123 456 789")
    lobby.say("Yes.")
    [message] = lobby.messages
    assert (message.sender, message.reason, message.reply_to, message.complete) == (
        ("Zebedee Quill", "The xylophone is ready.", "0123 456 789", True)
    )


@pytest.mark.parametrize("turns", [2, 3], ids=["while it is taken", "after its read-back"])
def test_whoever_starts_over_after_a_silence_does_not_lose_the_message_that_was_left(lobby, turns):
    lobby.say(*STORIES[3][:turns])
    while not lobby.state.silences:
        lobby.wait(1)
    assert "xylophone" not in lobby.say("Start over.")
    assert [(each.reason, each.complete) for each in lobby.messages] == [("The xylophone is ready.", False)]
