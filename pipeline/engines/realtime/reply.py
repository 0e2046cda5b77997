"""One response of the model, as far as it has come."""

import base64
from collections import defaultdict
from dataclasses import dataclass, field

from openai.types.realtime import ConversationItem, RealtimeServerEvent


@dataclass
class ReplyMessage:
    words: str = ""
    worded: bool = False  # all its words are known
    size: int = 0  # bytes of audio received

    def finish(self, words: str) -> None:
        self.words, self.worded = words.strip() or self.words, True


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
    played: float | None = None  # seconds, if the line was cut short
    progress: int = 0  # grows with each piece of content
    messages: dict[str, ReplyMessage] = field(default_factory=lambda: defaultdict(ReplyMessage))  # by item
    calls: dict[str, ToolCall] = field(default_factory=dict)  # by call id
    audio: list[bytes] = field(default_factory=list)  # not yet passed on

    @property
    def words(self) -> str:
        return " ".join(filter(None, (message.words.strip() for message in self.messages.values())))

    @property
    def worded(self) -> bool:
        return bool(self.words) and all(message.worded for message in self.messages.values())

    def follow(self, event: RealtimeServerEvent) -> None:
        match event.type:
            case "response.output_audio.delta":
                pcm = base64.b64decode(event.delta, validate=True)
                if len(pcm) % 2:
                    raise ValueError("half a sample")
                self.messages[event.item_id].size += len(pcm)
                if not self.abandoned:
                    self.audio.append(pcm)
            case "response.output_audio_transcript.delta" | "response.output_text.delta":
                self.messages[event.item_id].words += event.delta
            case "response.output_audio_transcript.done":
                message = self.messages[event.item_id]  # some servers finish an item a sentence at a time
                message.finish(f"{message.words if message.worded else ''} {event.transcript.strip()}")
            case "response.output_text.done":
                self.messages[event.item_id].finish(event.text)
            case "response.function_call_arguments.delta":
                pass  # it shows only that the model is still at work
            case "response.function_call_arguments.done" if event.name:
                self.calls[event.call_id] = ToolCall(event.item_id, event.name, event.arguments)
            case "response.output_item.done":
                self._finished(event.item)
            case "response.done":
                for item in event.response.output or ():
                    self._finished(item)
                self.status = event.response.status or "completed"
            case _:
                return
        self.progress += 1

    def _finished(self, item: ConversationItem) -> None:
        if item.type == "function_call" and item.call_id:
            self.calls[item.call_id] = ToolCall(item.id or "", item.name, item.arguments)
        elif item.type == "message" and item.role == "assistant" and item.id:
            parts = (part.transcript or part.text or "" for part in item.content or ())
            self.messages[item.id].finish(" ".join(parts))
