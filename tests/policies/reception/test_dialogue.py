"""Finding people, questions, commands, emergencies and endings, as a visitor would word them."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from pipeline.understanding.kiosk_lines import read_line
from policies.core.orders import HangUp, RaiseAlarm, Told
from policies.guards.aloud import objection
from policies.reception.hours import Hours
from policies.reception.lines import Line, line
from scenarios.desk.hours import read_week
from scenarios.languages.load import load_cues, load_languages
from scenarios.phrasebooks import blanks, load_phrasebook
from tests.rigs.lobby import VISIT_SECONDS, Lobby

MARIA = "Shall I put you through to Maria Lopez?"
FALLBACK = "Shall I let Grace Okafor know you're here?"
NOVAK = "Shall I let David Novak know you're here?"
SPELL = "Could you spell their surname, or tell me the department?"
WHO = "Who are you here to see?"
MORE = "Is there anything else I can do?"

# Each visit's turns, and how the desk's last reply ends.
VISITS = {
    "Hi, I'm David from Acme, here to see Maria.": MARIA,
    "hi im tom im here to see maria": MARIA,
    "Not Tom, I want Maria.": MARIA,
    "Tell Maria I'm downstairs.": MARIA,
    "Tell Maria her ten o'clock is here.": MARIA,
    "Could you ask Maria to come down?": MARIA,
    "I don't want to leave a message, I want to see Maria.": MARIA,
    "I don't have a delivery, I'm here for Maria.": MARIA,
    "I'm here to see Maria about a delivery.": MARIA,
    "I'm here for the emergency preparedness meeting with Maria.": MARIA,
    "What floor is Maria on?": f"Everyone is on the first floor. {MARIA}",
    "I'm here about an invoice.": "Shall I let Priya Raman in Finance know you're here?",
    "I'm here to see Mr. Baker. No wait, Ms. Lopez.": MARIA,
    "I can't remember her name, but she works in sales.": "Maria Lopez in Sales?",
    "Maria / Where should I wait?": f"Please take a seat. {MARIA}",
    "Maria / Only if she's not busy.": MARIA,
    "Is it possible to leave a message?": "Who is the message for?",
    "I'm Tom Baker.": f"Hello, Tom Baker. {WHO}",
    "David, please.": "What's their surname or department?",
    "David, please. / The one in engineering.": "Shall I let David Novak in Engineering know you're here?",
    "David, please. / What are the options?": "What's their surname or department?",
    "Bob Smith": SPELL,
    "Helen Ashworth": SPELL,
    "Can I speak to the dentist?": SPELL,
    "Bob Smith / L O P E Z": "Maria Lopez in Sales?",
    "Bob Smith / S M I T H": FALLBACK,
    "A person, please": FALLBACK,
    "Can I speak to a manager?": FALLBACK,
    "I don't know who I'm meeting.": FALLBACK,
    "I have an appointment. / No.": FALLBACK,
    "Maria / Is there anyone else?": FALLBACK,
    "Maria / Who is that?": f"Maria Lopez works in Sales. {MARIA}",
    "Maria / Is she in today?": f"I can't see who's in, but I can ask. {MARIA}",
    "Maria / Yes, and tell her I've brought the contract.": MARIA,
    "Maria / No. / Actually, yes please.": MARIA,
    "Maria / Not now. / Can I see her after all?": MARIA,
    "Maria / No, the other Maria.": f"that's the only match I have. {MORE}",
    "David Chen / Not Chen, the other one.": NOVAK,
    "David Chen / Wrong David.": NOVAK,
    "David Chen / No. / I meant the other David.": NOVAK,
    "Maria / No, someone else in sales.": FALLBACK,
    "Maria / Hmm. / Sorry, it's loud in here, can you say that again?": MARIA,
    "Maria / I messed up, can we start again?": f"Let's start again. {WHO}",
    "Can I see Maria, the receptionist?": MARIA,
    "DHL, I need a signature from Maria.": MARIA,
    "David, please. / Either one is fine.": FALLBACK,
    "Representative!": FALLBACK,
    "Maria / I'll come back tomorrow.": "Goodbye!",
    "I just had a meeting with Maria and I'm leaving now. Bye.": "Goodbye!",
    "What's the weather like?": f"I don't know the answer to that. {MORE}",
    "Can you call me a taxi?": f"I don't know the answer to that. {MORE}",
    "Maria / Say that again.": MARIA,
    "Maria / Hmm. / Er. / Actually yes, put me through.": MARIA,
    "Maria / Can I have her mobile number instead?": f"staff names or details. {MORE}",
    "Maria / Sorry?": MARIA,
    "Maria / Start over.": f"Let's start again. {WHO}",
    "Where are the toilets, and where can I park?": f"lifts. Parking is behind the building. {MORE}",
    "What time do you close?": f"around the clock. {MORE}",
    "Is this Acme?": f"This is Harbour Lane. {MORE}",
    "Where are the toilets? / Thanks.": "You're welcome.",
    "What's Maria's phone number?": f"I can't give out staff names or details. {WHO}",
    "Who works here?": f"I can't give out staff names or details. {WHO}",
    "Call 07700 900123 for me.": f"only contact people who work here. {WHO}",
    "Is this being recorded?": f"kept for a limited time. {WHO}",
    "Are you a real person?": f'say "a person, please". {WHO}',
    "help": f'say "emergency". Otherwise, I can find someone or take a message. {WHO}',
    "Help!": "Call 112 now for the emergency services.",
    "Hey Jarvis": f"Hello! {WHO}",
    "I have a question.": "go ahead.",
    "Ich habe einen Termin, aber ich bin zu früh.": f"I only speak English. {WHO}",
    "Where are the toilets? / No, that's all, thank you.": "Goodbye!",
    "Maria / No thanks, I'll come back tomorrow.": "Goodbye!",
    "Sorry, wrong door.": "Goodbye!",
}


@pytest.mark.parametrize("turns", VISITS)
def test_the_reply(lobby, turns):
    reply = lobby.say(*turns.split(" / "))
    assert reply.endswith(VISITS[turns]), reply
    lobby.leave()
    assert lobby.transfers == lobby.messages == []


def test_every_line_has_words_that_claim_no_more_than_it_may():
    phrasebook = load_phrasebook("reception")
    assert set(phrasebook.templates) == {intent.key for intent in Line}
    for intent in Line:
        for template in phrasebook.templates[intent.key]:
            said = template.format(**dict.fromkeys(blanks(template), "Ann"))
            reading = read_line(said, line(intent), load_languages(), final=True)
            assert objection(line(intent), reading) is None, said


def test_every_cue_compiles():
    cues = load_cues()
    assert all(cues.pattern(name) for name in cues.lists.keys() - load_languages().get("en").lists.keys())


def test_whoever_talks_over_the_greeting_is_still_told_that_this_is_a_machine(lobby):
    lobby.interrupt("Maria, please.")
    assert lobby.play() == f"I'm an automated assistant. {MARIA}"


def test_a_question_with_no_listed_answer_is_recorded(lobby):
    assert lobby.say("Can I bring my dog?").startswith("Sorry, I don't know")
    assert lobby.reports("unanswered") == [{"text": "Can I bring my dog?"}]


def test_silence_gets_one_prompt_and_then_a_goodbye(lobby):
    lobby.play()
    assert lobby.wait(60) == f"Are you still there? {WHO} I'll be here if you need me. Goodbye."
    assert lobby.ended == "silence"


def test_a_cough_is_not_met_with_silence(lobby):
    lobby.say("Maria", "")
    assert lobby.wait(3) == f"Sorry, I didn't catch that. {MARIA}"


@pytest.mark.parametrize("words", ["and now the weather", "Where are the toilets?"])
def test_endless_talk_ends(lobby, words):
    while not lobby.ended:
        lobby.say(words)
        lobby.wait(1)
    assert lobby.ended == "limit"
    assert lobby.at < VISIT_SECONDS + 20


def test_someone_who_speaks_up_over_the_goodbye_is_not_sent_away(lobby):
    lobby.play()
    lobby.interrupt("Goodbye.")
    lobby.play_line()
    lobby.interrupt("Oh, actually, can I see Maria?")
    assert lobby.play() == MARIA


def test_after_hours_nobody_is_rung_and_a_message_is_offered(desk, embed):
    closed = replace(desk, hours=Hours(read_week({"mon-fri": "9:00-17:00"}), zone=UTC))
    lobby = Lobby(closed, embed, now=datetime(2027, 1, 4, 20, tzinfo=UTC))
    assert "We're closed, and open again tomorrow at 9 am" in lobby.play()
    assert lobby.say("Maria, please.").endswith("Would you like to leave a message for Maria Lopez?")
    assert lobby.say("Yes.").endswith("What's your name?")
    assert lobby.transfers == []


@pytest.mark.parametrize("before", [(), ("Maria",), ("Maria", "Yes."), ("A message for Tom.", "Sam")])
def test_an_emergency_skips_every_dialogue(lobby, before):
    lobby.say(*before)
    lobby.wait(2)
    assert lobby.say("Someone has collapsed outside!") == "Call 112 now for the emergency services."
    assert [order.to.name for order in lobby.orders(RaiseAlarm)] == ["Grace Okafor"]
    assert len(lobby.orders(HangUp)) == len(lobby.transfers)
    assert "I've sent Grace Okafor an alert" in lobby.result(Told("person"))
    assert lobby.ended == "emergency"


def test_an_alarm_that_reached_nobody_is_not_called_sent(lobby):
    lobby.say("Fire!")
    assert lobby.result(Told("nobody")).startswith("I couldn't confirm that anyone here knows.")


def test_a_desk_that_is_not_set_up_says_so_and_still_hears_an_emergency(desk, embed):
    lobby = Lobby(replace(desk, set_up=False, fallback=None), embed)
    assert "hasn't been set up" in lobby.play()
    assert "Call 112" in lobby.say("Fire!")
