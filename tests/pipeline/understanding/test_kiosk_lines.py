import pytest

from pipeline.understanding.kiosk_lines import offer_language, read_line
from policies.core.speech import Claim, Intent, Say
from policies.guards.aloud import objection
from scenarios.languages.load import load_languages

LANGUAGES = load_languages()


class Line(Intent):
    ANY = "Say something."


CLAIMS = {
    Claim.TRANSFER: """I'm putting you through now. | Transferring you to Maria. |
        No problem I'll connect you. | One moment while I transfer your call. |
        I'm calling Maria now, okay? | You're being connected. |
        I can't see her diary, but I'll put you through. | Let me put you through. |
        I've transferred you. | Ich verbinde Sie jetzt. | Ik verbind u door. | Je vous passe Maria. |
        Le paso con Maria.""",
    Claim.MESSAGE_SENT: """I've sent Maria a message. | Your message has been delivered. |
        I have passed that on. | I've let Maria know. | Maria has been notified. |
        Ich habe die Nachricht gesendet. | Ik heb uw bericht verstuurd. | J'ai envoyé votre message. |
        He enviado su mensaje.""",
    Claim.HELP_COMING: """Don't worry, help is on the way. | Maria is on her way. |
        Someone will be right with you. | Maria is coming. | Hilfe ist unterwegs. | Ze komt eraan. |
        Les secours arrivent. | La ayuda está en camino.""",
}
NO_CLAIMS = """Shall I put you through to Maria? | I can put you through, or take a message. |
    I haven't sent anything yet. | Nobody has been told. | I'm not putting you through. |
    If you like, I'll put you through. | I'll let you know. | Would you like me to let her know? |
    Your message has not been sent. | The lifts are on the way to the café. |
    Before I connect you, may I have your name? | Ich verbinde Sie nicht. | Soll ich Sie verbinden? |
    ¿Le paso con Maria? | Voulez-vous que je vous passe Maria ? | Je vous passe Maria ? |
    Hello, I'm an automated assistant. | I'm glad you came."""
OFFERS = {
    "en": """Shall I put you through to Maria Lopez? |
        I found her. Would you like me to connect you with Maria Lopez in Sales? |
        Yes, we do. Shall I let Maria Lopez know that you're here? |
        Just to be sure: shall I put you through to María López?""",
    "de": """Soll ich Sie mit Frau Maria Lopez verbinden? |
        Soll ich Maria Lopez Bescheid geben, dass Sie da sind?""",
    "nl": "Zal ik u doorverbinden met Maria Lopez? | Zal ik Maria Lopez laten weten dat u er bent?",
    "fr": """Voulez-vous que je vous mette en relation avec Maria Lopez ? |
        Dois-je prévenir Maria Lopez que vous êtes là ?""",
    "es": "¿Quiere que le pase con Maria Lopez? | ¿Le aviso a Maria Lopez de que está aquí?",
    None: """Shall I put you through? | Shall I put you through to Tom Baker? |
        Shall I put you through to Maria? | Shall I put you through to Maria Lopez or Tom Baker? |
        Shall I put you through to Maria Lopez's assistant? |
        Shall I put you through to Maria Lopez? She is in Sales. |
        Are you a customer? Shall I put you through to Maria Lopez? |
        Do you want to wait, or shall I put you through to Maria Lopez? | Is Maria Lopez who you want? |
        I can put you through to Tom. Shall I put you through to Maria Lopez? |
        Shall I put you through to Maria Lopez in Sales or take a message?""",
}


def each(examples):
    return [example.strip() for example in examples.split("|")]


def objects(said, final=True, **line):
    speech = Say(Line.ANY, **line)
    return objection(speech, read_line(said, speech, LANGUAGES, final=final))


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_claim_needs_the_code_to_have_made_it_true(claim):
    assert [said for said in each(CLAIMS[claim]) if not objects(said)] == []
    assert [said for said in each(CLAIMS[claim]) if objects(said, may_claim=frozenset({claim}))] == []


def test_offers_and_denials_are_no_claims():
    assert [said for said in each(NO_CLAIMS) if objects(said)] == []


def test_a_sent_message_does_not_mean_that_anyone_is_coming():
    assert objects(
        "I've sent Maria a message and she's on her way.", may_claim=frozenset({Claim.MESSAGE_SENT})
    )


def test_reading_back_a_message_is_no_claim():
    assert not objects(
        "It says that the plumber is on his way.", facts={"reason": "the plumber is on his way"}
    )


@pytest.mark.parametrize("code", OFFERS)
def test_an_offer_is_one_last_question_about_that_person(code):
    assert [
        said for said in each(OFFERS[code]) if offer_language(said, "Maria Lopez", LANGUAGES) != code
    ] == []
    assert all(bool(objects(said, offers="Maria Lopez")) == (code is None) for said in each(OFFERS[code]))


@pytest.mark.parametrize("said", ["Vuole che la metta in contatto con Maria Lopez?", "要为您转接玛丽亚吗？"])
def test_an_offer_in_another_language_may_be_spoken_but_is_not_verified(said):
    assert not objects(said, offers="Maria Lopez")
    assert offer_language(said, "Maria Lopez", LANGUAGES) is None


def test_an_unfinished_offer_is_given_time():
    assert objects("Shall I put", offers="Maria Lopez", final=False) is None


def test_a_character_stays_in_role():
    slips = each("""Your score is three. | That's two out of four. | You've reached stage two. |
        As an AI, I can't. | Great work in this role-play. | You completed the first job. |
        Als KI kann ich das nicht.""")
    in_role = each("""I've sent three emails and nobody answered. | Why do you want this job? |
        Her test scores dropped. | At this stage I just want a date. |
        We made no progress in two meetings. | My husband is on his way.""")
    assert [said for said in slips if not objects(said, in_role=True)] == []
    assert [said for said in in_role if objects(said, in_role=True)] == []
