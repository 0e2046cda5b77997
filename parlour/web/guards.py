"""What every request passes first: it must be meant for this kiosk, and come from one of its own pages."""

import logging
import traceback
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from parlour.web.pages import notice
from policies.core.errors import OperatorError

log = logging.getLogger(__name__)

UPLOAD_MEGABYTES = 10
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "Parlour",
}


def own_pages_only(known_host: Callable[[str], bool]) -> Middleware:
    """The Host check defeats DNS rebinding. The Origin check keeps out other sites' forms and sockets."""

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            host = request.url.host or ""
        except ValueError:
            host = ""
        if not known_host(host):
            raise web.HTTPForbidden(text="This kiosk does not go by that name. See web.network_name.")
        own = f"{request.scheme}://{request.host}"
        if request.headers.get("Origin", own).lower() != own.lower():
            raise web.HTTPForbidden(text="This request came from another site.")
        return await handler(request)

    return guard


@web.middleware
async def explain_failures(request: web.Request, handler: Handler) -> web.StreamResponse:
    back = request.path.startswith("/console")
    try:
        return await handler(request)
    except web.HTTPNotFound:
        return await notice("Not found", "There is no such page, or its record has expired.", 404, back=back)
    except web.HTTPRequestEntityTooLarge:
        return await notice(
            "Too large", f"The limit is {UPLOAD_MEGABYTES} MB. Nothing was changed.", 413, back=back
        )
    except web.HTTPException:
        raise
    except OperatorError as error:
        return await notice("That did not work", str(error), 503, back=back)
    except Exception as error:
        # The error's own text could quote a visitor.
        log.error(
            "A page failed: %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
        )
        return await notice("Something went wrong", "The kiosk's log has the details.", 500, back=back)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
