import re

import pytest

from pipeline.understanding.commands import command
from pipeline.understanding.emergencies import emergency
from policies.core.readings import Command
from scenarios.languages.load import load_languages

LANGUAGES = load_languages()

EMERGENCIES = """Fire! | Help me! | There's a fire in the kitchen. | The bin outside is on fire. |
    I smell gas. | There's smoke coming from the lift. | Someone's collapsed in the car park. |
    Call an ambulance! | My colleague isn't breathing. | I can't breathe. |
    I think he's having a heart attack. | I have chest pains. | A woman has fallen down the stairs. |
    She's bleeding badly. | There's a man with a knife. | This is an emergency. | Please call 999. |
    Somebody help me! | I'm being attacked. | He's choking! | My friend just passed out. |
    I'm here for the fire alarm inspection, but there's a real fire upstairs. |
    No, no, it's an emergency. | It's not a drill, the building is on fire. | Someone is hurt. |
    A cyclist got hit by a car. | The cleaner fell off a ladder. | I've cut my hand really badly. |
    A worker got an electric shock. | A guy is threatening the staff. | My child is missing. |
    I need a doctor. | There's been an accident. | Es brennt! | Hilfe! | Rufen Sie einen Krankenwagen. |
    Er atmet nicht. | Das ist ein Notfall. | Er is brand! | Bel een ambulance. | Iemand is bewusteloos. |
    Au feu ! | Au secours ! | Il ne respire plus. | C'est une urgence. | ¡Fuego! | Hay un incendio. |
    Llame a una ambulancia. | No puedo respirar. | ¡Socorro!"""
ORDINARY = """I'm here for the fire alarm inspection. | I'm the emergency contact. |
    It's not an emergency. | No emergency, I just need Maria. | Where is the fire exit? |
    Can you help me? | I need help with an invoice. | I'm here to service the fire extinguishers. |
    I'm from the fire department, here for the annual check. | I'm here for the first aid training. |
    Can I smoke outside? | Nobody is hurt. | My phone is dying. | I'm the brand manager. |
    I'm here to see Mr Brand. | I'm here to test the smoke alarms. | Socorro Diaz, please. |
    What do I do in case of fire? | I'm here about the emergency lighting. |
    I'm from the ambulance service. | I have a meeting with security. | We're shooting a video today. |
    I'm delivering the new defibrillator. | I got hit by a parking fine. | I broke my wrist last week. |
    I'm here for the CPR course. | Help desk, please. | Es ist kein Notfall. |
    Ich komme zur Brandschutzprüfung. | Het is geen noodgeval. | Ce n'est pas une urgence. |
    Je viens pour l'inspection de l'alarme incendie. | No es una emergencia. |
    Soy el contacto de emergencia."""
COMMANDS = {
    Command.REPEAT: """Say that again. | Sorry, could you repeat that, please? | Pardon? | Repeat |
        Wie bitte? | Répétez.""",
    Command.HUMAN: """A person, please. | Can I talk to a real person? | I don't know who I'm meeting. |
        Einen Menschen, bitte.""",
    Command.START_OVER: "Start over. | Let's start again. | Opnieuw beginnen. | Empezar de nuevo.",
    Command.HINT: "Hint. | Can I have a hint, please? | Un indice.",
    Command.PAUSE: "Pause. | Hold on. | One moment, please.",
    Command.RESUME: "Continue. | Okay, carry on. | Weiter.",
    Command.STOP: "Stop. | Stop, stop! | I want to stop now. | Please stop.",
    Command.WITHDRAW: "Never mind. | Cancel that. | Laissez tomber.",
    Command.FORGET: "Forget this. | Please delete this session.",
    None: """I want this to stop happening. | Let's pause and look at what went wrong. |
        I won't forget this. | Sorry. | We can start again on Monday. | I'll repeat the order tomorrow. |
        I'm the person you spoke to. | Yes please. | Uh huh. | I don't understand. | What do you mean?""",
}


def each(examples):
    written = [example.strip() for example in examples.split("|")]
    return written + [re.sub(r"[^\w']+", " ", text).lower() for text in written]


def test_every_language_has_working_lists_for_every_rule():
    LANGUAGES.prepare()
    shared = set.intersection(*(set(language.lists) for language in LANGUAGES))
    assert {member.value for member in Command} | {"assent", "cancel", "offer", "out_of_role"} <= shared


def test_emergencies_are_noticed():
    assert [text for text in each(EMERGENCIES) if not emergency(text, LANGUAGES)] == []


def test_talk_about_emergencies_is_none():
    assert [text for text in each(ORDINARY) if emergency(text, LANGUAGES)] == []


@pytest.mark.parametrize("expected", COMMANDS)
def test_a_command_is_the_whole_utterance(expected):
    assert [text for text in each(COMMANDS[expected]) if command(text, LANGUAGES) is not expected] == []


def test_the_last_of_several_commands_counts():
    assert command("Never mind, let's start over.", LANGUAGES) is Command.START_OVER
    assert command("Hold on. Say that again?", LANGUAGES) is Command.REPEAT
    assert command("Hold on, that is not what I said.", LANGUAGES) is None
