"""The conversation as the service holds it, kept true to what the visitor really heard.

`ask` is the only place that asks for a response, and there is one at a time.
"""

import json
from typing import Literal

from openai.types import realtime as api
from openai.types.realtime import realtime_conversation_item_system_message as system_message
from openai.types.realtime import realtime_conversation_item_user_message as user_message

from pipeline.engines.realtime import causes
from pipeline.engines.realtime.hearing import BYTES_PER_SECOND
from pipeline.engines.realtime.link import Link
from pipeline.engines.realtime.prompts import DIRECTION
from pipeline.engines.realtime.reply import Reply

MOST_OUTPUT_TOKENS = 2000  # over a minute of speech: enough for any read-back, and an end to a runaway


class Conversation:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._last: Reply | None = None
        self._unsettled: list[tuple[Reply, float]] = []  # with the seconds that were played of each
        self._answered: set[str] = set()  # calls
        self._items: list[str] = []  # all that the service has named, in order
        self._outdated: set[str] = set()  # those that the next response must not see
        self._deleted: set[str] = set()
        self._forgetting = False

    @property
    def busy(self) -> bool:
        return self._last is not None and not self._last.status

    def add_typed(self, text: str) -> None:
        content = [user_message.Content(type="input_text", text=text)]
        self._add(api.RealtimeConversationItemUserMessage(type="message", role="user", content=content))

    def add_note(self, text: str) -> None:
        content = [system_message.Content(type="input_text", text=text)]
        self._add(api.RealtimeConversationItemSystemMessage(type="message", role="system", content=content))

    def forget(self) -> None:
        """Not before the next turn: until then, the model still needs to know the visitor's language."""
        self._forgetting = True

    def new_turn(self) -> None:
        """Before the turn is added."""
        if self._forgetting:
            self._forgetting = False
            self._outdated.update(self._items)

    def ask(
        self, direction: str, *, label: str, tools: Literal["auto", "none", "required"], spoken: bool
    ) -> Reply:
        """Not while `busy`."""
        self._tidy()
        self.add_note(direction)
        response = api.RealtimeResponseCreateParams(
            output_modalities=["audio" if spoken else "text"],
            tool_choice=tools,
            max_output_tokens=MOST_OUTPUT_TOKENS,
            metadata={"intent": label},
        )
        self._link.send(api.ResponseCreateEvent(type="response.create", response=response))
        self._last = Reply()
        return self._last

    def answer(self, call: str, *, accepted: bool, reason: str) -> None:
        if call not in self._answered:
            self._answered.add(call)
            output = json.dumps({"accepted": accepted, "reason": reason}, ensure_ascii=False)
            self._add(
                api.RealtimeConversationItemFunctionCallOutput(
                    type="function_call_output", call_id=call, output=output
                )
            )

    def abandon(self) -> None:
        """Stop the response in progress, if there is one. What still comes of it is dropped."""
        reply = self._last
        if reply and not reply.status and not reply.abandoned:
            reply.abandoned = True
            reply.audio.clear()
            if reply.id:
                self._cancel(reply.id)

    def cut(self, reply: Reply, played: float) -> None:
        self._unsettled.append((reply, played))
        self._settle()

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
        wanted = reply is not None and not reply.id
        if reply and wanted:
            reply.id = response
        # A cancel that is sent before this event would find nothing to cancel.
        if not reply or not wanted or reply.abandoned:
            self._cancel(response)

    def _added(self, item: api.ConversationItem) -> None:
        """The service names each item, so a direction is known by its words."""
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
            self._link.fail(causes.refusal(error.code, error.type) if error else causes.refusal(None, None))
        else:
            reply.follow(event)
            self._settle()

    def _settle(self) -> None:
        """A response's items, and their lengths, are known only once it is over."""
        waiting, self._unsettled = self._unsettled, []
        for reply, played in waiting:
            if reply.status:
                self._take_back(reply, played)
            else:
                self._unsettled.append((reply, played))

    def _take_back(self, reply: Reply, played: float) -> None:
        left = round(played * BYTES_PER_SECOND)
        for item, message in reply.messages.items():
            if left <= 0:
                self._delete(item)
            elif left < message.size:
                heard_ms = 1000 * left // BYTES_PER_SECOND
                self._link.send(
                    api.ConversationItemTruncateEvent(
                        type="conversation.item.truncate",
                        item_id=item,
                        content_index=0,
                        audio_end_ms=heard_ms,
                    )
                )
            left -= message.size
        for call in reply.calls.keys() - self._answered:
            self._delete(reply.calls[call].item)
        reply.messages, reply.calls = {}, {}

    def _tidy(self) -> None:
        """No call is left without its result, and no old direction competes with the new one."""
        for call in self._last.calls if self._last else ():
            self.answer(call, accepted=False, reason="nothing was done")
        for item in self._items:
            if item in self._outdated:
                self._delete(item)

    def _add(self, item: api.ConversationItem) -> None:
        self._link.send(api.ConversationItemCreateEvent(type="conversation.item.create", item=item))

    def _delete(self, item: str) -> None:
        if item not in self._deleted:
            self._deleted.add(item)
            self._link.send(api.ConversationItemDeleteEvent(type="conversation.item.delete", item_id=item))

    def _cancel(self, response: str) -> None:
        self._link.send(api.ResponseCancelEvent(type="response.cancel", response_id=response))
