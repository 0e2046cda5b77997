"""The two programs under test, behind one interface. Each runs unmodified in a virtual room."""

import os
import subprocess
import sys
import time
from pathlib import Path

import psutil

from bench.recordings import site_models
from bench.voice.speaker import spoken
from parlour.settings.load import load_settings
from pipeline.speech.hearing.recogniser import recogniser_model
from pipeline.speech.models import Model
from tests.rigs.kiosk import RunningKiosk
from tests.rigs.room import until

ROOT = Path(__file__).parents[2]
PEER_HOME = Path(sys.prefix, "peer")
SHORT_REPLY = "Shall I put you through to Maria Lopez?"
LONG_REPLY = (
    "Welcome to the front desk, where I am the automated assistant and will gladly help you "
    "to find whoever it is that you have come all this way to see today."
)


class Contender:
    """`prepare` brings it to the point where it expects the next thing to be said."""

    def processes(self):
        main = psutil.Process(self.process.pid)
        return [main, *main.children(recursive=True)]

    def cpu_seconds(self):
        return sum(sum(process.cpu_times()[:2]) for process in self.processes())

    def megabytes(self):
        """Resident memory. A library that two processes share is counted twice."""
        return sum(process.memory_info().rss for process in self.processes()) / 2**20


class Parlour(Contender):
    name = "Parlour"

    def __init__(self, room, *, practice=False, realtime=None, wake=None, launcher=(), **_):
        self.room = room
        options = ["--scenario", "parent"] if practice else []
        options += ["--wake-word", wake] if wake else []
        online = realtime.env if realtime else {}
        began = time.monotonic()
        self.kiosk = RunningKiosk(
            room,
            *options,
            env=online | {"PARLOUR_REALTIME_DAILY_DOLLARS": "1000"},
            command=(*launcher, sys.executable, "-m", "parlour"),
        )
        self.process = self.kiosk.process
        self.kiosk.reach("idle")
        self.start_seconds = time.monotonic() - began
        self._settle()

    def prepare(self, scene):
        kiosk = self.kiosk
        if scene == "answer":
            self.rest()
            kiosk.type("I'm here to see Priya Raman.")
            kiosk.wait("offer")
        elif scene == "interruption":
            self.rest()
            kiosk.press_enter()
            kiosk.wait("state", state="speaking")
            return
        elif scene == "story":
            kiosk.reach("idle", "listening")
            if kiosk.state == "idle":
                kiosk.press_enter()
                kiosk.listening()
        else:
            self.rest()
            kiosk.type("Hello.")
            kiosk.listening()
        self.room.sleep(0.4)

    def rest(self):
        self.kiosk.rest()

    def _settle(self):
        """At its first start on a machine, the kiosk renders its fixed lines."""

        def is_quiet():
            before = self.cpu_seconds()
            time.sleep(1.5)
            return self.cpu_seconds() - before < 0.2

        until(is_quiet, 900, "it never rests")


class Peer(Contender):
    name = "Stock Pipecat"

    def __init__(self, room, *, reply=SHORT_REPLY, realtime=None, launcher=(), **_):
        self.room = room
        python = _peer_python()
        options = _realtime_options(realtime) if realtime else [*_model_options(), "--reply", reply]
        command = [*launcher, python, Path(__file__).with_name("peer.py"), *options]
        began, start = time.monotonic(), room.now()
        with (room.folder / "peer.log").open("w") as log:
            self.process = room.spawn(command, env={"LOGURU_AUTOINIT": "False"}, stdout=log, stderr=log)
        room.first_sound(start, timeout=120)
        self.start_seconds = time.monotonic() - began
        self.rest()

    def prepare(self, scene):
        self.rest()
        if scene == "interruption":
            self.room.first_sound(self.room.say(spoken("Could you tell me where I am, please?")).end)

    def rest(self):
        self.room.hush(0.8)


def _realtime_options(server):
    return [
        "--realtime",
        f"ws{server.url.removeprefix('http')}/realtime",
        "--key",
        server.env["OPENAI_API_KEY"],
    ]


def _model_options():
    """Parlour's own files, under the names that Pipecat's services look for."""
    models, settings = site_models(), load_settings().local
    voice, link = models.path(Model("voice", settings.voice)), PEER_HOME / f"{settings.voice}.onnx"
    for name, target in ((link, "voice.onnx"), (link.with_suffix(".onnx.json"), "voice.json")):
        name.unlink(missing_ok=True)
        name.symlink_to(voice / target)
    return ["--whisper", models.path(recogniser_model(models, settings.recogniser)), "--voice", link]


def _peer_python():
    """Pipecat's Whisper service needs an older tokenizers than Parlour's, so it has an environment apart."""
    python, installed = PEER_HOME / "bin" / "python", PEER_HOME / "installed"
    if not installed.exists():
        uv = Path(sys.executable).with_name("uv")
        pins = (ROOT / "constraints.txt").read_text().splitlines()
        subprocess.run([uv, "venv", "--quiet", "--clear", "--python", sys.executable, PEER_HOME], check=True)
        (PEER_HOME / "pins.txt").write_text(
            os.linesep.join(p for p in pins if not p.startswith("tokenizers"))
        )
        install = [uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", python]
        wanted = ["--constraint", PEER_HOME / "pins.txt", "pipecat-ai[local,whisper,piper,openai]"]
        subprocess.run([*install, *wanted], check=True)
        installed.touch()
    return python
