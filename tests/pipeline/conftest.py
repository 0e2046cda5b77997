from unittest.mock import patch

import pytest

from parlour.settings.local import LocalSettings
from pipeline.speech.hearing import whisper
from pipeline.speech.hearing.recogniser import Recogniser
from tests.rigs.voices import piper

LINES = (
    "Yes, please.",
    "Sure, go ahead.",
    "No, thank you.",
    "No.",
    "Hey Jarvis.",
    "Computer.",
    "Hello reception.",
    "Hello there.",
    "Can I leave a message?",
    "The delivery was late again on Friday morning, and nobody called to warn me about it.",
    "I would like one person to phone me every week, so that I can plan the work in the shop.",
)


@pytest.fixture(scope="session")
def recogniser(models):
    """It has one thread, since threads that share their cores with other tests mostly spin."""
    with patch.object(whisper, "THREADS", 1):
        return Recogniser(models, LocalSettings().recogniser)


@pytest.fixture(scope="session")
def said(models):
    """The samples of each line. Rendered in one go and in this order, they are the same at every run."""
    return dict(zip(LINES, piper(models, LINES, "en_US-john-medium"), strict=True))
