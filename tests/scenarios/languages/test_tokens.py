import unicodedata

import pytest

from scenarios.languages.tokens import (
    fold,
    split_clauses,
    split_sentences,
    split_word_parts,
    split_words,
    squash,
    tokens,
)

WORDS = {
    "": [],
    "...": [],
    "  'Yes,' I'd say - at 5:30!": ["Yes", "I'd", "say", "at", "5", "30"],
    "O’Brien’s don`t": ["O’Brien’s", "don`t"],
    "well-known snake_case": ["well", "known", "snake", "case"],
    "Mu\u0308ller, Jose\u0301.": ["Mu\u0308ller", "Jose\u0301"],
    "मेरा नाम राम है।": ["मेरा", "नाम", "राम", "है"],
}


@pytest.mark.parametrize("text", WORDS)
def test_tokens_know_their_place_and_lose_nothing_after_the_first_word(text):
    found = tokens(text)
    assert [token.written for token in found] == split_words(text) == WORDS[text]
    assert [text[token.start : token.end] for token in found] == WORDS[text]
    assert text.endswith("".join(token.written + token.gap for token in found))


def test_a_caller_may_keep_more_together():
    found = tokens("By 5:30, then", keep_whole=r"\d+:\d\d")
    assert [(token.written, token.gap) for token in found] == [("By", " "), ("5:30", ", "), ("then", "")]


def test_word_parts_are_cut_at_apostrophes():
    assert split_word_parts("I’ll ring O'Brien") == ["I", "ll", "ring", "O", "Brien"]


def test_sentences_keep_their_marks_and_clauses_do_not():
    assert split_sentences("Yes, do. Is she in?! Well") == ["Yes, do.", " Is she in?!", " Well"]
    assert split_clauses("No, a well-known one - Ann") == ["No", " a well-known one", "Ann"]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_case_accents_and_the_kind_of_apostrophe_make_no_difference(form):
    name = unicodedata.normalize(form, "Seán O’Brien-Weiß")
    assert fold(name) == "sean o'brien-weiss"
    assert squash(name) == "seanobrienweiss"


def test_squashing_respells_the_letters_that_have_no_accent_to_lose():
    assert squash("Søren Łukasz") == "sorenlukasz"
