"""The recogniser on real voices: answers to an offer, noises, and a turn of a minute."""

import argparse
import time
from collections import Counter

import numpy as np

from bench.recordings import add_options, babble, recordings, site_recogniser
from pipeline.understanding.assent import judge
from policies.core.state import Expect
from scenarios.languages.load import load_languages
from tests.rigs.voices import NOISES, RATE, as_turn, mixed, noise, pcm, silence

NOISES_OF_A_KIND = 12
LONG_TURN = 60  # seconds


def timed(recogniser, samples, expects):
    started = time.perf_counter()
    return recogniser.transcribe(pcm(samples), expects), 1000 * (time.perf_counter() - started)


def answers(recogniser, name, clips):
    """`clips` are pairs of what was said and its samples."""
    languages = load_languages()
    verdicts, times = {}, []
    for said, samples in clips:
        heard, milliseconds = timed(recogniser, samples, Expect.ANSWER)
        verdict = judge(heard.text, languages, sure=heard.sure).verdict if heard.text else "nothing"
        verdicts.setdefault(said, Counter())[verdict] += 1
        times.append(milliseconds)
    print(f"{name}: median {np.median(times):.0f} ms, 95th percentile {np.percentile(times, 95):.0f} ms")
    for said, counts in verdicts.items():
        taken = ", ".join(f"{verdict} {counts[verdict]}" for verdict in dict.fromkeys(["yes", *counts]))
        print(f"  {counts.total():4} × {said:11} taken as: {taken}", flush=True)


def long_turn(recogniser, readings):
    """Heard at each pause, as the kiosk does."""
    turn, times = silence(0.3), []
    for reading in readings:
        for sentence in _between_pauses(reading):
            turn = np.concatenate([turn, sentence])
            times.append(timed(recogniser, turn, Expect.STORY)[1])
        if len(turn) >= LONG_TURN * RATE:
            break
    print(
        f"A turn of {len(turn) / RATE:.0f} s with {len(times)} pauses: {sum(times) / 1000:.1f} s in all, "
        f"{max(times):.0f} ms at the slowest pause, {times[-1]:.0f} ms at the last"
    )


def _between_pauses(samples, frame=RATE // 10):
    powers = samples[: len(samples) // frame * frame].reshape(-1, frame).var(axis=1)
    quiet = powers < powers.mean() / 100
    return np.split(samples, (np.flatnonzero(quiet[1:] & ~quiet[:-1]) + 2) * frame)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    parser.add_argument("--babble", type=int, metavar="DB", help="put the answers this far above babble")
    args = parser.parse_args()
    clips, recogniser = recordings(args), site_recogniser()
    readings = [samples for kind, _, samples in clips if kind == "reading"]
    words = [
        (text if text in ("yes", "no") else "other word", samples)
        for kind, text, samples in clips
        if kind == "word"
    ]
    if args.babble is not None:
        chatter = babble(readings)
        words = [(said, mixed(samples, chatter(len(samples)), args.babble)) for said, samples in words]
    answers(recogniser, "One-word answers", words)
    noises = [(kind, as_turn(noise(kind, seed))) for kind in NOISES for seed in range(NOISES_OF_A_KIND)]
    answers(recogniser, "Synthetic noises", noises)
    times = [timed(recogniser, samples[: 3 * RATE], Expect.REQUEST)[1] for samples in readings[:20]]
    print(f"3 s of a sentence: median {np.median(times):.0f} ms")
    long_turn(recogniser, readings)


if __name__ == "__main__":
    main()
