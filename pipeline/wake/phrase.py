"""Chooses the wake detector for a phrase, and takes the phrase out of a first transcript."""

import re
from collections.abc import Callable
from pathlib import Path

from pipeline.speech.hearing.recogniser import Recogniser
from pipeline.wake.detectors import (
    BYTES_PER_SECOND,
    MICRO_PHRASES,
    FirstOf,
    MicroWakeWord,
    Porcupine,
    WakeDetector,
)
from pipeline.wake.transcribing_detector import TranscribingDetector, nearest_words
from policies.core.errors import OperatorError
from scenarios.languages.tokens import split_words, squash

STAND_IN = "hey jarvis"  # It serves when a keyword file's name does not tell its phrase.
MOST_WORDS, MOST_LETTERS = 6, 60
LEFTOVER_LIKENESS = 0.88
BLOCK = BYTES_PER_SECOND // 50


def make_detector(
    phrase: str,
    sensitivity: float,
    picovoice_key: str,
    recogniser: Recogniser,
    problem: Callable[[str], None],
) -> WakeDetector:
    """`phrase` is typed words, or the path of a Porcupine keyword file."""
    words = spoken_phrase(phrase)
    if not 0 < len(squash(words)) <= MOST_LETTERS or len(words.split()) > MOST_WORDS:
        raise OperatorError(f'The wake phrase must be 1 to {MOST_WORDS} words, such as "hello reception".')
    instead = f'The kiosk wakes to "{words}" without Porcupine.'
    if _is_keyword_file(phrase) and not Path(phrase).is_file():
        problem(f"The keyword file {phrase} is not there. {instead}")
    elif picovoice_key:
        try:
            if porcupine := _porcupine(phrase, sensitivity, picovoice_key):
                return porcupine
        except Exception as error:  # Porcupine also raises at import, on a processor that it does not know.
            # Only the error's type is reported, because its text can quote the key.
            advice = "Check PICOVOICE_ACCESS_KEY, the network and any keyword file."
            problem(f"Porcupine did not start ({type(error).__name__}). {advice} {instead}")
    elif _is_keyword_file(phrase):
        problem(f"A .ppn keyword file needs PICOVOICE_ACCESS_KEY. {instead}")
    if words in MICRO_PHRASES:
        # The small model is quick, but misses the phrase in babble or with a pause in it.
        second_opinion = TranscribingDetector(words, sensitivity, recogniser, hurry=False)
        return FirstOf(MicroWakeWord(words, sensitivity), second_opinion)
    return TranscribingDetector(words, sensitivity, recogniser)


def spoken_phrase(phrase: str) -> str:
    """What to say. Picovoice names a keyword file after its phrase: Hello-Desk_en_raspberry-pi_v4.ppn."""
    if _is_keyword_file(phrase):
        words, named_by_picovoice, _ = Path(phrase).stem.partition("_")
        phrase = words if named_by_picovoice else STAND_IN
    return " ".join(split_words(phrase.lower()))


def wakes(detector: WakeDetector, pcm16k: bytes) -> bool:
    """Whether a recording wakes the detector, fed as the microphone would feed it."""
    detector.reset()
    sound = pcm16k + bytes(BYTES_PER_SECOND)
    return any(detector.feed(sound[at : at + BLOCK]) is not None for at in range(0, len(sound), BLOCK))


def without_phrase(text: str, phrase: str) -> str:
    """A visit's first transcript may begin with the wake phrase or the end of it, which this removes."""
    words = spoken_phrase(phrase).split()
    endings = ["".join(words[first:]) for first in range(len(words))]
    # Whisper makes a word of its own out of a last syllable, and sets it off: "Vis, is Ann in?"
    opening = re.match(r"\W*(\w{2,4})(?:[,.!?…]|$)", text)
    fits = (nearest_words(ending, text, words_before=0) for ending in endings)
    end = max((end for alike, end in fits if alike >= LEFTOVER_LIKENESS), default=0)
    if not end and opening and squash(words[-1]).endswith(squash(opening[1])):
        end = opening.end()
    return text[end:].lstrip(" ,.!?…:;-") if end else text


def _is_keyword_file(phrase: str) -> bool:
    return phrase.lower().endswith(".ppn")


def _porcupine(phrase: str, sensitivity: float, key: str) -> Porcupine | None:
    """Returns None if Porcupine has no keyword for the phrase."""
    import pvporcupine

    words, built_in = spoken_phrase(phrase), pvporcupine.KEYWORD_PATHS
    # Its "jarvis" also hears "hey jarvis".
    nearest = built_in.get(words) or built_in.get(words.removeprefix("hey "))
    if not (keyword := phrase if _is_keyword_file(phrase) else nearest):
        return None
    return Porcupine(pvporcupine.create(access_key=key, keyword_paths=[keyword], sensitivities=[sensitivity]))
