"""The desk: who is waiting, the three replies, and the messages."""

from typing import Any, cast, get_args

from aiohttp import web

from parlour.app.kiosk import Kiosk
from parlour.web.console.context import DOOR, SESSION, fields, kiosk_of, page_number, redirect, show
from parlour.web.console.signin import session_of
from parlour.web.live import follow
from parlour.web.pages import render
from policies.core.errors import OperatorError
from policies.core.reports import (
    HostReply,
    LineSaid,
    OutboxChanged,
    Reloaded,
    Report,
    VisitEnded,
    WaitingChanged,
)

routes = web.RouteTableDef()

# A message is on the disk by the next line, or by the end of the visit.
CHANGES = (WaitingChanged, OutboxChanged, LineSaid, VisitEnded)
HEARTBEAT_SECONDS = 20  # A laptop that has gone to sleep is not an open desk page.
MESSAGES = 20


def reply_in(form: dict[str, str]) -> HostReply:
    if form.get("reply") not in get_args(HostReply):
        raise web.HTTPBadRequest(text="There is no such reply.")
    return cast(HostReply, form["reply"])


def what_happens_next(kiosk: Kiosk) -> str:
    """Says what will become of a reply. Only the list of those waiting says that it has been passed on."""
    if kiosk.announcer.can_announce:
        return "The kiosk will call out the reply as soon as nobody is using it."
    return "The kiosk has no sound and no screen just now, so it cannot tell the visitor. Tell them yourself."


@routes.get("")
@routes.get("/")
async def desk(request: web.Request) -> web.Response:
    return await show(request, "desk", **await _lists(request))


@routes.get("/desk/events")
async def events(request: web.Request) -> web.WebSocketResponse:
    kiosk, session = kiosk_of(request), request[SESSION]

    async def present(_: Report) -> dict[str, object] | None:
        if await session_of(request) is not session:
            return None
        html = await render("console/desk_lists", token=session.form_token, **await _lists(request))
        unanswered = (one for one in kiosk.lobby.waiting() if not one.reply)
        calls = {one.id: "Emergency." if one.emergency else f"A visitor for {one.to}." for one in unanswered}
        return {"html": html, "waiting": calls}

    with kiosk.lobby.page_open("desk"), request.config_dict[DOOR].kept_open(session):
        return await follow(
            request,
            kiosk.stream,
            wanted=lambda report: isinstance(report, CHANGES),
            first=[Reloaded()],  # Any report draws the lists.
            present=present,
            heartbeat=HEARTBEAT_SECONDS,
        )


@routes.post("/desk/{id}")
async def reply(request: web.Request) -> web.Response:
    form, lobby = await fields(request), kiosk_of(request).lobby
    if form.get("reply") == "done":
        lobby.dismiss(request.match_info["id"])
        raise redirect(request, "")
    listed = lobby.reply(request.match_info["id"], reply_in(form))
    news = what_happens_next(kiosk_of(request)) if listed else "That visitor is no longer on the list."
    raise redirect(request, "", news)


@routes.post("/messages/{id}")
async def deliver(request: web.Request) -> web.Response:
    outbox = kiosk_of(request).records.outbox
    if (await fields(request)).get("do") == "hand over":
        await outbox.hand_over(request.match_info["id"])
        raise redirect(request, "", "Marked as passed on.")
    outbox.retry()
    raise redirect(request, "", "Trying again now.")


async def _lists(request: web.Request) -> dict[str, Any]:
    kiosk = kiosk_of(request)
    try:
        letters = await kiosk.records.outbox.page(page_number(request), MESSAGES)
    except OperatorError:  # A broken disk must not hide who is waiting.
        letters = None
    return {"waiting": kiosk.lobby.waiting(), "letters": letters}
