"""The link in an alert, with which a host answers once, without the password."""

from aiohttp import web

from parlour.web.console.context import fields, kiosk_of
from parlour.web.console.desk import reply_in, what_happens_next
from parlour.web.pages import notice, page, refuse_long_form

routes = web.RouteTableDef()


@routes.get("/reply/{token}")
async def invitation(request: web.Request) -> web.Response:
    waiting = kiosk_of(request).lobby.invited(request.match_info["token"])
    return await page("invitation", one=waiting) if waiting else await _expired()


@routes.post("/reply/{token}")
async def reply(request: web.Request) -> web.Response:
    refuse_long_form(request)
    chosen, token = reply_in(await fields(request)), request.match_info["token"]
    lobby = kiosk_of(request).lobby
    if not lobby.reply_by_token(token, chosen):
        return await _expired()
    return await notice("Thank you", what_happens_next(kiosk_of(request)))


async def _expired() -> web.Response:
    return await notice("This link no longer works", "It has been used, or it has expired.", 410)
