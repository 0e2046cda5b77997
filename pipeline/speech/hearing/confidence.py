"""How far to believe Whisper, which writes words for any sound and can turn a "no" into an "okay"."""

import re

from pipeline.engines.engine import Transcript
from pipeline.speech.hearing.whisper import Guess, WhisperToken
from scenarios.languages.english.word_lists import DIGITS

SAME_ANSWER = ({"yes", "yeah", "yep", "yup", "yea"}, {"okay", "ok"}, {"no", "nope", "nah"})
OFTEN_INVENTED = SAME_ANSWER[0] | SAME_ANSWER[1]
NEARLY_NO = {"now", "know", "new", "null", "n", "na"}
NAMED_NOISE = re.compile(r"\([^)]*\)?|\[[^\]]*\]?|\*[^*]*\*?")
OTHER_LANGUAGE = re.compile(r"(?i)foreign|language|english|\bspeak(?:s|ing) \w|\bspeech")
GRUNT = re.compile(r"(?i)(?:\W*\b(?:u+g?h+|a+h+|e+h+|ahem|huh|you)\b)*\W*")
PLEASANTRY = re.compile(r"(?i)(?:\W*\b(?:thanks?(?: you)?|(?:good)?bye|so|oh)\b)+\W*")
CLOSING_CREDITS = re.compile(r"(?i)\W*(?:thanks?(?: you)? for watching|subtitles by|please subscribe)\b")
LOOP = re.compile(r"(?i)\b([^\W\d]{2}.{0,80}?)(?:\W+\1\b){3,}")
DIGIT_WORD = re.compile(f"(?i)oh|{'|'.join(DIGITS)}")
STUTTER = re.compile(r"(?i)^([^\W\d]{2,})(?:\W+\1\b)+(?=\W*$)")

# These are probabilities. A plain "yes" needs the least, since Whisper hardly ever invents it.
LONE_YES, FIRST_YES, POSSIBLE_YES = 0.4, 0.3, 0.1
LONE_WORD, FIRST_WORD, LATER_WORD = 0.7, 0.5, 0.15
RIVAL_NO, POSSIBLE_NO, LIKELY_NO = 0.02, 0.08, 0.2
SPEECH, MAYBE_NO_SPEECH, NO_SPEECH = 0.25, 0.45, 0.6  # They grade Whisper's own odds that nobody spoke.
LEAST_CONFIDENCE = -1.0


def words_of(guess: Guess) -> str:
    """The text without the names of noises, and with any endless repetition said once."""
    text = " ".join(NAMED_NOISE.sub(" ", guess.text).split())
    text = LOOP.sub(lambda loop: loop[0] if DIGIT_WORD.fullmatch(loop[1]) else loop[1], text)
    return STUTTER.sub(r"\1", text).lstrip(".,-> ")


def is_noise(guess: Guess) -> bool:
    words = words_of(guess)
    if guess.tokens and _odds(guess.tokens[0], "no") >= POSSIBLE_NO:
        return False
    if CLOSING_CREDITS.match(words):  # Whisper learned from subtitles, and writes these for silence.
        return True
    if not words:
        return not OTHER_LANGUAGE.search(guess.text) or guess.no_speech >= NO_SPEECH
    if GRUNT.fullmatch(words):
        return guess.no_speech > SPEECH
    if PLEASANTRY.fullmatch(words):  # Whisper writes these for a cough, and they would end a visit.
        return guess.no_speech > MAYBE_NO_SPEECH
    return guess.no_speech >= NO_SPEECH and not _is_sure(guess)


def is_doubtful_yes(guess: Guess) -> bool:
    """Whether to listen again. What may have been a no gets no second chance to become a yes."""
    if not guess.tokens or _odds(guess.tokens[0], "no") >= RIVAL_NO:
        return False
    return _odds(guess.tokens[0], "yes") >= POSSIBLE_YES and not _is_sure(guess)


def as_heard(guess: Guess) -> Transcript:
    return Transcript(words_of(guess), _is_sure(guess))


def as_answer(guess: Guess) -> Transcript:
    """After a yes-or-no question, a lone "now" or "new" that was nearly a "no" is one."""
    if guess.tokens and len(words_of(guess).split()) <= 1:
        first = guess.tokens[0]
        enough = RIVAL_NO if first.text in NEARLY_NO else LIKELY_NO
        if first.text not in SAME_ANSWER[-1] and _odds(first, "no") >= enough:
            return Transcript("No.", sure=False)
    return as_heard(guess)


def _is_sure(guess: Guess) -> bool:
    words = [token for token in guess.tokens if token.text.isalpha()]
    if not words:
        return guess.confidence > LEAST_CONFIDENCE and guess.no_speech < MAYBE_NO_SPEECH
    first, later = words[0], [word for word in words if word.text != words[0].text]
    if any(_odds(word, word.text) < LATER_WORD for word in later):
        return False
    if first.text not in SAME_ANSWER[-1] and _odds(first, "no") >= RIVAL_NO:
        return False
    if first.text == "yes" and first.odds["yes"] >= (FIRST_YES if later else LONE_YES):
        return True
    enough = LONE_WORD if first.text in OFTEN_INVENTED and not later else FIRST_WORD
    return _odds(first, first.text) >= enough and guess.no_speech < MAYBE_NO_SPEECH


def _odds(token: WhisperToken, word: str) -> float:
    """The probability of this word, or of another way to give the same answer."""
    same = next((group for group in SAME_ANSWER if word in group), {word})
    return sum(token.odds[other] for other in same)
