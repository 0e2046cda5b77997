import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.understanding.directory.search import Directory
from policies.core.people import Person
from scenarios import example_desk
from scenarios.desk.staff import read_staff

STAFF = (
    *read_staff(example_desk.STAFF),
    Person(name="Tom Baker", department="Legal"),
    Person(name="Will Day", department="Legal"),
    Person(name="Mark Price", department="Marketing"),
    Person(name="May Lynch", department="Marketing"),
    Person(name="Seán O'Brien", department="Engineering"),
    Person(name="Anisha Patel-Wright", department="Engineering"),
    Person(name="Sam Lee", department="Sales"),
    Person(name="Sam Lee", department="Finance"),
    Person(name="Anna James", department="Legal", aliases=("Duchess",)),
    Person(name="Lin He", department="Legal"),
)
DIRECTORY = Directory(STAFF)

FINDS = {
    "Maria Lopez": [
        "Hi, I'm Tom Baker from Acme, here to see Maria Lopes about the audit",
        "hi i'm tom baker from acme here to see maria lopes about the audit",
        "I'M HERE TO SEE MARIA LOPEZ",
        "I'm Here To See Maria Lopez",
        "My name is David Chen and I have a meeting with Maria.",
        "Tom Baker for Maria Lopez.",
        "Tom Baker here. Is Maria in?",
        "Tom Baker, to see Ms. Lopez.",
        "It's Tom Baker from Acme. Maria is expecting me.",
        "May I see Maria, please?",
        "Will Maria be in today?",
        "Could you fetch Maria Lopez for me?",
        "could you fetch maria lopez for me",
        "I'm Maria's two o'clock.",
        "Not Tom, Maria.",
        "I'm here to see Tom, sorry, I mean Maria.",
        "I don't want to see Tom Baker, I want Maria.",
        "Mark sent me. I'm after Maria.",
        "Lopez, Maria.",
        "Maria, Lopez.",
        "It's Maria Lopez.",
        "Her name is Mariah Lopez.",
        "Marialopez",
        "I'm here to see Maria Low Pez.",
        "L-O-P-E-Z",
        "l o p e z",
        "It's spelled L. O. P. E. Z.",
        "Maria Loafers, that's L-O-P-E-Z.",
        "M-A-R-I-A L-O-P-E-Z",
        "Lima Oscar Papa Echo Zulu",
        "Can I speak to someone in sales?",
        "Sales, please.",
        "I'd like a quote.",
        "I have a question about pricing.",
        "I'm here to see Maria and Bob.",
        "I'd like to see the head of sales.",
        "Please tell Maria that Tom Baker is here.",
        "Yes, but I'd rather see Maria Lopez first.",
        "I'm here with Tom to see Maria.",
        "I have a two o'clock with Maria Lopez regarding renewals.",
        "Maria from Sales.",
        "I was supposed to see James but he said to ask for Maria instead.",
        "Ich möchte mit Maria Lopez sprechen.",
        "I'm here to see Murray a Lopez.",
        "Good morning, is Mrs Lopez available?",
        "I'm here to see, um, Maria Lopez.",
    ],
    "Elizabeth Turner": [
        "I'm meeting Liz Turner.",
        "Turner, T-U-R-N, low R.",
        "Is Beth around?",
        "Elisabeth Terner",
    ],
    "James Whitfield": ["Jim Whitfield please", "I'm here for James Witfield.", "Mr. Whit Field"],
    "Anna James": ["I'm here to see Dr. James.", "Is the Duchess in? I'm here to see Duchess."],
    "Siobhan Murphy": [
        "It's for Siobhan.",
        "Shivawn Murphy",
        "I'm here for an interview.",
        "I need to talk to HR.",
        "Human resources",
    ],
    "Priya Raman": [
        "It's about an invoice.",
        "Someone from accounts, please.",
        "I'm here to see Pria Rahman.",
    ],
    "David Chen": [
        "Dave Chen",
        "I'd like David Chen.",
        "C for cat, H for hat, E for egg, N for nut",
        "David in Finance",
        "I have a question for finance about payroll.",
    ],
    "David Novak": ["David from engineering, please.", "I'm here to see David Nowak."],
    "Anneke de Vries": [
        "I'm here to see Annika de Vries.",
        "I believe her name is Annika.",
        "Mrs DeVries",
        "Anneke Vries",
    ],
    "Kenji Watanabe": [
        "Someone from IT, please.",
        "can i speak to someone in it",
        "Ken Watanabe",
        "I'm here for Mister Wantanabe.",
        "Watanabe Kenji",
    ],
    "Will Day": [
        "I'm here to see Will.",
        "will day please",
        "Will.",
        "Is Will in?",
        "I'm seeing William Day.",
    ],
    "Mark Price": ["is mark in", "Mark is expecting me.", "I'm here to see Marc Pryce."],
    "May Lynch": ["May I see May?", "I'm here for May Lynch."],
    "Seán O'Brien": ["Sean O Brien", "I'm here to see Mr. O'Brian."],
    "Anisha Patel-Wright": ["Anisha Patel", "I'm here to see Ann Isha Patel Wright.", "Anisha Right"],
    "Grace Okafor": [
        "The office manager, please.",
        "I'm here for the fire alarm inspection.",
        "I lost my umbrella here yesterday.",
    ],
    "Omar Haddad": [
        "I need customer service.",
        "Omar Hadad",
        "I have a meeting with a Mr Haddad.",
        "It's H-I-D-D-A-D.",
        "Hadded H A D D A D",
        "I got a message from Omar asking me to come in.",
        "H-A-double D-A-D",
    ],
    "Lin He": ["I'm here to see Lin He.", "lin he"],
}
NOBODY = [
    "I'm here to see Maria Gonzalez.",
    "i'm here to see maria gonzalez",
    "I'm here to see Maria gonzalez",
    "Maria Li",
    "Connect me with Grace Kelly.",
    "I'm here to see Mario Lopez.",
    "I have a meeting with Maria and Pofo.",
    "I'm here to see Daniel Chen.",
    "I'm here to see Mark Lopez.",
    "Tim Baker, please.",
    "I'm here to see Tim.",
    "I'm Ria Lopez.",
    "Tell her Maria Lopez is here.",
    "I'm here to see Roberto Lopez.",
    "Roberto Lopez, L-O-P-E-Z.",
    "Will Turner, please.",
    "I'm here to see John Smith about an invoice.",
    "John Smith in Sales.",
    "I'm Tom Baker and I'm here to see Zed Quimby.",
    "Hi, I'm Maria Lopez.",
    "My name is Tom Baker.",
    "Tom Baker from Acme.",
    "This is David from Baker and Sons.",
    "I'm from the sales team at Acme.",
    "I will wait, if I may.",
    "Will it take long?",
    "Can you mark this as urgent?",
    "It was booked in May.",
    "What's the price?",
    "Have a nice day.",
    "I'm here for lunch.",
    "Is it raining?",
    "Can I see it?",
    "Do you offer support for that as well?",
    "Where are the toilets?",
    "Yes, but what floor is she on?",
    "I don't know who I'm meeting.",
    "Who works here?",
    "Don't call Maria.",
    "I don't need sales.",
    "",
]


def names(people):
    return [person.name for person in people]


@pytest.mark.parametrize(("name", "said"), [(name, said) for name in FINDS for said in FINDS[name]])
def test_finds_the_one_person_meant(name, said):
    assert names(DIRECTORY.find(said)) == [name]


@pytest.mark.parametrize("said", NOBODY)
def test_strangers_visitors_and_ordinary_words_find_nobody(said):
    assert DIRECTORY.find(said) == ()


def test_equal_matches_are_all_returned():
    assert names(DIRECTORY.find("I'm here to see David.")) == ["David Chen", "David Novak"]
    assert [person.department for person in DIRECTORY.find("Sam Lee")] == ["Sales", "Finance"]
    assert names(DIRECTORY.find("Maria or Priya, please.")) == ["Maria Lopez", "Priya Raman"]


def test_a_spelling_that_cannot_be_heard_does_not_choose():
    directory = Directory([Person(name="Jon Reed"), Person(name="John Hall"), Person(name="Joan Fox")])
    assert names(directory.find("I'm here to see John.")) == ["John Hall", "Jon Reed"]


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("Novak.", ["David Novak"]),
        ("The one in finance.", ["David Chen"]),
        ("Accounts, I think.", ["David Chen"]),
        ("He's an accountant.", ["David Chen"]),
        ("The engineer.", ["David Novak"]),
        ("The second one.", ["David Novak"]),
        ("Not Chen, Novak.", ["David Novak"]),
        ("Not Chen, the other one.", ["David Novak"]),
        ("Not the one in finance.", ["David Novak"]),
        ("Not the second one.", ["David Chen"]),
        ("I'm not sure.", []),
        ("C-H-E-N", ["David Chen"]),
        ("David.", ["David Chen", "David Novak"]),
        ("I don't know his last name.", []),
        ("Just a second.", []),
        ("Maria Lopez.", []),
    ],
)
def test_narrowing(said, left):
    assert names(DIRECTORY.narrow(said, DIRECTORY.find("David"))) == left


def test_a_department_does_not_choose_between_two_of_its_members():
    both = (Person(name="Jo Hill", department="Sales"), Person(name="Jo Dean", department="Sales"))
    assert DIRECTORY.narrow("The one in sales.", both) == both
    assert DIRECTORY.narrow("Jo in sales.", both) == both


def test_named_needs_one_exact_entry():
    for written in ("maria lopez", "Lopez, Maria", "maria.lopez@example.com"):
        assert DIRECTORY.named(written).name == "Maria Lopez"
    assert DIRECTORY.named("Sam Lee (Finance)").department == "Finance"
    assert [DIRECTORY.named(name) for name in ("Sam Lee", "Maria", "")] == [None] * 3


@pytest.mark.parametrize(
    ("name", "heard"),
    [
        ("André Sampaio", "and Ray Sampeo, please."),
        ("Malwina Pelka", "Malwinner Peltker, please."),
        ("Sarah Obasanjo", "I have a meeting with Sarah Oversangio."),
        ("Kweku Ampadu", "Can I speak to Quecu and Pardu?"),
        ("Hanako Tanaka", "Hi, I'm looking for Henako Tanarker."),
        ("Devansh Nadig", "I have a meeting with Tavanch Nadek."),
        ("Mathew Dennis", "I'm here to see Matthew Dennis."),
    ],
)
def test_names_as_whisper_wrote_them(name, heard):
    assert names(Directory([*STAFF, Person(name=name)]).find(heard)) == [name]


def test_sound_alikes_reach_further_than_a_match():
    garbled = "Hello, I'm here to see Benchy Waterlobby, please."
    assert DIRECTORY.find(garbled) == ()
    assert DIRECTORY.sound_alikes(garbled, 3)[0].sentence == "Hello, I'm here to see Kenji Watanabe, please."
    assert DIRECTORY.sound_alikes("Yes, please.", 3) == []


@pytest.mark.parametrize("said", ["My name is David Shen.", "This is David Shen.", "I'd like Daniel Chen."])
def test_the_visitor_and_a_plain_stranger_are_not_heard_again_as_staff(said):
    assert "David Chen" not in names(DIRECTORY.sound_alikes(said, 3))


@pytest.mark.parametrize("said", ["Helen Ashworth", "Helen", "Management, please", "the chief executive"])
def test_an_unlisted_person_is_exactly_like_an_unknown_one(said):
    without = Directory(person for person in STAFF if not person.unlisted)
    assert DIRECTORY.people == without.people
    assert DIRECTORY.find(said) == ()
    assert DIRECTORY.named(said) is None
    assert DIRECTORY.sound_alikes(said, 50) == without.sound_alikes(said, 50)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text(max_size=12), max_size=3), st.text(max_size=40))
def test_any_text_finds_only_people_in_the_directory(written, said):
    directory = Directory(Person(name=name, department=name, aliases=(name,)) for name in written)
    assert set(directory.find(said)) <= set(directory.people)
    assert set(directory.narrow(said, directory.people)) <= set(directory.people)
