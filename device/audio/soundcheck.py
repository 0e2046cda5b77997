"""Measures a running sound card: the microphone's level, the speaker, and the echo that is left."""

import asyncio
from dataclasses import dataclass

import numpy as np

from device.audio.samples import RATE, Samples
from device.audio.soundcard import SoundCard, decibels

CLIPPED = 32000
ROOM_SECONDS = 1.5
TEST_SENTENCE = "This is a test of the speaker and the microphone. Please stay quiet until I have finished."


@dataclass(frozen=True)
class SoundReport:
    """Levels are in decibels relative to full scale."""

    card: str
    rate: int
    room: float  # This is the microphone's level while the kiosk is silent.
    clipped: float  # This share of the samples was at the limit.
    played: bool  # The card consumed the whole test sentence.
    echo: float  # This is the microphone's level while the kiosk speaks.
    echo_left: float  # The canceller leaves this much of it, once it has adapted.


async def check_sound(card: SoundCard, sentence: bytes) -> SoundReport:
    """Listen to the room, then play `sentence` (some seconds of speech at 16 kHz) and listen to that."""
    assert card.card, "the card must be open"
    name, rate = card.card.name, card.card.rate
    room, _ = await _listen(card, ROOM_SECONDS)
    card.playback.write(sentence, RATE)
    echo, cleaned = await _listen(card, len(sentence) / 2 / RATE + 0.3)
    played = card.playback.queued < 0.1
    card.playback.clear()
    everything = np.abs(np.concatenate([room, echo]).astype(np.int32))
    return SoundReport(
        card=name,
        rate=rate,
        room=decibels(room),
        clipped=float(np.mean(everything >= CLIPPED)),
        played=played,
        echo=decibels(echo),
        echo_left=decibels(cleaned[len(cleaned) // 2 :]),
    )


async def _listen(card: SoundCard, seconds: float) -> tuple[Samples, Samples]:
    raw: list[Samples] = [np.zeros(1, np.int16)]
    cleaned = bytearray()

    def tap(block: Samples, pcm: bytes) -> None:
        raw.append(block)
        cleaned.extend(pcm)

    card.tap = tap
    try:
        await asyncio.sleep(seconds)
    finally:
        card.tap = None
    return np.concatenate(raw), np.frombuffer(bytes(cleaned), np.int16)
