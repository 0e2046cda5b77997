"""Finding a model's quote among the learner's own words."""

from rapidfuzz import fuzz

from scenarios.languages.tokens import split_words, tokens

# A model and a transcriber hear the same speech a little differently.
SAME_WORDS = 88
LONGEST_QUOTE_CHARACTERS = 600


def own_words(quote: str, text: str) -> str:
    """The stretch of `text` that `quote` quotes, or "" if it quotes none."""
    wanted = [word.casefold() for word in split_words(quote[:LONGEST_QUOTE_CHARACTERS])]
    words = tokens(text)
    target, heard = " ".join(wanted), [word.written.casefold() for word in words]
    score, start, end = max(
        (
            (fuzz.ratio(target, " ".join(heard[start : start + length])), start, start + length)
            for length in range(max(len(wanted) - 2, 1), len(wanted) + 3)
            for start in range(len(words) - length + 1)
        ),
        default=(0, 0, 0),
    )
    return text[words[start].start : words[end - 1].end] if score >= SAME_WORDS else ""
