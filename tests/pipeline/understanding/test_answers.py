import pytest

from pipeline.understanding.answers.search import Answers
from scenarios import example_desk
from scenarios.desk.answers import read_answers

# As an office manager writes them: one wording each, and some only a topic.
CLINIC = (
    ("Where is the restroom?", "Down the hall, second door on the right."),
    ("Parking", "Use the garage on Elm Street. We validate tickets."),
    ("What's the Wi-Fi password?", "It is sunflower42, on the network Clinic Guest."),
    ("Do you take credit cards?", "We take Visa and Mastercard, but no cash."),
    ("Are dogs allowed?", "Only service animals may come in."),
    ("Where is room 12?", "Room 12 is upstairs."),
    ("Where is room 14?", "Room 14 is in the basement."),
    ("Where is gate B?", "Across the yard."),
    ("Is the lab open on Monday?", "Yes, from eight."),
    ("Where is the pharmacy?", "Next door, at number 40."),
    ("When does the cafeteria open?", "At half past eleven."),
    ("Where is the cafeteria?", "On the third floor."),
    ("How do I cancel an appointment?", "Use the link in your confirmation."),
    ("Are you hiring?", "Vacancies are on our website."),
    ("Can I charge my phone?", "There are sockets under the window."),
    ("Where is the fire exit?", "Behind you, under the green sign."),
)
LISTS = {"example": read_answers(example_desk.ANSWERS), "clinic": CLINIC}
# A word of the right answer, and the ways to ask for it.
REWORDED = {
    "example": {
        "toilets": "Where's the loo?|Is there a bathroom I could use?|where are the restrooms"
        "|I need the toilet."
        "|Excuse me, could you tell me where the gents is?|Hi, I'm Tom from Acme. Where's the washroom?"
        "|Yes, but first, where are the toilets?",
        "bays": "Is there a car park?|Where should I leave my car?|Is parking free?"
        "|Do you have visitor parking?",
        "Guest": "How do I get on the internet?|Do you have Wi-Fi?|What's the password for the wireless?",
        "second": "Which floor is finance on?|Yes, but what floor is she on?|What floor is Maria on?"
        "|Which floor is Sales?|Is she on the first floor?",
        "ferries": "What do you guys do here?|What kind of business is this?|What does this firm make?",
        "steps": "Is there an elevator?|Is there wheelchair access?|Where are the lifts?",
        "sofas": "Could I have a glass of water?|Any chance of a coffee?|Where can I get a drink?",
        "breakfast": "Is there anywhere to get lunch?|Where can I buy some food?|Is there a cafe nearby?",
        "rank": "I need a cab.|Where do I find a taxi?",
        "minutes": "How do I get to the station?|Where's the nearest bus stop?"
        "|How far is the railway station?",
        "badge": "Do I need a pass?|Should I sign in?|Where do I get my badge?",
        "shelter": "Is there a smoking area?|Can I have a cigarette somewhere?",
        "racks": "Where can I park my bike?|Is there somewhere to lock my bicycle?|Do you have bike racks?",
    },
    "clinic": {
        "hall": "Where are the toilets?|Can I use your bathroom?|Is there a loo on this level?",
        "Elm": "Where can I park?|Do you validate parking?|Where do I put my car?",
        "sunflower42": "Is there wifi?|What's the wifi code?|How do I connect to the Wi-Fi?",
        "Visa": "Can I pay by card?",
        "animals": "Can I bring my dog in?|Are pets allowed?",
        "upstairs": "Where's room 12?|How do I get to room twelve?",
        "basement": "I'm looking for room 14.",
        "Next": "Is there a pharmacy nearby?|Where's the chemist?",
        "eleven": "What time does the cafeteria open?|When is the canteen open?",
        "third": "How do I get to the cafeteria?|Where's the canteen?",
        "link": "I want to cancel my appointment.",
        "Vacancies": "Do you have any job openings?|Any jobs going?|Any vacancies?",
        "sockets": "Is there somewhere to charge my mobile?|Do you have a phone charger?",
        "green": "Where's the emergency exit?",
    },
}
UNANSWERED = {
    "example": "Where is the police station?|Where is the petrol station?|Where is the fire exit?"
    "|Is there a gym?"
    "|Where can I leave my luggage?|Where can I leave my dog?|Where can I get a haircut?|Can I get a towel?"
    "|What is the admin password?|What's the door code?|Where is the meeting room?|Where are the stairs?"
    "|Do you offer internships?|Do you offer refunds?|Who owns the company?|What does the company earn?"
    "|When is the next train?|How much is a taxi to the airport?|Where can I charge my car?|Where is she?"
    "|What does she do?|What do you think?|Do I need an umbrella?|Do I need an appointment?|Is she in today?"
    "|Who cleans the toilets?|I'm here to see Maria Lopez.|Someone from support, please.|Yes, please.|What?"
    "|I'm here to repair the lift.|I'm having coffee with Maria.|I came by train.|Where is the nearest bank?"
    "|Do you offer training?"
    "|What time do you close?|Is the building for sale?|Can I get a receipt?|How long will it take?|",
    "clinic": "Where is room 13?|Where is room 120?|Where is gate A?|Where is gate C?"
    "|Is the lab open on Sunday?"
    "|When does the pharmacy open?|Do you take insurance?"
    "|Are children allowed?|Is smoking allowed?|How do I make an appointment?|Can I charge my car?"
    "|Can I use your phone?|When do you open?|Where is the waiting room?|Are you a robot?"
    "|I have an appointment.|Do you take new patients?|What's your phone number?",
}


@pytest.fixture(scope="module")
def answers(embed):
    return {name: Answers(pairs, embed) for name, pairs in LISTS.items()}


@pytest.mark.parametrize(
    ("site", "word", "asked"),
    [
        (site, word, asked)
        for site, questions in REWORDED.items()
        for word, wordings in questions.items()
        for asked in wordings.split("|")
    ],
)
def test_a_reworded_question_gets_its_answer(answers, site, word, asked):
    assert word in (answers[site].find(asked) or "")


@pytest.mark.parametrize(
    ("site", "asked"), [(site, asked) for site, others in UNANSWERED.items() for asked in others.split("|")]
)
def test_a_question_that_only_looks_alike_gets_none(answers, site, asked):
    assert answers[site].find(asked) is None


def test_every_question_as_written_gets_its_own_answer(answers):
    for site, pairs in LISTS.items():
        assert [answers[site].find(question) for question, _ in pairs] == [answer for _, answer in pairs]


def test_a_price_is_asked_for_in_many_ways(embed):
    assert (
        Answers([("What are your prices?", "From $20.")], embed).find("How much does it cost?") == "From $20."
    )


def test_the_way_to_a_room_does_not_say_how_to_book_it(embed):
    answers = Answers([("Where is the conference room?", "Upstairs.")], embed)
    assert answers.find("Where's the boardroom?") == "Upstairs."
    assert answers.find("Can I book the conference room?") is None


def test_an_empty_list_needs_no_model():
    assert Answers((), embed=None).find("Where are the toilets?") is None
