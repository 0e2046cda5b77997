"""Parlour and stock Pipecat in turn, in the virtual room. docs/measurements.md has the method."""

import argparse
import json
from contextlib import contextmanager
from pathlib import Path

from bench.voice import scenes
from bench.voice.contenders import LONG_REPLY, Parlour, Peer
from bench.voice.material import Material
from bench.voice.report import chart, table
from bench.voice.speaker import spoken
from tests.rigs.realtime_server import RealtimeServer
from tests.rigs.room import Room

MODEL_DELAY = 0.5


@contextmanager
def running(kind, **options):
    with Room() as room:
        yield kind(room, **options)


def desk(kind, material, count):
    with running(kind) as contender:
        return {
            "start": contender.start_seconds,
            "idle": scenes.idle_cpu(contender, count(20)),
            "idle in babble": scenes.idle_cpu(contender, count(20), material.babble(count(20))),
            "sentence": scenes.replies(contender, "request", material.sentences(count(24))),
        }


def answers(kind, material, count):
    """For Parlour, each answer is a visit of its own."""
    with running(kind) as contender:
        gaps = scenes.replies(contender, "answer", material.answers(count(100 if kind is Parlour else 24)))
        return {"word": gaps, "memory": round(contender.megabytes())}


def interruption(kind, material, count):
    with running(kind, reply=LONG_REPLY) as contender:
        results = {"interruption": scenes.interruptions(contender, material.interruptions(count(10)))}
        return results | ({"carries on": scenes.carries_on(contender, count(6))} if kind is Parlour else {})


def practice(kind, material, count):
    with running(kind, practice=True) as contender:
        gaps = scenes.replies(contender, "story", material.stories(count(16)))
        return {"practice": gaps, "memory in practice": round(contender.megabytes())}


def realtime(kind, material, count):
    """The loopback model answers after a fixed delay, which is taken off."""
    model = () if kind is Parlour else (lambda request: ["Sure, tell me more."],)
    with (
        RealtimeServer(*model, delay=MODEL_DELAY).in_thread() as server,
        running(kind, realtime=server) as bot,
    ):
        gaps = {"realtime": scenes.replies(bot, "request", material.sentences(count(12)))}
        for _ in range(count(6) if kind is Parlour else 0):
            bot.prepare("request")
            for name, text in (
                ("realtime offer", "I'm here to see Priya Raman."),
                ("realtime consent", "Yes."),
            ):
                server.hears(text)
                gaps.setdefault(name, []).append(scenes.reply_gap(bot.room, bot.room.say(spoken(text))))
                bot.room.hush(0.5)
    return {
        name: [gap - MODEL_DELAY if isinstance(gap, float) else gap for gap in some]
        for name, some in gaps.items()
    }


def wake(kind, material, count):
    if kind is Peer:
        return {}
    phrase, clips = material.wake_phrases(count(10))
    with running(kind, wake=phrase) as parlour:
        return {"wake": scenes.wakings(parlour, clips)}


def one_core(kind, material, count):
    with running(kind, launcher=("taskset", "--cpu-list", "0")) as contender:
        return {
            "sentence on one core": scenes.replies(contender, "request", material.sentences(count(10))),
            "word on one core": scenes.replies(contender, "answer", material.answers(count(10))),
        }


PARTS = {part.__name__: part for part in (desk, answers, interruption, practice, realtime, wake, one_core)}


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.voice", description=__doc__)
    parser.add_argument("--data", type=Path, metavar="FOLDER", help="real voices, listed in its audio.jsonl")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--only", choices=["parlour", "peer"])
    parser.add_argument("--scale", type=float, default=1, help="more or fewer turns")
    parser.add_argument("--seed", type=int, default=1, help="chooses the recordings")
    parser.add_argument("--results", type=Path, default=Path("build/voice.json"), help="is added to")
    parser.add_argument("--chart", type=Path, default=Path("build/speed.svg"))
    args = parser.parse_args()

    material = Material(args.data, args.seed)
    results = json.loads(args.results.read_text()) if args.results.exists() else {}
    args.results.parent.mkdir(exist_ok=True)
    for part in args.parts:
        for kind in (kind for kind in (Parlour, Peer) if args.only in (None, kind.__name__.lower())):
            print(f"{part}: {kind.name}", flush=True)
            measured = PARTS[part](kind, material, lambda usual: max(2, round(usual * args.scale)))
            results.setdefault(kind.name, {}).update(measured)
            args.results.write_text(json.dumps(results))
    ours, theirs = results.get(Parlour.name, {}), results.get(Peer.name, {})
    print(table(ours, theirs))
    args.chart.write_text(chart(ours, theirs))


main()
