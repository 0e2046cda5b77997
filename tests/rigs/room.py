"""A virtual room: a private PulseAudio that gives an unmodified program a microphone and a speaker.

One three-channel null sink is the only clock. Its recording is the tape: what the microphone hears, what the
speaker plays, and a mark while the visitor speaks. Times are seconds on that tape, so a gap is a count of
samples.
"""

import os
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import numpy as np

from device.audio.samples import RATE

MICROPHONE, SPEAKER, VISITOR = range(3)
CHANNELS = "aux0,aux1,aux2"
FRAME_BYTES = 6
AUDIBLE = 300  # about -40 dBFS
ECHO_MILLISECONDS = 60


class Span(NamedTuple):
    start: float
    end: float


def until(condition, timeout, failure):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(failure() if callable(failure) else failure)
        time.sleep(0.01)
    return result


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.int16)


def voiced(samples):
    """From the first to the last 10 ms that are within 30 dB of the loudest, and well above the hiss."""
    step = RATE // 100
    levels = samples[: len(samples) // step * step].reshape(-1, step).std(axis=1)
    least = max(levels.max() / 32, min(4 * np.percentile(levels, 5), levels.max() / 4))
    loud = np.flatnonzero(levels >= least)
    return slice(loud[0] * step, (loud[-1] + 1) * step)


def trimmed(samples, margin=0.05):
    voice, extra = voiced(samples), round(margin * RATE)
    return samples[max(0, voice.start - extra) : voice.stop + extra]


class Room:
    def __init__(self, *, echo=0.0, plugged=True):
        """`echo` is how much of the speaker's sound reaches the microphone."""
        self._echo = echo
        self._plugged = plugged
        self._tape = bytearray()
        self._modules = []
        self._exit = ExitStack()

    def __enter__(self):
        with ExitStack() as self._exit:
            self.folder = Path(self._exit.enter_context(tempfile.TemporaryDirectory(prefix="room")))
            self._start_server()
            self.plug() if self._plugged else self.unplug()
            recorder = self.spawn(self._pacat("--record", 10, "room.monitor"), stdout=subprocess.PIPE)
            threading.Thread(target=self._record, args=(recorder.stdout,), daemon=True).start()
            until(lambda: self.now() > 0.2, 10, "the tape does not run")
            if self._echo:
                self._add_echo()
            self._exit = self._exit.pop_all()
        return self

    def __exit__(self, *_):
        self._exit.close()

    def spawn(self, command, env=None, **options):
        process = subprocess.Popen(command, env=self.env | (env or {}), **options)
        self._exit.callback(stop, process)
        return process

    def plug(self, alsa="pcm.!default { type pulse handle_underrun false }"):
        self._write_alsa(alsa)
        self._modules = [
            self._remap("sink", "speaker", "room", SPEAKER),
            self._remap("source", "mic", "room.monitor", MICROPHONE),
        ]

    def unplug(self):
        self._write_alsa("pcm.!default { type hw card 31 }")  # with no PCM at all, PortAudio aborts
        if self._modules:
            # The sound just stops, as a card's does. If the server killed an open stream, PortAudio 19.6
            # could spin for ever, and only systemd's watchdog cures that.
            self.pactl("suspend-source", "mic", "1")
            self.pactl("suspend-sink", "speaker", "1")
            until(lambda: not self.capturing(), 30, "the lost card is kept open")
        while self._modules:
            self.pactl("unload-module", self._modules.pop())

    def capturing(self):
        """Whether a program holds the microphone open."""
        return "ALSA Capture" in self.pactl("list", "source-outputs")

    def say(self, samples):
        """Play 16 kHz samples into the microphone. Returns when the voice in them began and ended."""
        frames = np.zeros((len(samples), 3), "<i2")
        frames[:, MICROPHONE] = samples
        frames[voiced(samples), VISITOR] = 2 * AUDIBLE
        start = self.now()
        subprocess.run(
            self._pacat("--playback", 200, "room"), input=frames.tobytes(), env=self.env, check=True
        )
        self.sleep(0.06)
        heard = self.sounds(VISITOR, start)
        return Span(heard[0], heard[-1]) if len(heard) else Span(start, self.now())

    def first_sound(self, after, timeout=10):
        until(lambda: len(self.sounds(SPEAKER, after)), timeout, "the speaker stays silent")
        return self.sounds(SPEAKER, after)[0]

    def hush(self, seconds):
        """Wait until the speaker has been silent for this long."""
        until(lambda: not len(self.sounds(SPEAKER, max(0, self.now() - seconds))), 120, "it never stops")

    def now(self):
        return len(self._tape) / FRAME_BYTES / RATE

    def sleep(self, seconds):
        end = self.now() + seconds
        until(lambda: self.now() >= end, seconds + 10, "the tape stopped")

    def tape(self, start=0.0):
        return np.frombuffer(self._tape[round(start * RATE) * FRAME_BYTES :], "<i2").reshape(-1, 3)

    def sounds(self, channel, start):
        """The time of each audible sample from `start` on."""
        return start + np.flatnonzero(np.abs(self.tape(start)[:, channel].astype(int)) > AUDIBLE) / RATE

    def pactl(self, *words):
        done = subprocess.run(
            ["pactl", *words], env=self.env, check=True, text=True, capture_output=True, timeout=10
        )
        return done.stdout.strip()

    def _start_server(self):
        folder = self.folder
        (folder / "daemon.conf").write_text(
            "exit-idle-time=-1\nrescue-streams=no\nrealtime-scheduling=no\nenable-shm=no\n"
        )
        (folder / "client.conf").write_text("autospawn=no\nenable-shm=no\n")
        (folder / "room.pa").write_text(
            f"load-module module-native-protocol-unix socket={folder}/socket auth-anonymous=1\n"
            f"load-module module-null-sink sink_name=room rate={RATE} format=s16le channels=3"
            f" channel_map={CHANNELS} norewinds=1\n"
            # A default that never changes, or plugging in would move the recorder to the new card.
            "load-module module-null-sink sink_name=spare\n"
            "set-default-sink spare\nset-default-source spare.monitor\n"
        )
        self.env = os.environ | {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_CLIENTCONFIG": f"{folder}/client.conf",
            "PULSE_COOKIE": f"{folder}/cookie",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "mic",
            "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
            "JACK_NO_START_SERVER": "1",
        }
        own = dict.fromkeys(("HOME", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"), str(folder))
        self.server = self.spawn(
            ["pulseaudio", "-n", "-F", folder / "room.pa", "--daemonize=no", "--use-pid-file=no"],
            env=own | {"PULSE_CONFIG": f"{folder}/daemon.conf"},
            stderr=subprocess.DEVNULL,
        )
        until((folder / "socket").exists, 10, "PulseAudio does not start")

    def _write_alsa(self, text):
        (self.folder / "next.conf").write_text(text + "\n")
        (self.folder / "next.conf").replace(self.folder / "alsa.conf")  # ALSA rereads only a new file

    def _record(self, recording):
        while block := recording.read(RATE // 100 * FRAME_BYTES):
            self._tape += block

    def _add_echo(self):
        """Inside the sound server, so that a busy test process cannot change the delay."""
        self._remap("source", "wall_in", "room.monitor", SPEAKER)
        self._remap("sink", "wall_out", "room", MICROPHONE)
        self.pactl("set-sink-volume", "wall_out", f"{self._echo:.3f}")
        options = f"source=wall_in sink=wall_out latency_msec={ECHO_MILLISECONDS} adjust_time=0"
        self.pactl("load-module", "module-loopback", options)

    def _remap(self, kind, name, master, channel):
        mono = f"channels=1 channel_map=mono remix=no master_channel_map=aux{channel}"
        return self.pactl("load-module", f"module-remap-{kind}", f"{kind}_name={name} master={master} {mono}")

    def _pacat(self, direction, latency, device):
        return [
            *f"pacat {direction} --raw --format=s16le --rate={RATE} --channels=3 --no-remix".split(),
            *(f"--channel-map={CHANNELS}", f"--latency-msec={latency}", f"--device={device}"),
        ]


def stop(process):
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
