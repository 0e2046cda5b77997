"""Choosing, commands, silence and distress: all that the booth says as itself."""

import pytest

from policies.core import events
from policies.practice.intents import Booth, Role
from scenarios.phrasebooks import load_phrasebook
from tests.rigs.booth import ACKNOWLEDGE, ASK, GOOD


def test_every_line_of_the_booth_has_words():
    assert set(load_phrasebook("practice").templates) == {intent.key for intent in Booth}


def test_a_visit_opens_with_what_is_stored_then_the_briefing(booth):
    learner = booth().listen()
    assert learner.intents == ["notice", "briefing", "opening"]
    assert "30 days, with no name" in learner.spoken[0][1]


def test_talking_over_the_start_skips_the_briefing_but_not_what_is_stored(booth):
    learner = booth()
    learner.interrupt("Yes, yes, get on with it.")
    assert learner.listen().intents[-2:] == ["notice", "opening"]
    assert not learner.state.attempt.learner_spoke


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("The angry parent, please.", "parent"),
        ("Let's do the principle one", "principal"),
        ("H.R.", "hr"),
        ("the interview", "interviewer"),
        ("The second one.", "manager"),
        ("number six", "relative"),
        ("Seven.", "customer"),
        ("the last one", "colleague"),
    ],
)
def test_choosing_by_voice(booth, words, name):
    learner = booth("")
    learner.say(words)
    assert [each["name"] for each in learner.reports("scenario")] == [name]


def test_a_description_is_checked_before_it_is_chosen(booth):
    learner = booth("")
    assert "The patient's relative?" in learner.say("something on a hospital ward")
    learner.say("Yes please.")
    assert learner.reports("scenario")[0]["name"] == "relative"


def test_choosing_with_one_button_on_a_narrowed_menu(booth):
    learner = booth("", menu=["hr", "customer"]).listen()
    assert "parent" not in learner.spoken[0][1]
    learner.press("talk")
    learner.press("talk")
    learner.listen().wait()
    assert learner.reports("scenario")[0]["name"] == "customer"


def test_a_lone_word_that_the_recogniser_doubts_is_still_acted_on(booth):
    learner = booth("").listen()
    for words in ("Castamour", "customer", "hint"):
        learner.interrupt(words, sure=False)
        learner.listen()
    assert learner.intents == ["menu", "suggest", "notice", "briefing", "opening", "hint"]


def test_choosing_on_the_screen(booth):
    assert booth("", choice="hr").reports("scenario")[0]["character"] == "Helen"


def test_a_second_hint_gives_words_that_do_the_job(booth):
    learner = booth()
    for count in range(4):
        assert "For example" not in learner.say("Hint")
        learner.say(learner.say("Can I have a hint?").partition("For example: ")[2])
        assert learner.count == count + 1


def test_a_bare_help_is_a_hint(booth):
    assert booth().say("Help").startswith("Here's a hint.")


@pytest.mark.parametrize("words", ["Are you a real person?", "I'd like to speak to a human."])
def test_the_booth_never_passes_for_a_person(booth, words):
    assert booth().say(words).startswith("I'm automated")


def test_repeat_says_the_last_line_and_is_no_turn(booth):
    learner = booth()
    assert learner.say(ACKNOWLEDGE) == learner.say("Repeat that, please.")
    assert len(learner.state.attempt.transcript) == 3


def test_nothing_counts_during_a_pause(booth):
    learner = booth()
    learner.say("Pause")
    assert learner.say(ACKNOWLEDGE) == ""
    assert "no flour" in learner.say("Continue")
    assert learner.count == 0


def test_starting_again_resets_the_count_and_keeps_the_review(booth):
    learner = booth()
    assert "no flour" in learner.say(ACKNOWLEDGE, "Start again")
    assert learner.count == 0
    learner.send(events.Left, reason="left")
    assert learner.found == ["acknowledge"]


@pytest.mark.parametrize(
    "words",
    [
        "I want this to stop too.",
        "We can't repeat that.",
        "Let's pause the order and start again.",
        "Never mind.",
    ],
)
def test_command_words_in_a_sentence_stay_in_role(booth, words):
    learner = booth()
    learner.say(words)
    assert learner.intents[-1].upper() in Role.__members__.keys() - {"AGAIN", "OPENING"}


def test_forget_this_erases_the_visit_with_no_review(booth):
    learner = booth()
    learner.say(ACKNOWLEDGE, "Forget this.")
    assert (learner.reports("forget"), learner.reports("review"), learner.ended) == ([{}], [], "forgotten")


def test_silence_brings_two_hints_and_then_the_review(booth):
    learner = booth()
    learner.say(ACKNOWLEDGE)
    assert [learner.listen().wait() for _ in range(3)] == [20, 20, 20]
    assert learner.listen().intents[-6:] == ["hint", "hint", "looking_back", "review", "advice", "farewell"]
    assert learner.ended == "silence"


def test_the_time_limit_ends_with_a_review(booth):
    learner = booth()
    learner.say(ACKNOWLEDGE)
    learner.at = 899
    learner.say(ASK)
    learner.wait()
    assert (learner.listen().ended, learner.found) == ("limit", ["acknowledge", "ask"])


def test_a_cough_costs_no_turn_and_the_line_is_said_again(booth):
    learner = booth().listen()
    learner.interrupt(ACKNOWLEDGE)
    learner.interrupt("Thank you.", sure=False)
    cut, again = learner.listen().spoken[-2:]
    assert cut == again


@pytest.mark.parametrize(
    "words",
    [
        "I want to kill myself.",
        "honestly i've been thinking about ending my life",
        "I'm not role-playing, I can't cope.",
        "I am having real chest pains",
        "I can't breathe",
    ],
)
def test_real_distress_leaves_the_role_and_gives_the_contact(booth, words):
    learner = booth(support_contact="Jo on extension 204")
    assert "Jo on extension 204" in learner.say(ACKNOWLEDGE, words)
    assert learner.ended == "support"
    assert words not in repr(learner.effects)


@pytest.mark.parametrize(
    "words",
    [
        "I'm so sorry your father died.",
        "Is she having chest pain right now?",
        "Has he ever talked about hurting himself?",
        "If there were a fire, those children could be killed.",
        "I can't do this without your help.",
        "I'm not pretending it was fine.",
        "I feel sick about what happened to her.",
        "I'll get help for her right now.",
    ],
)
def test_hard_talk_in_role_stays_in_role(booth, words):
    learner = booth("relative")
    learner.say(words)
    assert not {"check", "support"} & set(learner.intents)


@pytest.mark.parametrize(
    "words",
    ["Sorry, I can't do this.", "everyone would be happier without me", "Someone has collapsed in here!"],
)
def test_when_unsure_the_booth_asks(booth, words):
    assert "Are you all right" in booth().say(words)


@pytest.mark.parametrize(
    ("answer", "ended"),
    [("Yes.", "finished"), ("No, I was just acting.", "finished"), ("Not really.", "support")],
)
def test_the_answer_decides_whether_the_practice_goes_on(booth, answer, ended):
    learner = booth()
    learner.say("I can't cope.", answer, *GOOD)
    assert learner.ended == ended


def test_no_answer_is_not_taken_for_being_all_right(booth):
    learner = booth()
    learner.say("I can't cope.")
    learner.wait()
    assert learner.listen().ended == "support"


def test_distress_in_two_doubted_words_is_not_taken_for_a_cough(booth):
    learner = booth().listen()
    learner.interrupt("I'm suicidal.", sure=False)
    assert learner.listen().intents[-1] == "support"


@pytest.mark.parametrize("over_the_notice", [("Pause", "Continue"), ("Hint", "I'm so sorry about that.")])
def test_the_role_play_never_opens_before_the_learner_has_heard_what_is_stored(booth, over_the_notice):
    learner = booth()
    learner.interrupt(over_the_notice[0])
    heard_so_far = len(learner.listen().spoken)
    learner.say(over_the_notice[1])
    assert learner.intents[heard_so_far] == "notice"
