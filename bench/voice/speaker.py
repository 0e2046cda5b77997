"""The benchmark's synthetic visitor, with all of Piper's variation in delivery."""

import asyncio
import threading
from functools import cache

import numpy as np

from parlour.settings.load import load_settings
from pipeline.speech.models import Models
from pipeline.speech.speaking.voice import Voice
from tests.rigs.room import RATE, trimmed

VOICE = "en_US-john-medium"


@cache
def _speaker():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    voice = Voice(Models(load_settings().cache_dir), VOICE)
    asyncio.run_coroutine_threadsafe(voice.start(), loop).result()
    return loop, voice


@cache
def spoken(text, voice=VOICE):
    loop, speaker = _speaker()
    pcm = asyncio.run_coroutine_threadsafe(speaker.render(text, RATE, voice), loop).result()
    return trimmed(np.frombuffer(pcm, np.int16))
