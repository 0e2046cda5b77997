"""The conversation as the service holds it, kept true to what the visitor really heard.

`ask` is the only place that asks for a response, and there is one at a time.
"""

import json
from typing import Literal

from openai.types import realtime as api

from pipeline.engines.realtime import error_messages
from pipeline.engines.realtime.connection import Connection
from pipeline.engines.realtime.hearing import BYTES_PER_SECOND
from pipeline.engines.realtime.prompts import DIRECTION
from pipeline.engines.realtime.reply import Reply

MOST_OUTPUT_TOKENS = 2000  # Over a minute of speech is enough for any read-back, and ends a runaway.


class Conversation:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._last: Reply | None = None
        self._answered: set[str] = set()  # Tool calls are noted by id once they have a result.
        self._items: list[str] = []  # Every item's id is kept, in order.
        self._outdated: set[str] = set()  # The next response must not see these items.
        self._deleted: set[str] = set()
        self._forgetting = False

    @property
    def busy(self) -> bool:
        return self._last is not None and not self._last.status

    def add_typed(self, text: str) -> None:
        self._add({"type": "message", "role": "user", "content": [{"type": "input_text", "text": text}]})

    def add_note(self, text: str) -> None:
        self._add({"type": "message", "role": "system", "content": [{"type": "input_text", "text": text}]})

    def forget(self) -> None:
        """This waits for the next turn, since until then the model needs to know the visitor's language."""
        self._forgetting = True

    def new_turn(self) -> None:
        """Call this before the turn is added, or the turn would be forgotten too."""
        if self._forgetting:
            self._forgetting = False
            self._outdated.update(self._items)

    def ask(
        self, direction: str, *, label: str, tools: Literal["auto", "none", "required"], spoken: bool
    ) -> Reply:
        """The service refuses this while it is `busy` with another response."""
        self._tidy()
        self.add_note(direction)
        response: api.RealtimeResponseCreateParamsParam = {
            "output_modalities": ["audio" if spoken else "text"],
            "tool_choice": tools,
            "max_output_tokens": MOST_OUTPUT_TOKENS,
            "metadata": {"intent": label},
        }
        self._connection.send({"type": "response.create", "response": response})
        self._last = Reply()
        return self._last

    def answer(self, call: str, *, accepted: bool, reason: str) -> None:
        if call not in self._answered:
            self._answered.add(call)
            output = json.dumps({"accepted": accepted, "reason": reason}, ensure_ascii=False)
            self._add({"type": "function_call_output", "call_id": call, "output": output})

    def abandon(self) -> None:
        """Stop the response in progress, if there is one. What still comes of it is dropped."""
        reply = self._last
        if reply and not reply.status and not reply.abandoned:
            reply.abandoned = True
            reply.audio.clear()
            if reply.id:
                self._cancel(reply.id)

    def cut(self, reply: Reply, played: float) -> None:
        reply.played = played
        self._take_back(reply)

    def follow(self, event: api.RealtimeServerEvent) -> None:
        reply = self._last if self.busy else None
        if event.type == "response.created":
            self._created(reply, event.response.id or "")
        elif event.type == "conversation.item.added" or event.type == "conversation.item.created":
            self._added(event.item)
        elif event.type == "response.done":
            if reply and event.response.id == reply.id:
                self._ended(reply, event)
        elif reply and reply.id and getattr(event, "response_id", None) == reply.id:
            reply.follow(event)

    def _created(self, reply: Reply | None, response: str) -> None:
        if reply and not reply.id:
            reply.id = response
            # A cancel that was sent before this event would have found nothing to cancel.
            if not reply.abandoned:
                return
        self._cancel(response)

    def _added(self, item: api.ConversationItem) -> None:
        """The service chooses each item's id, so a direction can be recognised only by its words."""
        if not item.id:
            return
        self._items.append(item.id)
        if item.type != "message" or item.role != "system":
            return
        if any((part.text or "").startswith(DIRECTION) for part in item.content or ()):
            self._outdated.add(item.id)

    def _ended(self, reply: Reply, event: api.ResponseDoneEvent) -> None:
        if event.response.status == "failed":
            details = event.response.status_details
            error = details.error if details else None
            codes = (error.code, error.type) if error else ()
            self._connection.fail(error_messages.refusal(*codes))
        else:
            reply.follow(event)
            self._take_back(reply)

    def _take_back(self, reply: Reply) -> None:
        """Remove what was not played. A response's items and their lengths are known only once it is over."""
        if reply.played is None or not reply.status:
            return
        left = round(reply.played * BYTES_PER_SECOND)
        for item, message in reply.messages.items():
            if left <= 0:
                self._delete(item)
            elif left < message.size:
                self._truncate(item, 1000 * left // BYTES_PER_SECOND)
            left -= message.size
        for call in reply.calls.keys() - self._answered:
            self._delete(reply.calls[call].item)
        reply.messages.clear()
        reply.calls.clear()

    def _tidy(self) -> None:
        """No call is left without its result, and no old direction competes with the new one."""
        for call in self._last.calls if self._last else ():
            self.answer(call, accepted=False, reason="nothing was done")
        for item in self._items:
            if item in self._outdated:
                self._delete(item)

    def _add(self, item: api.ConversationItemParam) -> None:
        self._connection.send({"type": "conversation.item.create", "item": item})

    def _truncate(self, item: str, ms: int) -> None:
        self._connection.send(
            {"type": "conversation.item.truncate", "item_id": item, "content_index": 0, "audio_end_ms": ms}
        )

    def _delete(self, item: str) -> None:
        if item not in self._deleted:
            self._deleted.add(item)
            self._connection.send({"type": "conversation.item.delete", "item_id": item})

    def _cancel(self, response: str) -> None:
        self._connection.send({"type": "response.cancel", "response_id": response})
