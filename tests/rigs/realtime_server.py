"""A strict loopback server for the Realtime protocol, with a scripted model behind it.

Every event, in either direction, is validated with the SDK's own types. A client event that has an unknown
field, or that the protocol documents as an error, is refused and noted in `violations`.
"""

import asyncio
import base64
import json
import threading
from collections import deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from typing import get_args

from openai.types.realtime import RealtimeClientEvent, RealtimeServerEvent
from pydantic import BaseModel, ValidationError
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tests.rigs.realtime_models import receptionist
from tests.rigs.realtime_response import BYTES_PER_MS, Response

KEY = "sk-loopback"
MODELS = ("gpt-realtime-2.1", "gpt-realtime-2.1-mini")
VOICES = ("alloy", "ash", "ballad", "coral", "echo", "sage", "shimmer", "verse", "marin", "cedar")


def _by_type(events):
    """The SDK's classes by their `type`. Validating against their whole union would try each in turn."""
    union, *_ = get_args(events)
    return {get_args(event.model_fields["type"].annotation)[0]: event for event in get_args(union)}


CLIENT_EVENTS, SERVER_EVENTS = _by_type(RealtimeClientEvent), _by_type(RealtimeServerEvent)


@dataclass
class Heard:
    """What the next committed audio holds. The model hears `words`; the transcriber may do otherwise."""

    words: str
    transcript: str | None = None
    after: float | None = None  # seconds
    fails: bool = False
    logprob: float = -0.01


class Refused(Exception):
    def __init__(self, code, param=None):
        self.code, self.param = code, param


class RealtimeServer:
    def __init__(self, model=receptionist, *, delay=0.5, transcript_delay=0.25, seconds_a_word=0.3, haste=5):
        """`delay` is from a request to its first content. Speech comes `haste` times faster than it plays."""
        self.model = model
        self.delay, self.transcript_delay = delay, transcript_delay
        self.seconds_a_word, self.haste = seconds_a_word, haste
        self.refuses_with = None  # an HTTP status for the handshake, or the code of an error event after it
        self.plain = False  # echoes no metadata and no event ids, and announces no items
        self.heard = deque()
        self.sessions = []
        self.violations = []

    def hears(self, words, **transcriber):
        self.heard.append(Heard(words, **transcriber))

    @property
    def env(self):
        return {"OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": self.url}

    async def __aenter__(self):
        self._server = await serve(
            self._serve, "127.0.0.1", 0, process_request=self._admit, compression=None, max_size=None
        )
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/v1"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        await self._server.wait_closed()

    @contextmanager
    def in_thread(self):
        loop = asyncio.new_event_loop()
        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()
        try:
            yield asyncio.run_coroutine_threadsafe(self.__aenter__(), loop).result()
            asyncio.run_coroutine_threadsafe(self.__aexit__(), loop).result()
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()

    def _admit(self, connection, request):
        if isinstance(self.refuses_with, int):
            return connection.respond(self.refuses_with, "")
        return None if request.path.startswith("/v1/realtime?") else connection.respond(404, "")

    async def _serve(self, socket):
        self.sessions.append(Session(self, socket))
        with suppress(ConnectionClosed):
            await self.sessions[-1].run()


class Session:
    def __init__(self, server, socket):
        self.server, self.socket = server, socket
        self.open = True
        self.received = []
        self.items = {}
        self.words = {}  # what the model heard in each of the visitor's items
        self.audio_ms = {}  # of each of the model's items
        self.heard_ms = 0
        self.responses = []
        self.settings = {"type": "realtime", "output_modalities": ["audio"]}
        self._buffer_ms = 0
        self._numbers = count(1)
        self._tasks = set()

    def events(self, kind):
        return [event for event in self.received if event["type"] == kind]

    def new_id(self, prefix):
        return f"{prefix}_{next(self._numbers)}"

    async def send(self, kind, **fields):
        event = {"type": kind, "event_id": self.new_id("event"), **fields}
        SERVER_EVENTS[kind].model_validate(event)
        await self.socket.send(json.dumps(event))

    async def error(self, code, param=None, about=None):
        # The real service quotes the key, so a client that passes its message on leaks.
        error = {"type": "invalid_request_error", "code": code, "param": param, "message": f"{code}: {KEY}"}
        await self.send("error", error=error | {"event_id": None if self.server.plain else about})

    async def add(self, item):
        self.items[item["id"]] = item
        if not self.server.plain:
            await self.send("conversation.item.added", item=item)

    def spawn(self, work):
        async def quietly():
            with suppress(ConnectionClosed):
                await work

        self._tasks.add(asyncio.create_task(quietly()))

    async def run(self):
        try:
            if refusal := self._refusal():
                await self.error(refusal)
                return
            await self.send("session.created", session=self.settings)
            async for message in self.socket:
                await self._receive(json.loads(message))
        finally:
            self.open = False
            for task in self._tasks:
                if not task.cancel():
                    task.result()

    def _refusal(self):
        request = self.socket.request
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            return "invalid_api_key"
        return (
            self.server.refuses_with if request.path.partition("model=")[2] in MODELS else "model_not_found"
        )

    async def _receive(self, event):
        self.received.append(event)
        try:
            try:
                _no_unknown_fields(CLIENT_EVENTS[event["type"]].model_validate(event))
            except (KeyError, ValidationError):
                raise Refused("invalid_value") from None
            await getattr(self, "_" + event["type"].replace(".", "_"))(event)
        except Refused as refused:
            if refused.code != "response_cancel_not_active":  # documented as safe
                self.server.violations.append((refused.code, event["type"]))
            await self.error(refused.code, refused.param, event.get("event_id"))

    async def _session_update(self, event):
        voice = event["session"].get("audio", {}).get("output", {}).get("voice")
        if voice and voice not in VOICES:
            raise Refused("invalid_value", "session.audio.output.voice")
        if voice and self.audio_ms:
            raise Refused("cannot_update_voice", "session.audio.output.voice")
        self.settings |= event["session"]
        await self.send("session.updated", session=self.settings)

    async def _input_audio_buffer_append(self, event):
        pcm = base64.b64decode(event["audio"])
        if not pcm or len(pcm) % 2:
            raise Refused("invalid_value", "audio")
        self._buffer_ms += len(pcm) / BYTES_PER_MS
        self.heard_ms += len(pcm) / BYTES_PER_MS

    async def _input_audio_buffer_clear(self, event):
        self._buffer_ms = 0
        await self.send("input_audio_buffer.cleared")

    async def _input_audio_buffer_commit(self, event):
        if self._buffer_ms < 100:
            raise Refused("input_audio_buffer_commit_empty")
        seconds, self._buffer_ms = self._buffer_ms / 1000, 0
        heard = self.server.heard.popleft() if self.server.heard else Heard("")
        item = self.new_id("item")
        self.words[item] = heard.words
        await self.send("input_audio_buffer.committed", item_id=item)
        await self.add({"id": item, "type": "message", "role": "user", "content": [{"type": "input_audio"}]})
        if self.settings.get("audio", {}).get("input", {}).get("transcription"):
            self.spawn(self._transcribe(item, heard, seconds))

    async def _transcribe(self, item, heard, seconds):
        await asyncio.sleep(self.server.transcript_delay if heard.after is None else heard.after)
        kind, place = "conversation.item.input_audio_transcription", {"item_id": item, "content_index": 0}
        if heard.fails:
            await self.send(f"{kind}.failed", **place, error={"type": "transcription_error", "message": ""})
            return
        text = heard.words if heard.transcript is None else heard.transcript
        odds = (
            [{"token": text, "bytes": [], "logprob": heard.logprob}] if self.settings.get("include") else None
        )
        usage = {"type": "duration", "seconds": seconds}
        await self.send(f"{kind}.completed", **place, transcript=text, logprobs=odds, usage=usage)

    async def _conversation_item_create(self, event):
        item = {"id": self.new_id("item")} | event["item"]
        calls = [each["call_id"] for each in self.items.values() if each["type"] == "function_call"]
        if item["type"] == "function_call_output" and item["call_id"] not in calls:
            raise Refused("invalid_tool_call_id", "item.call_id")
        if item.get("role") == "user":
            self.words[item["id"]] = " ".join(part.get("text", "") for part in item["content"])
        await self.add(item)

    async def _conversation_item_delete(self, event):
        if not self.items.pop(event["item_id"], None):
            raise Refused("item_delete_invalid_item_id", "item_id")
        await self.send("conversation.item.deleted", item_id=event["item_id"])

    async def _conversation_item_truncate(self, event):
        item, end = event["item_id"], event["audio_end_ms"]
        if item not in self.items or item not in self.audio_ms:
            raise Refused("item_truncate_invalid_item_id", "item_id")
        if not 0 <= end <= self.audio_ms[item]:
            raise Refused("invalid_value", "audio_end_ms")
        self.audio_ms[item] = end
        await self.send("conversation.item.truncated", item_id=item, content_index=0, audio_end_ms=end)

    async def _response_create(self, event):
        if self.responses and not self.responses[-1].over:
            raise Refused("conversation_already_has_active_response")
        self.responses.append(Response(self, event.get("response") or {}))
        self.spawn(self.responses[-1].run())

    async def _response_cancel(self, event):
        active = self.responses and not self.responses[-1].over and self.responses[-1]
        if not active or event.get("response_id", active.id) != active.id:
            raise Refused("response_cancel_not_active")
        active.cancelled.set()


def _no_unknown_fields(value):
    if isinstance(value, BaseModel):
        if value.model_extra:
            raise Refused("unknown_parameter", next(iter(value.model_extra)))
        value = list(vars(value).values())
    for part in value if isinstance(value, list) else ():
        _no_unknown_fields(part)
