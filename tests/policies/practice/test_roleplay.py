"""The count, and the character who follows it, on the local engine."""

import pytest

from tests.rigs.booth import ACKNOWLEDGE, AGREE, ASK, GOOD, REFLECT

CONCERN = "I can't plan around silence."


def test_each_job_lights_one_step_with_the_learners_words(booth):
    learner = booth()
    learner.say(*GOOD)
    steps = learner.reports("progress")
    assert [step["jobs"] for step in steps] == [0, 1, 2, 3, 4]
    assert all(
        step["evidence"] and step["evidence"] in turn for step, turn in zip(steps[1:], GOOD, strict=True)
    )
    assert learner.ended == "finished"


def test_one_reply_can_do_several_jobs(booth):
    learner = booth()
    learner.say(f"{ACKNOWLEDGE} {ASK}")
    assert learner.count == 2
    learner.say(f"{REFLECT} {AGREE}")
    assert learner.count == 4


def test_an_early_question_is_answered_and_remembered(booth):
    learner = booth()
    assert "wedding order" in learner.say(ASK)
    assert learner.count == 0
    learner.say(ACKNOWLEDGE)
    assert learner.count == 2


def test_an_early_solution_gets_pushback_and_must_be_offered_again(booth):
    learner = booth()
    assert "before you've shown that you understand" in learner.say(AGREE)
    learner.say(ACKNOWLEDGE, ASK, REFLECT)
    assert learner.count == 3
    learner.say(AGREE)
    assert learner.count == 4


def test_a_solution_cannot_ride_on_the_question_before_its_answer(booth):
    learner = booth()
    learner.say(ACKNOWLEDGE, "So you've had no flour on two Friday mornings.", f"{ASK} {AGREE}")
    assert learner.count == 3


def test_sympathy_is_not_also_the_reflection(booth):
    learner = booth()
    learner.say("I'm so sorry. Having no flour two Fridays running must be awful.", ASK)
    assert learner.count == 2


@pytest.mark.parametrize("promise", ["I'll call you back.", "Shall I speak to the driver?"])
def test_a_time_given_when_pressed_completes_the_promise(booth, promise):
    learner = booth()
    assert "by when?" in learner.say(ACKNOWLEDGE, ASK, REFLECT, promise)
    learner.say("By five tomorrow.")
    assert learner.count == 4


def test_a_sentence_that_breaks_off_is_waited_for_and_joined(booth):
    learner = booth()
    assert learner.say(ACKNOWLEDGE, ASK, REFLECT, "I'm going to...") == "Go on."
    learner.say("ring you myself at two.")
    assert learner.count == 4


def test_a_reflection_that_would_fit_anyone_is_none(booth):
    learner = booth()
    learner.say(ACKNOWLEDGE, ASK, "So what you're saying is that this is really hard.")
    assert learner.count == 2


def test_a_greeting_is_returned_and_is_no_question(booth):
    learner = booth()
    assert learner.say("Hi Dana, how are you? Please sit down.").startswith("Hello.")
    learner.say(ACKNOWLEDGE)
    assert learner.count == 1


def test_the_real_concern_is_kept_back_until_it_is_earned(booth):
    learner = booth()
    assert CONCERN not in learner.say("What worries you most?")
    assert CONCERN in learner.say(ACKNOWLEDGE)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Can you talk me through what happened?", "six hours late"),
        ("Did anyone warn you?", "when the van didn't come"),
        ("What do you think is behind it?", "supermarkets"),
        ("What would you like me to do?", "One named person"),
        ("Go on.", "six hours late"),
    ],
)
def test_the_character_answers_what_was_asked(booth, question, answer):
    assert answer in booth().say(ACKNOWLEDGE, ASK, question)


def test_a_clumsy_remark_is_challenged_and_loses_no_trust(booth):
    learner = booth()
    assert "brush this aside" in learner.say(ACKNOWLEDGE, ASK, "Just calm down.")
    assert learner.count == 2


def test_reading_the_characters_words_back_earns_nothing(booth):
    learner = booth()
    learner.say(ACKNOWLEDGE, ASK, f"I can cope with a late van if I'm warned. {CONCERN}")
    assert learner.count == 2


def test_a_fact_that_was_cut_short_can_be_asked_for_again(booth):
    learner = booth().listen()
    learner.interrupt(f"{ACKNOWLEDGE} {ASK}")
    learner.interrupt("Sorry, what did it cost you?")
    assert "wedding order" in learner.listen().spoken[-1][1]


def test_a_character_with_nothing_new_to_say_stops_rather_than_repeats(booth):
    learner = booth()
    while not learner.reports("review"):
        learner.say("Okay.")
    lines = [text for intent, text in learner.spoken if intent == "guarded"]
    assert len(set(lines)) == len(lines) > 10
    assert "going_round" in learner.intents


def test_a_serious_matter_stays_serious(booth, bakery):
    bakery.write_text(bakery.read_text() + "stays_serious: yes\n")
    assert "doesn't undo what happened" in booth().say(*GOOD)


def test_a_firm_character_waits_to_be_asked_for_the_real_concern(booth):
    assert CONCERN in booth().say(ACKNOWLEDGE, ASK)
    learner = booth(difficulty="firm")
    assert CONCERN not in learner.say(ACKNOWLEDGE, ASK)
    assert CONCERN in learner.say("What worries you most?")


@pytest.mark.parametrize(("difficulty", "count"), [("gentle", 2), ("firm", 1)])
def test_only_a_gentle_character_forgives_a_rude_question(booth, difficulty, count):
    learner = booth(difficulty=difficulty)
    learner.say(ACKNOWLEDGE, f"Calm down. {ASK}")
    assert learner.count == count


def test_a_tough_character_wants_acknowledgement_first_and_the_real_concern_given_back(booth):
    learner = booth(difficulty="tough")
    assert "wedding" not in learner.say(ASK)
    assert CONCERN in learner.say(ACKNOWLEDGE, ASK, "So you had to cancel a wedding order.")
    assert learner.count == 2
    learner.say(REFLECT)
    assert learner.count == 3
