"""Signing in and out, and keeping everyone else from the console's pages."""

import asyncio
import math
import re

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from parlour.web.access import Session, same
from parlour.web.console.context import DOOR, SESSION, fields, kiosk_of
from parlour.web.pages import notice, page, refuse_long_form
from parlour.web.password import read_password

routes = web.RouteTableDef()

SIGN_IN = URL("/console/sign-in")
TOO_MANY_TRIES = "Too many tries. Try again in {} seconds."


async def session_of(request: web.Request) -> Session | None:
    return request.config_dict[DOOR].session(
        request.cookies.get(_cookie(request), ""), await console_password(request)
    )


@web.middleware
async def signed_in_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.match_info.handler in (form, sign_in):
        return await handler(request)
    session = await session_of(request)
    if session is None:
        deep = request.method == "GET" and request.path != "/console"
        raise web.HTTPSeeOther(SIGN_IN.with_query(next=request.path) if deep else SIGN_IN)
    if request.method not in ("GET", "HEAD") and not same(
        (await fields(request)).get("token", ""), session.form_token
    ):
        return await notice(
            "That form is out of date", "Nothing was changed. Go back and reload it.", 403, back=True
        )
    request[SESSION] = session
    return await handler(request)


@routes.get("/sign-in")
async def form(request: web.Request) -> web.Response:
    return await page("console/sign_in", error="")


@routes.post("/sign-in")
async def sign_in(request: web.Request) -> web.Response:
    refuse_long_form(request)
    guess, password = (await fields(request)).get("password", ""), await console_password(request)
    door, address = request.config_dict[DOOR], request.remote or ""
    session = door.sign_in(address, guess, password)
    if session is None:
        if wait := math.ceil(door.must_wait(address)):
            response = await page("console/sign_in", 429, error=TOO_MANY_TRIES.format(wait))
            response.headers["Retry-After"] = str(wait)
            return response
        return await page("console/sign_in", 401, error="That is the wrong password.")
    onward = web.HTTPSeeOther(await _first_page(request))
    onward.set_cookie(
        _cookie(request),
        session.key,
        path="/console",
        httponly=True,
        samesite="Strict",
        secure=request.secure,
    )
    raise onward


@routes.post("/sign-out")
async def sign_out(request: web.Request) -> web.Response:
    request.config_dict[DOOR].sign_out(request[SESSION])
    raise web.HTTPSeeOther(SIGN_IN)


async def _first_page(request: web.Request) -> str:
    if re.fullmatch(r"/console(/[\w-]+)+", wanted := request.query.get("next", "")):
        return wanted
    if kiosk_of(request).settings.mode == "practice":
        return "/console/practice"
    return "/console" if kiosk_of(request).desk.set_up else "/console/setup"


async def console_password(request: web.Request) -> str:
    return await asyncio.to_thread(read_password, kiosk_of(request).settings)


def _cookie(request: web.Request) -> str:
    """The name holds the port, or tunnels to two kiosks would share one cookie in a browser."""
    return f"parlour-{request.url.port}"
