"""Filling in the templates. It happens in a thread, since the event loop also carries the audio."""

import asyncio
from collections.abc import Sized
from datetime import date
from functools import cache
from typing import TYPE_CHECKING

from aiohttp import web

if TYPE_CHECKING:
    from jinja2 import Environment


async def render(template: str, /, **values: object) -> str:
    return await asyncio.to_thread(lambda: _templates().get_template(f"{template}.html").render(values))


async def page(template: str, /, status: int = 200, **values: object) -> web.Response:
    return web.Response(text=await render(template, **values), status=status, content_type="text/html")


async def notice(title: str, text: str, status: int = 200, *, back: bool = False) -> web.Response:
    return await page("notice", status, title=title, text=text, back=back)


def refuse_long_form(request: web.Request) -> None:
    """A stranger must not be able to keep the kiosk busy reading a form that anyone may send."""
    if request.body_exists and not 0 < (request.content_length or 0) <= 4096:
        raise web.HTTPBadRequest(text="That form is too long.")


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    templates = Environment(
        loader=PackageLoader("parlour.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        number="{:,}".format, day=_day, duration=_duration, sentence=_sentence, people=people
    )
    return templates


def people(those: Sized) -> str:
    return "1 person" if len(those) == 1 else f"{len(those):,} people"


def _day(iso: str) -> str:
    return f"{date.fromisoformat(iso):%-d %b %Y}"


def _duration(seconds: int) -> str:
    for unit, size in (("days", 86400), ("hours", 3600), ("min", 60)):
        if seconds >= 2 * size:
            return f"{seconds // size} {unit}"
    return f"{seconds} s"


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
