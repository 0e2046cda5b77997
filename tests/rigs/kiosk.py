"""The unmodified `parlour run`, in a virtual room, followed through its event stream."""

import json
import subprocess
import sys
import threading

from tests.rigs.room import until
from tests.rigs.visitor import spoken


class RunningKiosk:
    def __init__(self, room, *options, env=None, command=(sys.executable, "-m", "parlour")):
        self.room = room
        self.events = []
        self.log = room.folder / "kiosk.log"
        self._first = self._seen = 0
        with self.log.open("a") as log:
            self.process = room.spawn(
                [*command, "run", "--json", "--port", "0", *map(str, options)],
                env={"PARLOUR_STATE_DIR": str(room.folder / "state"), "OPENAI_API_KEY": ""} | (env or {}),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        threading.Thread(target=self._follow, daemon=True).start()

    def wait(self, event, timeout=30, **fields):
        """The next such event after the one that was last waited for."""

        def find():
            for position in range(self._seen, len(self.events)):
                if (fields | {"event": event}).items() <= self.events[position].items():
                    self._seen = position + 1
                    return self.events[position]
            assert self.process.poll() is None, self.story()
            return None

        return until(find, timeout, lambda: f"no {event} {fields}\n{self.story()}")

    @property
    def state(self):
        """A visit that has started is no longer idle, although its first state may not have arrived."""
        changes = (entry for entry in reversed(self.events) if entry["event"] in ("state", "started"))
        return next(changes, {"state": ""}).get("state", "thinking")

    def reach(self, *states):
        """Wait until it is in one of these states, if it is not already."""

        def there():
            assert self.process.poll() is None, self.story()
            return self.state in states

        until(there, 120, self.story)

    def listening(self):
        return self.wait("state", state="listening", timeout=60)

    def say(self, text):
        """Speak, and from now on wait only for what follows."""
        samples = spoken(text) if isinstance(text, str) else text
        self._seen = len(self.events)
        return self.room.say(samples)

    def answer(self, text):
        """Speak once the line has been heard to its end. Its events come sooner, by the sound buffer."""
        self.room.hush(0.1)
        return self.say(text)

    def wake(self):
        """From rest, to the end of the greeting."""
        self.reach("idle")
        self.say("Hey Jarvis.")
        self.listening()

    def press_enter(self):
        self.type("")

    def type(self, text):
        self._seen = len(self.events)
        self.process.stdin.write(f"{text}\n".encode())
        self.process.stdin.flush()

    def rest(self):
        """End any visit, as a visitor could by typing."""
        self.reach("idle", "listening", "speaking")
        while self.state != "idle":
            self.type("No thanks, goodbye.")
            self.wait("heard")
            self.wait("said", complete=True)
            self.room.sleep(0.05)
            self.reach("idle", "listening")

    def forget(self):
        """From now on, `all` and `story` tell only what follows."""
        self._first = self._seen = len(self.events)

    def all(self, event):
        return [entry for entry in self.events[self._first :] if entry["event"] == event]

    def story(self):
        return "\n".join([*map(str, self.events[self._first :]), self.log.read_text()])

    def _follow(self):
        for line in self.process.stdout:
            self.events.append(json.loads(line) | {"tape": round(self.room.now(), 3)})
