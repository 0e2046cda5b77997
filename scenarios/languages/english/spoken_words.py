"""Tokens as the judge of moves reads them: contractions are opened, and fillers and stutters dropped."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scenarios.languages.english.word_lists import word_set
from scenarios.languages.tokens import straighten, tokens

_ONE_WORD = (
    r"(?i:\d+[:.]\d\d|\b[ap]\.m\b"  # "5:30" and "p.m."
    r"|[^\W_]+ (?:ll|re|ve|t|s|m|d)\b(?!['’-])"  # A contraction's apostrophe may have become a space.
    r"|[^\W_]+['’][^\W_]+(?=['’]))"  # "I'd've" is cut after its first contraction.
)
_NOISE = re.compile(r"\[[^][]{0,40}\]")  # A transcriber may add a note, such as "[laughs]".
_FILLER = re.compile(r"u+[mh]+|e+r+m*|a+h+|h*m{2,}|hm|mhm|huh")
_TITLES = word_set("mr mrs ms dr st")
_ENDINGS = {"ll": "will", "re": "are", "ve": "have", "m": "am", "d": "would", "s": "is"}
_HOSTS = "i|you|we|they|he|she|it|that|there|here|what|who|how|where|when|why"
_CONTRACTION = re.compile(rf"({_HOSTS})'?(ll|re|ve|m|d|s)")
_NEGATION = re.compile(r"(do|does|did|is|are|was|were|has|have|had|could|would|should|must)n'?t")
_NOT_CONTRACTIONS = word_set("well were is hell shell shed wed whom here hem")
_IRREGULAR = {
    "cant": "can not",
    "cannot": "can not",
    "wont": "will not",
    "lets": "let us",
    "gonna": "going to",
    "wanna": "want to",
    "gotta": "got to",
    "kinda": "kind of",
    "ok": "okay",
    "alright": "okay",
}
# After one of these, "you know" and "I mean" are no fillers, as in "Do you know why?".
_BEFORE_REAL_KNOWING = word_set("do did not would will let if as what how")
_LONGEST_STUTTER = 4


class SpokenWord(NamedTuple):
    text: str
    start: int
    end: int
    mark: str
    """The punctuation after it: "?", "." for any other end of a sentence, "," for any pause, or ""."""


def words_of(text: str) -> list[SpokenWord]:
    words: list[SpokenWord] = []
    for word in _written(text):
        words.append(word)
        dropped = _filler_length(words)
        if dropped:
            del words[-dropped:]
            if words and word.mark in ("?", ".") and words[-1].mark in ("", ","):
                words[-1] = words[-1]._replace(mark=word.mark)
        else:
            _drop_stutter(words)
    return words


def _written(text: str) -> Iterator[SpokenWord]:
    found = tokens(_NOISE.sub(lambda noise: " " * len(noise[0]), text), keep_whole=_ONE_WORD)
    for token, following in zip(found, [*found[1:], None], strict=False):
        written = straighten(token.written).lower().replace(" ", "'")
        if following and token.gap.strip() == "-" and following.written.lower().startswith(written):
            continue  # The speaker made a false start, as in "wh-what".
        *first, last = _opened(written)
        yield from (SpokenWord(part, token.start, token.end, "") for part in first)
        yield SpokenWord(last, token.start, token.end, "" if written in _TITLES else _mark(token.gap))


def _opened(written: str) -> list[str]:
    bare = written.replace("'", "")
    if bare in _IRREGULAR:
        return _IRREGULAR[bare].split()
    if negation := _NEGATION.fullmatch(written):
        return [negation[1], "not"]
    if written not in _NOT_CONTRACTIONS and (contraction := _CONTRACTION.fullmatch(written)):
        return [contraction[1], _ENDINGS[contraction[2]]]
    if written.endswith("'ll"):
        return [written[:-3], "will"]
    return [bare.replace(".", "") if bare[0].isalpha() else bare]


def _mark(gap: str) -> str:
    if "?" in gap:
        return "?"
    if ".." in gap or "…" in gap:
        return ","  # Trailing off is a hesitation more often than an end.
    if any(sign in gap for sign in ".!;\n"):
        return "."
    return "," if any(sign in gap for sign in (",", ":", "—", "–", "- ")) else ""


def _filler_length(words: Sequence[SpokenWord]) -> int:
    """How many of the last words are only a filler."""
    if _FILLER.fullmatch(words[-1].text):
        return 1
    pair = [word.text for word in words[-2:]]
    needed = len(words) > 2 and words[-3].text in _BEFORE_REAL_KNOWING and not words[-3].mark
    return 2 if pair in (["you", "know"], ["i", "mean"]) and not needed else 0


def _drop_stutter(words: list[SpokenWord]) -> None:
    for length in range(1, min(_LONGEST_STUTTER, len(words) // 2) + 1):
        first, again = words[-2 * length : -length], words[-length:]
        same = all(one.text == other.text for one, other in zip(first, again, strict=True))
        if same and first[-1].mark in ("", ","):
            del words[-2 * length : -length]
            return
