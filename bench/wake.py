"""Waking on real voices, clean and in babble, beside Porcupine 1.9, the last release that needs no key.

For the peer: pip install --no-deps --target FOLDER pvporcupine==1.9.5, then pass --porcupine FOLDER.
"""

import argparse
import sys
import time
from pathlib import Path

import numpy as np

from bench.recordings import add_options, babble, recordings, site_recogniser
from pipeline.wake.detectors import Porcupine
from pipeline.wake.phrase import BLOCK, make_detector, wakes
from tests.rigs.voices import RATE, hiss, mixed, pcm

PHRASES = ("alexa", "jarvis", "computer")
IDLE_SAMPLES = 60 * RATE
FRAME = RATE // 100


def end_of_phrase(samples):
    """Seconds to the last frame within 25 dB of the loudest, and at most 0.7 s after it."""
    powers = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME).var(axis=1)
    return (np.flatnonzero(powers[: powers.argmax() + 70] > powers.max() / 300)[-1] + 1) / 100


def delay(detector, samples):
    """Seconds from the end of the phrase until the detector has woken, its computing included; or None."""
    detector.reset()
    sound, now = pcm(samples) + bytes(2 * RATE), 0
    for at in range(0, len(sound), BLOCK):
        started = time.perf_counter()
        after = detector.feed(sound[at : at + BLOCK])
        now = max(now, (at + BLOCK) / 2 / RATE) + time.perf_counter() - started
        if after is not None:
            return now - end_of_phrase(samples)
    return None


def idle_share(detector, samples):
    sound, started = pcm(samples), time.process_time()
    detector.reset()
    for at in range(0, len(sound), BLOCK):
        detector.feed(sound[at : at + BLOCK])
    return (time.process_time() - started) / (len(samples) / RATE)


def measure(name, detector, phrase, clips):
    readings = [samples for kind, _, samples in clips if kind == "reading"]
    wanted = [samples for _, text, samples in clips if text == phrase]
    others = [samples for _, text, samples in clips if text != phrase]
    chatter = babble(readings)
    print(f"{phrase}, {name}")
    if wanted:
        delays = [seconds for samples in wanted if (seconds := delay(detector, samples)) is not None]
        noisy = sum(wakes(detector, pcm(mixed(samples, chatter(len(samples)), 10))) for samples in wanted)
        print(f"  of {len(wanted)}: clean {len(delays)}, in babble at 10 dB {noisy}")
        print(f"  end of the phrase to the wake: median {1000 * np.median(delays):.0f} ms")
    print(f"  false wakes: {sum(wakes(detector, pcm(samples)) for samples in others)} of {len(others)}")
    rooms = {
        "quiet": hiss(IDLE_SAMPLES / RATE) / 50,
        "babble": chatter(IDLE_SAMPLES),
        "television": np.concatenate(readings)[:IDLE_SAMPLES],
    }
    shares = ", ".join(f"{room} {idle_share(detector, samples):.1%}" for room, samples in rooms.items())
    print(f"  of one core: {shares}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    parser.add_argument("--porcupine", type=Path, metavar="FOLDER")
    parser.add_argument(
        "--phrase", action="append", help="one with no recordings gets only the other figures"
    )
    args = parser.parse_args()
    clips, recogniser = recordings(args), site_recogniser()
    for phrase in args.phrase or PHRASES:
        measure("keyless", make_detector(phrase, 0.5, "", recogniser, print), phrase, clips)
        if args.porcupine and phrase in PHRASES:
            sys.path.insert(0, str(args.porcupine))
            import pvporcupine

            measure("Porcupine 1.9", Porcupine(pvporcupine.create(keywords=[phrase])), phrase, clips)


if __name__ == "__main__":
    main()
