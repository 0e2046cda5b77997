"""A real `parlour run` with no sound card, and two ways to its pages: Chromium and plain HTTP."""

import http.client
import io
import json
import os
import re
import shutil
import signal
import ssl
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch
from urllib.parse import urlencode, urlsplit

from websockets.sync.client import connect

from parlour.cli import main
from parlour.site.folder import write_site
from tests.rigs.machine import CHECKOUT
from tests.rigs.room import until
from tests.rigs.servers import unused_port

SMALL, LARGE = {"width": 800, "height": 480}, {"width": 1920, "height": 1080}


class Served:
    def __init__(self, folder, *options, program="parlour"):
        self.folder, self.events = folder, []
        self.state, self.site, self.log = folder / "state", folder / "site", folder / "kiosk.log"
        self._options, self._program = options, program
        self._env = os.environ | {
            "PARLOUR_STATE_DIR": str(self.state),
            "PARLOUR_AUDIO_MICROPHONE": "no such card",
            "PULSE_SERVER": f"unix:{folder}/no-such-server",
            "OPENAI_API_KEY": "",
        }
        self.port = unused_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        """Again after an exit, it comes back on the same port."""
        self.events.clear()
        command = [sys.executable, "-m", self._program, "run", "--json", "--port", self.port, *self._options]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                list(map(str, command)),
                env=self._env,
                cwd=CHECKOUT,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        threading.Thread(target=self._follow, daemon=True).start()
        try:
            self.until(lambda: self.all("state"))
        except BaseException:
            self.process.kill()
            raise
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(60)

    @property
    def password(self):
        return (self.state / "secrets" / "PARLOUR_CONSOLE_PASSWORD").read_text().strip()

    def run(self, *words):
        """Run another command for the same kiosk, in a thread, since Playwright has this one's loop."""
        with (
            patch.dict(os.environ, self._env),
            redirect_stdout(io.StringIO()) as printed,
            ThreadPoolExecutor() as thread,
        ):
            assert thread.submit(main, list(map(str, words))).result() == 0
        return printed.getvalue()

    def begin_again(self, changes):
        """With nobody at the kiosk, and the starter site."""
        with connect(f"ws://127.0.0.1:{self.port}/events", proxy=None) as screen:
            screen.send('{"do": "leave"}')
            while json.loads(screen.recv(60)).get("state") != "fault":
                pass
        shutil.rmtree(self.site)
        write_site(self.site)
        self.change(changes)

    def change(self, changes):
        """Replace pieces of the settings' text, and from now on keep only the events that follow."""
        file = self.site / "parlour.toml"
        for old, new in changes.items():
            assert old in file.read_text()
            file.write_text(file.read_text().replace(old, new, 1))
        self.events.clear()
        self.process.send_signal(signal.SIGHUP)
        self.until(lambda: self.all("reloaded"))

    def all(self, event):
        return [entry for entry in self.events if entry["event"] == event]

    def until(self, condition):
        def check():
            assert self.process.poll() is None, self.log.read_text()
            return condition()

        return until(check, 60, lambda: "\n".join([*map(str, self.events), self.log.read_text()]))

    def _follow(self):
        with self.process.stdout as lines:
            for line in lines:
                self.events.append(json.loads(line))


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    text: str


class Client:
    """Follows no redirection, and sends whatever headers it is given."""

    def __init__(self, url, source="127.0.0.1"):
        self._url, self._source = urlsplit(url), source
        self.cookie = self.token = ""

    def request(self, method, path, body=None, **headers):
        options = {"timeout": 120, "source_address": (self._source, 0)}
        if self._url.scheme == "https":
            context = ssl._create_unverified_context()  # the kiosk signs its own certificate
            connection = http.client.HTTPSConnection("127.0.0.1", self._url.port, context=context, **options)
        else:
            connection = http.client.HTTPConnection("127.0.0.1", self._url.port, **options)
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        with closing(connection):
            connection.request(method, path, body, {"Cookie": self.cookie} | named)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read().decode())

    def get(self, path, **headers):
        return self.request("GET", path, **headers)

    def post(self, path, form=None, **headers):
        body = urlencode({"token": self.token} | (form or {}))
        return self.request("POST", path, body, Content_Type="application/x-www-form-urlencoded", **headers)

    def upload(self, name, data):
        part = '--edge\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n'
        start = part.format("token", "") + f"{self.token}\r\n" + part.format("file", f'; filename="{name}"')
        body = start.encode() + data + b"\r\n--edge--\r\n"
        return self.request(
            "POST", "/console/directory", body, Content_Type="multipart/form-data; boundary=edge"
        )

    def sign_in(self, password):
        self.cookie = (
            self.post("/console/sign-in", {"password": password}).headers["Set-Cookie"].split(";")[0]
        )
        self.token = re.search(r'name="token" value="(.+?)"', self.get("/console").text)[1]
        return self


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=_program())) as browser,
    ):
        yield browser


def _program():
    """The headless shell is the same engine without the windows, which cost more than the pages do."""
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    assert program, "Install Debian's chromium."
    return program
