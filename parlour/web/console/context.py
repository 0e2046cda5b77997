"""What every page of the console has to hand."""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler

from parlour.app.kiosk import Kiosk
from parlour.records.database import Page
from parlour.web.access import Doorkeeper, Session
from parlour.web.editor import Change, Editor
from parlour.web.pages import page
from policies.core.errors import OperatorError

KIOSK = web.AppKey("kiosk", Kiosk)
DOOR = web.AppKey("door", Doorkeeper)
EDITOR = web.AppKey("editor", Editor)
SESSION = web.RequestKey("session", Session)
PAGE_ROWS = 50

T = TypeVar("T")


def kiosk_of(request: web.Request) -> Kiosk:
    return request.config_dict[KIOSK]


async def show(request: web.Request, template: str, /, *, error: str = "", **values: object) -> web.Response:
    kiosk, session = kiosk_of(request), request[SESSION]
    news, session.news = session.news, ""
    return await page(
        f"console/{template}",
        400 if error else 200,
        error=error,
        news=news,
        token=session.form_token,
        section=[*request.path.split("/"), ""][2].removesuffix(".csv"),
        settings=kiosk.settings,
        problems=dict(kiosk.stream.problems),
        **values,
    )


def redirect(request: web.Request, where: str, news: str = "") -> web.HTTPSeeOther:
    """This follows a form, so that loading the page again does not send the form twice."""
    request[SESSION].news = news
    return web.HTTPSeeOther(f"/console{where}")


async def fields(request: web.Request) -> dict[str, str]:
    form = await request.post()
    return {
        name: value.replace("\r\n", "\n").strip() for name, value in form.items() if isinstance(value, str)
    }


def form_at(routes: web.RouteTableDef, path: str, form_page: Callable[..., Any]) -> Callable[[Handler], Any]:
    """Serve a page, and post its form to the decorated handler. A mistake shows the page again, explained."""

    def register(submit: Handler) -> Any:
        async def post(request: web.Request) -> Any:
            try:
                return await submit(request)
            except OperatorError as error:
                return await form_page(request, error=str(error))

        routes.get(path)(form_page)
        return routes.post(path)(post)

    return register


def page_number(request: web.Request) -> int:
    written = request.query.get("page", "")
    return max(1, int(written)) if written.isdecimal() and len(written) < 10 else 1


def searched(request: web.Request, items: Sequence[T], words: Callable[[T], str]) -> dict[str, object]:
    """The page that was asked for, of the items that match the search."""
    search = request.query.get("search", "").strip()
    found = [item for item in items if search.casefold() in words(item).casefold()]
    pages = max(1, math.ceil(len(found) / PAGE_ROWS))
    number = min(page_number(request), pages)
    shown = found[(number - 1) * PAGE_ROWS : number * PAGE_ROWS]
    return {"search": search, "found": Page(shown, number, pages, len(found))}


async def save(request: web.Request, change: Change) -> str:
    return await request.config_dict[EDITOR].apply(change)
