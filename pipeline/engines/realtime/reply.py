"""One response of the model, as far as it has come."""

import base64
from collections import defaultdict
from dataclasses import dataclass, field

from openai.types.realtime import ConversationItem, RealtimeServerEvent


@dataclass
class ReplyMessage:
    words: str = ""
    worded: bool = False  # All of its words are known.
    size: int = 0  # It counts the bytes of audio received.

    def finish(self, words: str) -> None:
        self.words, self.worded = words.strip() or self.words, True


@dataclass
class ToolCall:
    item: str
    name: str
    arguments: str


@dataclass
class Reply:
    id: str = ""  # It is empty until the service has created the response.
    status: str = ""  # It is empty until the response is over.
    abandoned: bool = False
    played: float | None = None  # If the line was cut short, this many seconds of it were played.
    progress: int = 0
    # Messages are keyed by their item's id, and tool calls by their call id.
    messages: dict[str, ReplyMessage] = field(default_factory=lambda: defaultdict(ReplyMessage))
    calls: dict[str, ToolCall] = field(default_factory=dict)
    audio: list[bytes] = field(default_factory=list)  # Audio waits here until it is passed on.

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
                message = self.messages[event.item_id]  # Some servers finish an item a sentence at a time.
                message.finish(f"{message.words if message.worded else ''} {event.transcript.strip()}")
            case "response.output_text.done":
                self.messages[event.item_id].finish(event.text)
            case "response.function_call_arguments.delta":
                pass  # This shows only that the model is still at work.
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
