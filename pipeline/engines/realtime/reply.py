"""One response of the model, as far as it has come."""

import base64
from dataclasses import dataclass, field

from openai.types.realtime import ConversationItem, RealtimeServerEvent


@dataclass
class ReplyMessage:
    words: str = ""
    worded: bool = False  # all its words are known
    size: int = 0  # bytes of audio received


@dataclass
class ToolCall:
    item: str
    name: str
    arguments: str


@dataclass
class Reply:
    id: str = ""  # empty until the service has created it
    status: str = ""  # empty until it is over
    abandoned: bool = False
    progress: int = 0  # grows with each piece of content
    messages: dict[str, ReplyMessage] = field(default_factory=dict)  # by item
    calls: dict[str, ToolCall] = field(default_factory=dict)  # by call id
    audio: list[bytes] = field(default_factory=list)  # not yet passed on

    @property
    def words(self) -> str:
        return " ".join(filter(None, (message.words.strip() for message in self.messages.values())))

    @property
    def worded(self) -> bool:
        return bool(self.words) and all(message.worded for message in self.messages.values())

    def follow(self, event: RealtimeServerEvent) -> None:
        if event.type == "response.output_audio.delta":
            pcm = base64.b64decode(event.delta, validate=True)
            if len(pcm) % 2:
                raise ValueError("half a sample")
            self._message(event.item_id).size += len(pcm)
            if not self.abandoned:
                self.audio.append(pcm)
        elif (
            event.type == "response.output_audio_transcript.delta"
            or event.type == "response.output_text.delta"
        ):
            self._message(event.item_id).words += event.delta
        elif event.type == "response.output_audio_transcript.done":
            earlier = self._message(event.item_id)  # some servers finish an item a sentence at a time
            self._worded(
                event.item_id, f"{earlier.words if earlier.worded else ''} {event.transcript.strip()}"
            )
        elif event.type == "response.output_text.done":
            self._worded(event.item_id, event.text)
        elif event.type == "response.function_call_arguments.done" and event.name:
            self.calls[event.call_id] = ToolCall(event.item_id, event.name, event.arguments)
        elif event.type == "response.output_item.done":
            self._finished(event.item)
        elif event.type == "response.done":
            for item in event.response.output or ():
                self._finished(item)
            self.status = event.response.status or "completed"
        elif event.type != "response.function_call_arguments.delta":
            return
        self.progress += 1

    def _message(self, item: str) -> ReplyMessage:
        return self.messages.setdefault(item, ReplyMessage())

    def _worded(self, item: str, words: str) -> None:
        message = self._message(item)
        message.words, message.worded = words.strip() or message.words, True

    def _finished(self, item: ConversationItem) -> None:
        if item.type == "function_call" and item.call_id:
            self.calls[item.call_id] = ToolCall(item.id or "", item.name, item.arguments)
        elif item.type == "message" and item.role == "assistant" and item.id:
            self._worded(item.id, " ".join(part.transcript or part.text or "" for part in item.content or ()))
