"""How well and how fast people and answers are found: `python -m bench.lookup [names] [answers] [speed]`.

Names are spoken by Piper's English voices and heard by the kiosk's own recogniser.
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from itertools import cycle, product
from pathlib import Path

from bench.recordings import site_models, site_recogniser
from pipeline.understanding.answers.search import Answers
from pipeline.understanding.directory.search import Directory
from pipeline.understanding.embeddings import Embedder
from policies.core.people import Person
from policies.core.state import Expect
from scenarios.desk.staff import read_staff
from scenarios.languages.tokens import squash
from tests.rigs import voices

REQUESTS = (
    "Good morning, I've come to see {}.",
    "Could you call {} for me?",
    "I'm meeting {} at two.",
    "{}, please.",
    "I'd like to talk to {}.",
)
CLIPS = 100


def rows(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines if not line.startswith("#")]


def everyone():
    names = [" ".join(name) for row in rows("names.txt") for name in product(*map(str.split, row))]
    random.Random(0).shuffle(names)
    return names


def directory_of(names):
    return Directory(Person(name=name, department=f"Team {n % 40}") for n, name in enumerate(names))


def requests(names):
    return [request.format(name) for name, request in zip(names, cycle(REQUESTS))]


def speak(texts):
    """In two voices by turns."""
    clips = [None] * len(texts)
    for turn, voice in enumerate(voices.PIPER_VOICES[:2]):
        clips[turn::2] = voices.piper(site_models(), texts[turn::2], voice)
    return clips


def show(title, outcomes):
    counts = Counter(outcomes)
    shares = ", ".join(f"{kind} {count / counts.total():.0%}" for kind, count in counts.most_common())
    print(f"{title:52} {shares}  (of {counts.total()})", flush=True)


def outcome(found, meant):
    names = [person.name for person in found]
    if not names:
        return "nobody"
    if meant not in names:
        return "wrong offer" if len(names) == 1 else "wrong question"
    return "right" if len(names) == 1 else "asked which"


def measure_names():
    names, recogniser = everyone(), site_recogniser()

    def hear(clips, directory, meant, expects=Expect.REQUEST):
        turns = (voices.pcm(voices.as_turn(clip)) for clip in clips)
        found = (directory.find(recogniser.transcribe(turn, expects, directory).text) for turn in turns)
        return list(map(outcome, found, meant))

    staff, strangers = names[:CLIPS], names[-CLIPS:]
    said, said_of_strangers = speak(requests(staff)), speak(requests(strangers))
    spelled = speak([", ".join(squash(name.split()[-1]).upper()) + "." for name in staff[:50]])
    small, other, large = directory_of(names[:50]), directory_of(names[50:100]), directory_of(names[:500])
    show("50 staff, full name, spoken", hear(said[:50], small, staff) + hear(said[50:], other, staff[50:]))
    show("500 staff, full name, spoken", hear(said, large, staff))
    show("50 staff, a stranger, spoken", hear(said_of_strangers, small, strangers))
    show("500 staff, a stranger, spoken", hear(said_of_strangers, large, strangers))
    show("50 staff, surname spelled aloud", hear(spelled, small, staff, Expect.DICTATION))
    noises = [voices.noise(kind, seed) for kind in voices.NOISES for seed in range(4)]
    show("500 staff, a noise", hear(noises, large, cycle([""])))
    for title, asked in (("full name", names[:500]), ("a stranger", names[-500:])):
        show(f"500 staff, {title}, typed", map(outcome, map(large.find, requests(asked)), asked))


def measure_answers():
    table = rows("questions.txt")
    listed = [row for row in table if row[0]]
    answers = Answers([(row[0], row[1]) for row in listed], Embedder(site_models()))

    def judged(part):
        for _, right, *wordings in part:
            for asked in wordings:
                yield {right: "right", None: "no answer"}.get(answers.find(asked), "wrong answer")

    show("A listed question, reworded", judged(listed))
    show("A question that is not listed", judged(table[len(listed) :]))


def timed(title, work, inputs):
    """CPU time, which a busy machine changes less than it does the clock's."""
    spent = []
    for given in inputs:
        started = time.process_time()
        result = work(given)
        spent.append((time.process_time() - started) * 1000)
    spent.sort()
    print(f"{title:52} median {spent[len(spent) // 2]:.1f} ms, slowest {spent[-1]:.1f} ms  (of {len(spent)})")
    return result


def measure_speed():
    names = everyone()
    for size in (500, 5000):
        with tempfile.TemporaryDirectory() as folder:
            staff = Path(folder, "staff.csv")
            staff.write_text("\n".join(["Name,Phone", *(f"{name},201" for name in names[:size])]), "utf-8")
            directory = timed(f"{size} staff: read", lambda path: Directory(read_staff(path)), [staff])
        misheard = [name[:2] + name[3:] for name in names[:100]]
        asked = requests([*names[:100], *misheard, *names[-100:], *(name.split()[0] for name in names[:100])])
        timed(f"{size} staff: look-up", directory.find, asked)
        timed(
            f"{size} staff: look-up in a 60 s turn",
            directory.find,
            [" ".join(asked[n : n + 25]) for n in (0, 99, 250)],
        )
    table, surnames = rows("questions.txt"), sorted({name.split()[-1] for name in names})
    frames = (
        "Where is the {} room?",
        "When does the {} course start?",
        "Who runs the {} fund?",
        "Is {} Hall open?",
    )
    for size in (100, 1000):
        questions = [frame.format(name) for name in surnames for frame in frames][:size]
        embed = Embedder(site_models())
        embed(["The model is loaded first."])
        pairs = [(question, f"Answer {n}.") for n, question in enumerate(questions)]
        answers = timed(f"{size} answers: read", lambda given, embed=embed: Answers(given, embed), [pairs])
        asked = [f"How do I get to the {name} room?" for name in surnames[:25]]
        timed(f"{size} answers: look-up", answers.find, [*asked, *(row[2] for row in table)])


def main():
    parts = {"names": measure_names, "answers": measure_answers, "speed": measure_speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help="names, answers or speed; all if none is given"
    )
    chosen = parser.parse_args().parts or parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part called {unknown.pop()}")
    for part in chosen:
        parts[part]()


if __name__ == "__main__":
    main()
