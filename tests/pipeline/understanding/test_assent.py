import re

import pytest

from pipeline.understanding.assent import approves, cancels, harmless, is_backchannel, judge
from scenarios.languages.load import load_languages

LANGUAGES = load_languages()

REPLIES = {
    (
        "en",
        "yes",
    ): """Yes. | yes please | Yeah. | Okay. | OK | Sure. | Yep! | No problem, go ahead. | Sure, why not? |
        That would be great. | That'd be lovely, thank you. | Yes, thanks. | Please do. | Please. |
        Go on then. | Um, yes, please put me through to her. | Could you put me through, please? |
        Yes, let her know I'm here. | Yes, Maria. | Yes please, Ms Lopez. | Of course. |
        If you don't mind. | Sounds good. | That's right. | Correct. | That's all correct. |
        Yes, send it. | Yes? | Yes, yes, yes. | Oh, that would be very kind of you. |
        Yes, that's who I'm here to see. | All right. | I'd like that. | yes, that's corect | YES PLEASE |
        Yes, if you could. | Yeah, go for it. | That’s fine. | Okay, go ahead, thanks. |
        Yes, I'd like to speak to her. | Yes please, she's expecting me. |
        Yeah, I have an appointment at ten. | Yes, it's about an invoice. | Sure, thanks. |
        Yes, tell her Sam is here. | Yes, I need to give her these keys. |
        That's correct, thanks. | That's her, yes. | That's who I'm here for. | You got that right. |
        Yes, ask her to come down. | Yes, when you get a chance. | Yes, if it's not too much trouble. |
        That'd be a big help. | Okay, let's try that. | Yes, no objection. | Yes, that's handy. |
        Yes please, I'm in a bit of a rush.""",
    (
        "en",
        "no",
    ): """No. | Nope. | Yeah, no. | No thanks. | Not now. | Yes, actually no. | Yes... actually, no. |
        I'd rather not. | Maybe later. | That's wrong. | Don't send it. | Please don't. |
        Absolutely not. | Actually, I want Tom Baker. | Can you try Tom instead? | Uh-uh. |
        I don't think so. | Never mind. | No, thank you, I'm fine. | Wrong person. |
        This is all wrong.""",
    (
        "en",
        "question",
    ): """Do you offer support for that as well? | Yes, but what floor is she on? | Is she in today? |
        Yes, and where do I wait? | Okay, how long will it take? | Who is that? | Yes, is that okay? |
        Is that right? | Sure, can I park outside? | Yes, does she know I'm here? | Would that be okay? |
        Can you tell me her number?""",
    (
        "en",
        "vague",
    ): """Yes, actually wait. | I guess. | Yes, tomorrow. | Okay, thanks. | Thank you. | Thanks! |
        Great. | Perfect, thanks. | That's great. | Uh-huh. | Mm-hm. | Maybe. | I don't know. |
        I'm not sure. | Yes, Tom Baker. | Yes, Maria Garcia. | Yes, if she's free. |
        Yes, as long as it's quick. | Yes, but... | Maria. | Right. | you | Yes, in five minutes. |
        Yes, put me through to sales. | Ja, gerne. | Sí. | Yes, I'll call her. | Hello. | Yes, hold on. |
        Yes, after lunch. | Yes, Maria's assistant. | Yes, the other one. | Yes, I have a parcel. |
        That's okay. | Yeah, right. | Yes, I understand. | Yes, I see. | Sure, whatever. |
        Yes, I'm still thinking. | Yes, unless she's busy. | I did call her. |
        Tell her I'm running late. | Yes, I need to finish my call. | Yes, that's a shame. |
        Only if she's not busy. | Yes, that's too early. | Yes, that sounds risky. | Yes, about noon. |
        Yes, just Tom. | Yeah, just browsing. | Yes, right after. | Yes, ditch that. |
        Yes, let's circle back. | Yes, I want to freshen up. | Sure, I'd love to do it at five. |
        Yes, the email is fine. | Yes, on the way out. | Yes, for this weekend.""",
    (
        "en",
        "goodbye",
    ): """Thanks, have a nice day. | Sure, thanks, bye. | Bye-bye! | Okay, see you later. | Goodbye. |
        That's all, thank you. | Yes, that's all. | Thanks for your help. | Yeah, I've got to go.""",
    (
        "de",
        "yes",
    ): """Ja. | Ja, bitte. | Ja, gerne. | Sehr gern, danke. | Kein Problem, machen Sie das. |
        Das wäre nett. | Ja, verbinden Sie mich bitte. | Klar, warum nicht? |
        Ja, sagen Sie ihr Bescheid. | Natürlich. | In Ordnung.""",
    ("de", "no"): "Nein. | Nein, danke. | Lieber nicht. | Ja, nee. | Ja, doch nicht.",
    ("de", "question"): "Ja, aber in welchem Stock ist sie? | Ist sie heute da? | Bieten Sie das auch an?",
    (
        "de",
        "vague",
    ): "Danke. | Ja, morgen. | Vielleicht. | Okay, danke. | Ja, Herr Schmidt. | Ja, Moment. | Yes please.",
    ("de", "goodbye"): "Danke, schönen Tag noch. | Ja, danke, tschüss. | Auf Wiedersehen.",
    ("nl", "yes"): """Ja. | Ja, graag. | Ja hoor, doe maar. | Dat is goed. | Geen probleem, ga uw gang. |
        Dat zou fijn zijn.""",
    ("nl", "no"): "Nee. | Nee, dank u. | Liever niet. | Ja, nee. | Laat maar.",
    ("nl", "question"): "Ja, maar op welke verdieping zit ze? | Is ze er vandaag?",
    ("nl", "vague"): "Dank u wel. | Ja, morgen. | Misschien. | Oké, bedankt. | Ja, wacht even.",
    ("nl", "goodbye"): "Bedankt, fijne dag. | Tot ziens. | Ja, doei.",
    (
        "fr",
        "yes",
    ): """Oui. | Oui, s'il vous plaît. | Oui, merci. | Volontiers. | Pas de problème, allez-y. |
        D'accord. | Oui, je veux bien. | Bien sûr, pourquoi pas ? | Ce serait parfait.""",
    ("fr", "no"): "Non. | Non merci. | Pas maintenant. | Oui, enfin non.",
    ("fr", "question"): "Oui, mais à quel étage est-elle ? | Est-ce qu'elle est là ?",
    ("fr", "vague"): "Merci. | Oui, demain. | Peut-être. | D'accord, merci. | Oui, attendez.",
    ("fr", "goodbye"): "Merci, bonne journée. | Oui, au revoir.",
    (
        "es",
        "yes",
    ): "Sí. | Sí, por favor. | Claro que sí. | No hay problema, adelante. | Vale. | Sí, páseme con ella.",
    ("es", "no"): "No. | No, gracias. | Ahora no. | Sí, mejor no.",
    ("es", "question"): "Sí, pero ¿en qué piso está? | ¿Cuánto tarda?",
    ("es", "vague"): "Gracias. | Sí, mañana. | Quizás. | Vale, gracias. | Sí, espere. | Si está libre.",
    ("es", "goodbye"): "Gracias, que tenga un buen día. | Sí, adiós.",
}


def each(examples):
    return [example.strip() for example in examples.split("|")]


@pytest.mark.parametrize(("lang", "verdict"), REPLIES)
def test_verdicts_hold_with_and_without_punctuation(lang, verdict):
    written = each(REPLIES[lang, verdict])
    bare = [re.sub(r"[^\w'’]+", " ", text).lower() for text in written]
    found = {
        text: judge(text, LANGUAGES, lang=lang, offered="Maria Lopez").verdict for text in written + bare
    }
    assert {text: got for text, got in found.items() if got != verdict} == {}


@pytest.mark.parametrize("text", ["Yes.", "Okay.", "Yes please, go ahead."])
def test_doubtful_words_are_never_a_yes(text):
    assert judge(text, LANGUAGES, sure=False).verdict == "vague"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "...",
        "👍",
        "Okay?",
        "Sure?",
        "No, problem.",
        "Yes, Wright.",
        "Yes, Will.",
        "Yes, let's start again.",
        "Yes, let's make it three.",
        "Yes, I'd like to wait.",
        "Yeah, I'm good.",
        "yes " * 5000,
    ],
)
def test_odd_replies_are_no_yes(text):
    assert judge(text, LANGUAGES).verdict != "yes"


def test_only_a_language_with_a_file_can_consent():
    assert judge("Sì", LANGUAGES, lang="it").verdict == "vague"
    assert judge("Yes", LANGUAGES, lang="other").verdict == "vague"
    assert judge("Yes", LANGUAGES, lang="en-GB").verdict == "yes"


def test_a_name_does_not_hide_a_refusal():
    assert judge("yes no", LANGUAGES, offered="Kim No").verdict == "no"


def test_what_cancels_a_ring():
    taken_back = each(
        "No, wait. | actually no | Stop! | Hang on. | Sorry, wrong person. | Don't. | Never mind."
    )
    standing = each(
        "Right. | Thanks. | Mm-hm. | Okay, thank you very much. | No problem. | Yes. | I'll wait here."
    )
    assert [text for text in taken_back if not cancels(text, LANGUAGES, "en")] == []
    assert [text for text in standing if cancels(text, LANGUAGES, "en")] == []
    assert [text for text in standing if not harmless(text, LANGUAGES, "en")] == []
    assert [
        text for text in [*taken_back, "Is she in?", "Tomorrow."] if harmless(text, LANGUAGES, "en")
    ] == []
    assert cancels("Nein, warten Sie.", LANGUAGES, "de")
    assert cancels("No, wait!", LANGUAGES, "de")


def test_a_read_back_takes_a_looser_approval_than_an_offer():
    assert all(
        approves(text, LANGUAGES, "en") for text in ("Perfect, thanks, bye.", "Okay, thanks.", "That's it.")
    )
    assert not any(
        approves(text, LANGUAGES, "en") for text in ("Bye.", "Mm-hm.", "Okay?", "Yes, but it's Tom.")
    )


def test_only_murmurs_are_backchannels():
    assert all(map(is_backchannel, ["Mm-hm.", "Uh-huh", "Hmm.", "um", ""]))
    assert not any(map(is_backchannel, ["Yeah.", "No", "Uh-uh.", "Um, wait"]))
