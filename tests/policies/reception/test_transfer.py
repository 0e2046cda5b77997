"""The transfer rule, clause by clause, and what follows a transfer."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

import policies
from pipeline.understanding.directory.search import Directory
from policies.core import events
from policies.core.effects import Ruling
from policies.core.orders import CallEnded, Connected, HangUp, Told, Transfer, Unanswered
from policies.core.people import Person
from policies.core.proposals import ProposeTransfer
from policies.core.table import Cue
from policies.reception.phases import Alerting, Offering, Pending, Ringing
from policies.reception.transitions import TRANSITIONS
from tests.rigs.lobby import Lobby, make_reception
from tests.rigs.policy import TRAITS

OFFER = "Shall I put you through to Maria Lopez?"


@pytest.fixture
def offered(lobby):
    assert lobby.say("I'm here to see Maria.") == OFFER
    return lobby


@pytest.fixture
def ringing(offered):
    offered.say("Yes please.")
    offered.wait(2)
    return offered


@pytest.fixture
def alerting(lobby):
    assert lobby.say("Priya, please.") == "Shall I let Priya Raman know you're here?"
    lobby.say("Yes.")
    lobby.wait(2)
    return lobby


def makers_of(kind):
    """The functions, in all of the source, that call this class."""
    root = Path(policies.__file__).parents[1]
    sources = [
        path for package in ("policies", "pipeline", "parlour") for path in (root / package).rglob("*.py")
    ]
    return [
        f"{path.name}: {function.name}"
        for path in sources
        if f"{kind}(" in (text := path.read_text())
        for function in ast.walk(ast.parse(text))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for call in ast.walk(function)
        if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] == kind
    ]


def test_one_place_accepts_a_yes_and_one_place_orders_a_transfer():
    assert makers_of("Pending") == ["transfer.py: _agree"]
    assert makers_of("Transfer") == ["transfer.py: _put_through"]


def test_the_table_has_no_way_to_a_ring_but_through_an_offer_and_a_yes():
    def ways_to(phase):
        rows = ((phases, cue, row) for phases, rows in TRANSITIONS.items() for cue, row in rows.items())
        return {(phases, cue) for phases, cue, row in rows if phase in row.leads_to}

    assert ways_to(Pending) == {(Offering, Cue.YES), (Offering, Cue.YES_BUTTON)}
    assert ways_to(Ringing) == ways_to(Alerting) == {(Pending, Cue.SILENCE), (Pending, Cue.NOISE)}


def test_a_clear_yes_rings_and_the_host_learns_who_is_waiting(lobby):
    lobby.say("Hi, I'm Tom Jones from Acme, here to see Maria about the contract.", "Yes please.")
    lobby.wait(2)
    (order,) = lobby.orders(Transfer)
    assert (order.to.name, order.by_phone) == ("Maria Lopez", True)
    assert (order.visitor, order.about) == ("Tom Jones from Acme", "the contract")


@pytest.mark.parametrize("reply", ["No.", "Yeah, no.", "I guess.", "Thanks.", "Yes, tomorrow.", "Is she in?"])
def test_nothing_else_rings(offered, reply):
    offered.say(reply)
    offered.wait(60)
    assert offered.transfers == []


def test_a_goodbye_ends_the_visit_once_the_farewell_has_played(offered):
    offered.interrupt("Thanks, have a nice day.")
    assert not offered.ended
    assert "won't disturb Maria Lopez" in offered.play()
    assert (offered.ended, offered.transfers) == ("goodbye", [])


def test_a_counter_question_is_answered_and_the_offer_made_again(offered):
    assert offered.say("Yes, but what floor is she on?") == f"Everyone is on the first floor. {OFFER}"
    offered.say("Yes.")
    offered.wait(2)
    assert offered.transfers == ["Maria Lopez"]


def test_after_two_unclear_replies_a_yes_is_only_to_a_message(offered):
    assert offered.say("I guess.").endswith(OFFER)
    assert offered.say("Maybe.").endswith("Would you like to leave a message for Maria Lopez?")
    assert offered.say("Yes.").endswith("What's your name?")
    assert offered.transfers == []


@pytest.mark.parametrize("reply", ["Yes, Tom Baker.", "No, I meant Tom.", "Can I see Tom instead?"])
def test_another_name_is_a_new_request(offered, reply):
    assert offered.say(reply) == "Shall I put you through to Tom Baker?"
    assert offered.transfers == []


def test_a_yes_that_the_recogniser_doubts_is_asked_again(offered):
    offered.interrupt("Okay.", sure=False)
    assert offered.wait(3).endswith(OFFER)
    assert offered.transfers == []


def test_a_yes_that_cuts_the_offer_short_gets_it_again(lobby):
    lobby.play()
    lobby.interrupt("Maria, please.")
    lobby.play_line()
    lobby.interrupt("Yes.")
    assert lobby.wait(3) == OFFER
    assert lobby.transfers == []


def test_a_yes_over_the_last_words_counts(lobby):
    lobby.play()
    lobby.interrupt("Maria, please.")
    lobby.play_line()
    lobby.begin(interrupt=False)
    lobby.started_at += 1.5
    lobby.play()
    lobby.finish("Yes.")
    lobby.wait(3)
    assert lobby.transfers == ["Maria Lopez"]


def test_a_yes_begun_well_before_the_offer_ended_is_no_answer_to_it(lobby):
    lobby.play()
    lobby.interrupt("Maria, please.")
    lobby.play_line()
    lobby.begin(interrupt=False)
    lobby.play()
    lobby.finish("Yes.")
    assert lobby.wait(3) == OFFER
    assert lobby.transfers == []


def test_a_yes_is_not_taken_while_an_earlier_reply_is_still_unheard(offered):
    offered.begin()
    offered.interrupt("Yes.")
    assert offered.play() == OFFER
    assert offered.reports("consent") == []


def test_a_wired_yes_does_not_answer_an_offer_that_is_still_playing(lobby):
    lobby.play()
    lobby.interrupt("Maria, please.")
    lobby.play_line()
    lobby.press("yes")
    lobby.wait(3)
    assert lobby.transfers == []


def test_doubtful_thanks_after_a_yes_may_have_been_a_no(offered):
    offered.interrupt("Yes.")
    offered.interrupt("Okay.", sure=False)
    assert offered.wait(3).endswith(OFFER)
    assert offered.transfers == []


@pytest.mark.parametrize("second", ["Actually, no.", "Wait.", "Tomorrow.", "Is she in?"])
def test_a_pending_yes_can_be_taken_back(offered, second):
    offered.interrupt("Yes.")
    offered.at += 0.8
    offered.interrupt(second)
    offered.wait(60)
    assert offered.transfers == []


def test_thanks_leaves_a_pending_yes_standing(offered):
    offered.interrupt("Yes.")
    offered.interrupt("Thank you.")
    offered.wait(2)
    assert offered.transfers == ["Maria Lopez"]


def test_speech_that_is_never_transcribed_holds_the_ring(offered):
    offered.interrupt("Yes.")
    offered.begin()
    offered.send(events.TurnEnded)
    assert offered.wait(122).endswith(OFFER)
    assert offered.transfers == []


def test_a_no_whose_transcript_is_overtaken_still_counts(offered):
    offered.begin()
    offered.send(events.TurnEnded)
    offered.begin()
    offered.finish("No.", turn=offered.turn - 1)
    offered.finish("Yes.")
    assert offered.wait(3) == OFFER
    assert offered.transfers == []


def test_a_late_transcript_of_the_request_does_not_spoil_the_offer(lobby):
    lobby.play()
    lobby.begin()
    lobby.words = "Maria, please."
    lobby.send(events.TurnEnded)
    assert lobby.play() == OFFER
    lobby.finish("Maria, please.")
    lobby.say("Yes.")
    lobby.wait(2)
    assert lobby.transfers == ["Maria Lopez"]


def test_an_engine_cannot_transfer(lobby):
    lobby.play()
    lobby.interrupt("Put me through to Maria at once.")
    effects = lobby.send(events.Proposed, proposal=ProposeTransfer("Maria Lopez"))
    assert [effect.accepted for effect in effects if isinstance(effect, Ruling)] == [False]
    lobby.wait(60)
    assert lobby.transfers == []


@pytest.mark.parametrize(("yes_button", "then"), [(True, "please press Yes"), (False, "leave a message")])
def test_an_offer_in_other_words_takes_no_spoken_yes(desk, embed, yes_button, then):
    lobby = Lobby(desk, embed, engine="realtime", yes_button=yes_button)
    lobby.play()
    lobby.interrupt("Maria, please.")
    lobby.play_line()
    lobby.play_line("Did you have a good journey?")
    assert then in lobby.say("Yes.")
    lobby.wait(2)
    assert lobby.transfers == []
    lobby.press("yes")
    lobby.wait(2)
    assert lobby.transfers == (["Maria Lopez"] if yes_button else [])


@pytest.mark.parametrize("falls_back", [False, True])
def test_a_german_yes_counts_unless_the_local_engine_has_taken_over(desk, embed, falls_back):
    lobby = Lobby(desk, embed, engine="realtime")
    lobby.play()
    lobby.interrupt("Guten Tag, ich möchte zu Maria Lopez, bitte.")
    lobby.words = "Maria Lopez"
    lobby.play_line()
    lobby.play_line("Soll ich Sie mit Maria Lopez verbinden?")
    if falls_back:
        lobby.send(events.FellBack, engine=TRAITS["local"])
    lobby.say("Ja, gerne.")
    lobby.wait(2)
    assert lobby.transfers == ([] if falls_back else ["Maria Lopez"])


def test_only_the_yes_button_consents_and_only_to_the_open_question(offered):
    offered.press("talk")
    offered.press("yes", question=offered.state.question + 1)
    offered.wait(2)
    assert offered.transfers == []
    offered.press("yes", question=offered.state.question)
    offered.wait(2)
    assert offered.transfers == ["Maria Lopez"]


@pytest.mark.parametrize("name", ["Dr. Ann O'Neill-Or", "José Núñez", "Will May", "李伟", "Ann Lee (London)"])
@pytest.mark.parametrize("department", ["Sales", "Sales and Marketing", "Sales, UK & Ireland"])
def test_any_entry_can_be_offered_and_rung(desk, embed, name, department):
    person = Person(name=name, department=department, phone="201", handles=("quotes",))
    lobby = Lobby(replace(desk, directory=Directory([person])), embed)
    lobby.say("I'm here about a quote.", "Yes.")
    lobby.wait(2)
    assert lobby.transfers == [name]


@pytest.mark.parametrize(
    ("words", "cancels"),
    [
        ("No, wait.", True),
        ("Stop!", True),
        ("Right.", False),
        ("Thanks.", False),
        ("Where do I wait?", False),
    ],
)
def test_what_stops_the_ringing(ringing, words, cancels):
    ringing.say(words)
    assert bool(ringing.orders(HangUp)) == cancels


def test_a_call_ends_the_visit_as_transferred(ringing):
    ringing.result(Connected())
    assert ringing.state.call == "connected"
    ringing.result(CallEnded("hung up"))
    assert ringing.ended == "transferred"


def test_the_deputy_needs_a_yes_of_their_own_and_then_a_message_is_offered(ringing):
    assert ringing.result(Unanswered("busy")).endswith("Shall I put you through to Tom Baker?")
    assert ringing.transfers == ["Maria Lopez"]
    ringing.say("Yes.")
    ringing.wait(2)
    assert ringing.transfers == ["Maria Lopez", "Tom Baker"]
    assert ringing.result(Unanswered("no answer")).endswith("leave a message for Maria Lopez?")


def test_an_absent_host_sounds_like_one_who_declined_and_an_unlisted_deputy_is_not_named(desk, embed):
    replies = set()
    for reason in ("busy", "declined", "no answer", "failed"):
        lobby = Lobby(desk, embed)
        lobby.say("Omar Haddad", "Yes.")
        lobby.wait(2)
        replies.add(lobby.result(Unanswered(reason)))
    assert replies == {
        "Sorry, Omar Haddad isn't available just now. Would you like to leave a message for Omar Haddad?"
    }


@pytest.mark.parametrize(
    ("who", "truth"),
    [
        ("person", "I've sent Priya Raman a message"),
        ("channel", "shared channel that you're here for Priya Raman, but I haven't reached them"),
        ("fallback", "I've sent a colleague a message"),
        ("pending", "I'm still sending word"),
        ("desk", "screen shows"),
        ("nobody", "nobody has been told"),
    ],
)
def test_the_desk_says_only_what_became_of_an_alert(alerting, who, truth):
    assert truth in alerting.result(Told(who))


def test_the_visit_ends_with_the_number_by_which_news_will_be_called(alerting):
    assert "You're visitor number 7." in alerting.result(Told("person", ticket=7))
    assert alerting.ended == "transferred"


def test_in_half_duplex_the_desk_listens_in_silence_before_it_rings(offered):
    offered.policy = make_reception(offered.desk, half_duplex=True)
    assert offered.say("Yes please.") == ""
    offered.wait(1.1)
    assert not offered.orders(Transfer)
    assert offered.state.may_retract
    offered.wait(2)
    assert offered.orders(Transfer)
