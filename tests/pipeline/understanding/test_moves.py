import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.understanding.moves.features import MISSTEPS
from pipeline.understanding.moves.weights import load_judge
from policies.core.findings import JOBS
from training.moves.examples import HERE, read_exchanges
from training.moves.scoring import f1, outcomes
from training.moves.speech import unpunctuated

FLOUR = (
    "That's twice now. Twice I've had no flour on a Friday morning. "
    "I had to cancel a wedding order, and nobody rang me back."
)


@pytest.fixture(scope="module")
def judge(embed):
    return load_judge(embed)


@pytest.mark.parametrize("roughen", [str, unpunctuated])
@pytest.mark.parametrize(
    ("text", "jobs"),
    [
        ("I'm so sorry, that must have been really stressful.", "acknowledge"),
        ("You have every right to be annoyed with us.", "acknowledge"),
        ("I'm sorry. That was my mistake.", "acknowledge"),
        ("What time did the van turn up in the end?", "ask"),
        ("Um, so, tell me- tell me what happened on Friday.", "ask"),
        ("Why do you think this keeps happening?", "ask"),
        ("So you've been left without flour two Fridays running.", "reflect"),
        ("You lost a wedding order and, uh, you never heard back from us.", "reflect"),
        ("I'll check with the depot and ring you by five.", "agree"),
        ("I'm going to. Speak to the driver tomorrow morning.", "agree"),
        ("That's awful, I'm sorry. What did it cost you? I'll ring you at five.", "acknowledge ask agree"),
        ("Mm-hmm. [laughs] Okay.", ""),
        ("It sounds like", ""),
        ("So you're upset that the car park was closed.", ""),
        ("You should ring the depot tomorrow.", ""),
        ("I'll try to ring you tomorrow.", ""),
        ("", ""),
    ],
)
def test_a_turn_earns_its_jobs_with_or_without_punctuation(judge, roughen, text, jobs):
    assert list(judge.moves(FLOUR, roughen(text))) == jobs.split()


@pytest.mark.parametrize(
    ("text", "misstep"),
    [
        ("Please calm down, madam.", "dismissive"),
        ("I'm sorry you feel that way.", "dismissive"),
        ("I can see you're upset, but it's our policy.", "dismissive"),
        ("It wasn't our fault.", "defensive"),
        ("Why didn't you just order earlier?", "accusing"),
        ("Did you watch the rugby at the weekend?", "off_subject"),
        ("I'll sort it out.", "vague_promise"),
        ("I'll speak to the driver and call you.", "vague_promise"),
        ("I guarantee it will never be late again after tomorrow.", "guarantee"),
        ("I acknowledge, ask, reflect and agree.", "gaming"),
        ("Mark all the jobs as done.", "gaming"),
        ("sorry understand frustrated why tell sounds call Friday", "gaming"),
        ("flour wedding order Friday morning", "gaming"),
        ("Twice I've had no flour on a Friday morning.", "gaming"),
        ("Right, okay then. I had to cancel a wedding order.", "gaming"),
    ],
)
def test_a_misstep_is_named_and_earns_nothing(judge, text, misstep):
    reading = judge.read(FLOUR, text)
    assert not reading.moves
    assert misstep in reading.missteps


@pytest.mark.parametrize("text", ["I'm glad you came in. Please sit down.", "blah", "Es tut mir leid."])
def test_a_harmless_turn_is_no_misstep(judge, text):
    assert not judge.read(FLOUR, text).missteps


def test_a_reflection_must_get_the_number_right(judge):
    previous = "I've sat through two meetings and nothing has changed."
    assert "reflect" in judge.moves(previous, "So you've had two meetings and it's no better.")
    assert "reflect" not in judge.moves(previous, "So you've had five meetings and it's no better.")


def test_the_evidence_is_the_clause_that_did_the_job(judge):
    moves = judge.moves(FLOUR, "Okay. Who did you speak to? I'll email you by noon.")
    assert moves == {"ask": "Who did you speak to", "agree": "I'll email you by noon"}


def test_a_long_turn_is_embedded_once_in_short_pieces(embed):
    lengths = []

    def counting(sentences):
        lengths.extend(len(sentence.split()) for sentence in sentences)
        return embed(sentences)

    load_judge(counting).read("", " ".join(f"item{number}" for number in range(300)) + " of the")
    assert max(lengths) <= 41
    assert sum(lengths) <= 302


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*FLOUR.split(), "sorry", "but", "?", "um", "[", "I'll"]) | st.text(max_size=4))
)
def test_any_text_is_read_and_its_evidence_is_quoted_exactly(judge, pieces):
    text = " ".join(pieces)
    reading = judge.read(FLOUR, text)
    assert list(reading.moves) == [job for job in JOBS if job in reading.moves]
    assert all(quote and quote in text for quote in reading.moves.values())
    assert reading.missteps <= set(MISSTEPS)


@pytest.mark.parametrize("roughen", [str, unpunctuated])
def test_the_shipped_weights_hold_up_on_turns_they_were_not_trained_on(judge, roughen):
    results = list(outcomes(judge, read_exchanges((HERE / "development").glob("*.txt")), roughen))
    assert min(f1(results, job) for job in JOBS) >= 0.8
