"""A second listen for staff names, which Whisper often spells as other words.

A prompt with the names in it would turn noises and strangers into staff. So the few nearest names are each
put into the sentence, and Whisper is asked, with no prompt, how well that fits the sound.
"""

from pipeline.engines.engine import Transcript
from pipeline.speech.hearing.whisper import EncodedSound
from pipeline.understanding.directory.search import Directory, SoundAlike

CANDIDATES = 3
# These are natural logarithms of odds. Each token of a rare name surprises Whisper, even if it is right.
FOR_EACH_TOKEN = 6
FOR_LIKENESS = 40
LEAST_MERIT = 34


def with_staff_name(heard: Transcript, hearing: EncodedSound, directory: Directory) -> Transcript:
    if directory.find(heard.text) or not (alikes := directory.sound_alikes(heard.text, CANDIDATES)):
        return heard
    as_heard, written = hearing.likelihood(heard.text), hearing.whisper.tokens(heard.text)

    def merit(alike: SoundAlike) -> float:
        allowance = FOR_EACH_TOKEN * sum(token not in written for token in hearing.whisper.tokens(alike.name))
        return hearing.likelihood(alike.sentence) - as_heard + allowance + FOR_LIKENESS * alike.likeness

    best, sentence = max((merit(alike), alike.sentence) for alike in alikes)
    return Transcript(sentence, sure=False) if best >= LEAST_MERIT else heard
