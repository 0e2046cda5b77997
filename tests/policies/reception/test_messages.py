"""Messages and deliveries."""

from dataclasses import replace

import pytest

from policies.core import events
from policies.core.orders import SaveMessage

DRAFT = ("A message for Maria.", "Sam Hill", "I can meet on Tuesday at 3.", "07700 900123")
AS_DRAFTED = {
    "to": "Maria Lopez",
    "sender": "Sam Hill",
    "reason": "I can meet on Tuesday at 3.",
    "reply_to": "07700 900123",
    "complete": True,
}

# The turns before the read-back, and the recipient, sender, words and way to reply that they give.
DICTATIONS = {
    "I would like to leave a message / Tom / Jane Doe / The printer is fixed / jane at example dot com": (
        "Tom Baker | Jane Doe | The printer is fixed. | jane@example.com"
    ),
    "Message for Priya from Lucy Liu: the cheque is in the post. Call 020 7946 0958.": (
        "Priya Raman | Lucy Liu | The cheque is in the post. | 020 7946 0958"
    ),
    "Hi, this is Dana White. Please let Tom know that I left the receipts. My email is dana@example.org": (
        "Tom Baker | Dana White | I left the receipts. | dana@example.org"
    ),
    "Tell Maria that Sam Jones called, my number is 07700 900456": (
        "Maria Lopez | Sam Jones | Sam Jones called. | 07700 900456"
    ),
    "Could you ask Priya to call me back on 020 7946 0000? / Dr. Patel": (
        "Priya Raman | Dr. Patel | Please call me back. | 020 7946 0000"
    ),
    "Could you give Tom a message? Order 0012345678 is late. / Dave Brown, that's B R A U N / skip": (
        "Tom Baker | Dave Braun | Order 0012345678 is late. | "
    ),
    "message for david / novak / lucy liu from acme / No deliveries on Friday / oh seven double oh nine": (
        "David Novak | Lucy Liu from Acme | No deliveries on Friday. | 07009"
    ),
    "Tell Tom the van is here / Maria de la Cruz / Oh and I'll bring the samples / extension 204": (
        "Tom Baker | Maria de la Cruz | The van is here. I'll bring the samples. | extension 204"
    ),
    "Message for Tom / Tell him the contract is signed / Will / Let me think / no": (
        "Tom Baker | Will | The contract is signed. | "
    ),
    "Maria / No. / Can I leave her a message? / It's Ann / Thanks for your help / blah / blah": (
        "Maria Lopez | Ann | Thanks for your help. | "
    ),
    "Please make sure Priya knows the audit is off / Sam / 07700 / 900555": (
        "Priya Raman | Sam | The audit is off. | 07700 900555"
    ),
    "Take a message / It's for Tom, from Ben Ito. / Ring me / oh eight hundred one two three": (
        "Tom Baker | Ben Ito | Ring me. | 0800123"
    ),
    "Please pass on to Tom that I accept. / Jo, 555 0100": "Tom Baker | Jo | I accept. | 555 0100",
    "I need Tom to call me back about invoice 4471. / Carl / no": (
        "Tom Baker | Carl | Please call me back about invoice 4471. | "
    ),
    "Message for Helen Ashworth / Ashworth / Sam / Hello / no": (
        "Grace Okafor | Sam | For Helen Ashworth: Hello. | "
    ),
}
CORRECTIONS = {
    "No, Thursday, not Tuesday.": {"reason": "I can meet on Thursday at 3."},
    "No, I said I can't meet on Tuesday at 3.": {"reason": "I can't meet on Tuesday at 3."},
    "No, at 4.": {"reason": "I can meet on Tuesday at 4."},
    "Yes, but add that it's urgent.": {"reason": "I can meet on Tuesday at 3. It's urgent."},
    "No. / The message. / Please ring me.": {"reason": "Please ring me."},
    "No, it's 07700 900124.": {"reply_to": "07700 900124"},
    "The number's wrong. / 555 0110": {"reply_to": "555 0110"},
    "No, my name is wrong. / Pam Gill": {"sender": "Pam Gill"},
    "Wait, change the name to Tim Jones.": {"sender": "Tim Jones"},
    "My name is Sam Woods, not Hill.": {"sender": "Sam Woods"},
    "It's Sam Hall.": {"sender": "Sam Hall"},
    "That's H I L E.": {"sender": "Sam Hile"},
    "Actually, send it to Tom instead.": {"to": "Tom Baker"},
    "Can you read that back again?": {},
    "No. / Nothing, it's fine.": {},
}


def fields(message):
    return vars(message) | {"to": message.to.name}


@pytest.mark.parametrize("turns", DICTATIONS)
def test_details_are_taken_in_any_order_and_read_back(lobby, turns):
    assert lobby.say(*turns.split(" / ")).endswith("Shall I send it?")
    assert lobby.messages == []
    lobby.say("Yes.")
    (message,) = lobby.messages
    assert (
        " | ".join((message.to.name, message.sender, message.reason, message.reply_to)) == DICTATIONS[turns]
    )


@pytest.mark.parametrize("turns", CORRECTIONS)
def test_a_correction_changes_one_detail_and_is_read_back(lobby, turns):
    assert lobby.say(*DRAFT, *turns.split(" / ")).startswith("Here's your message")
    lobby.say("Yes.")
    assert list(map(fields, lobby.messages)) == [AS_DRAFTED | CORRECTIONS[turns]]


@pytest.mark.parametrize(
    "words", ["That's right, thanks.", "Perfect, thanks, bye.", "That's it.", "Send it."]
)
def test_any_approval_sends_it_complete(lobby, words):
    assert lobby.say(*DRAFT, words).startswith("I've saved your message")
    assert list(map(fields, lobby.messages)) == [AS_DRAFTED]


@pytest.mark.parametrize(
    "turns",
    [
        "Never mind.",
        "No, don't send it.",
        "No. / Cancel.",
        "Start over.",
        "No.",
        "Never mind, cancel that.",
        "Forget it, I'll email her myself.",
    ],
)
def test_a_withdrawn_message_is_not_sent(lobby, turns):
    lobby.say(*DRAFT, *turns.split(" / "))
    lobby.leave()
    assert lobby.messages == []


@pytest.mark.parametrize(
    "going",
    [
        lambda lobby: lobby.wait(120),
        lambda lobby: lobby.say("Sorry, I have to go."),
        lambda lobby: lobby.say("Fire!"),
        lambda lobby: lobby.send(events.Left, reason="shutdown"),
        lambda lobby: (lobby.say("A person, please."), lobby.leave()),
    ],
)
def test_what_was_left_is_delivered_as_incomplete(lobby, going):
    lobby.say(*DRAFT[:3])
    going(lobby)
    assert list(map(fields, lobby.messages)) == [AS_DRAFTED | {"reply_to": "", "complete": False}]


@pytest.mark.parametrize("words", ["Could you repeat that?", "This is slow, can I talk to a person?"])
def test_a_command_is_not_left_as_the_message(lobby, words):
    lobby.say(*DRAFT[:2], words)
    lobby.leave()
    assert [message.reason for message in lobby.messages] == [""]


def test_a_message_that_is_not_on_disk_is_not_called_saved(lobby):
    lobby.disk_works = False
    assert lobby.say(*DRAFT, "Yes.").startswith("Sorry, I couldn't save that")


@pytest.mark.parametrize(
    ("turns", "to"),
    [
        ("I have a parcel for Priya.", "Priya Raman"),
        ("I have a delivery / Tom Baker", "Tom Baker"),
        ("Maria / No, I'm just dropping off a parcel for her.", "Maria Lopez"),
        ("DHL, three boxes. / It doesn't say.", "Grace Okafor"),
        ("Flowers for Helen Ashworth.", "Grace Okafor"),
    ],
)
def test_a_courier_is_done_in_two_turns_and_instructed_once(lobby, turns, to):
    lobby.say(*turns.split(" / "))
    assert [message.to.name for message in lobby.messages] == [to]
    assert " ".join(lobby.said).count("Please leave it at the front desk.") == 1


def test_a_signature_needs_a_person(lobby):
    assert lobby.say("I have a parcel that needs a signature.").endswith("Grace Okafor know you're here?")


@pytest.mark.parametrize("seconds_left", [200, 10], ids=["the longest turn", "past the visit's limit"])
def test_a_long_dictation_is_kept(lobby, seconds_left):
    lobby.say(*DRAFT[:2])
    lobby.state = replace(lobby.state, limit=lobby.at + seconds_left)
    lobby.begin()
    lobby.wait(80)
    lobby.finish(DRAFT[2])
    lobby.play()
    lobby.leave()
    assert [order.message.reason for order in lobby.orders(SaveMessage)] == [DRAFT[2]]


@pytest.mark.parametrize("seconds_left", [10, 81], ids=["before the turn ends", "before its words come"])
def test_a_dictation_is_kept_when_the_limit_comes_on_an_engine_that_answers_early(lobby, seconds_left):
    lobby.say(*DRAFT[:2])
    lobby.state = replace(lobby.state, limit=lobby.at + seconds_left)
    lobby.begin()
    lobby.wait(80)
    lobby.send(events.TurnEnded)
    if lobby.state.deadline <= lobby.at + 2:  # The transcript takes two seconds.
        lobby.send(events.DeadlinePassed)
    lobby.at += 2
    lobby.finish(DRAFT[2])
    lobby.wait(20)
    assert lobby.ended and [message.reason for message in lobby.messages] == [DRAFT[2]]
