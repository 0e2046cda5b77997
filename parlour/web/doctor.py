"""The route by which `parlour doctor` tests the hardware. It is served to this machine alone."""

import asyncio
import math

from aiohttp import web

from parlour.app.hardware_tests import HardwareTests
from parlour.web.console.context import DOOR, fields
from parlour.web.console.signin import TOO_MANY_TRIES, console_password
from parlour.web.live import dropped_at_shutdown
from parlour.web.pages import refuse_long_form
from policies.core.errors import OperatorError

routes = web.RouteTableDef()

HARDWARE = web.AppKey("hardware", HardwareTests)
HANG_UP_SECONDS = 0.05
WRONG_PASSWORD = (
    "The kiosk is running, but does not take the console's password from the doctor. "
    "If it was started with PARLOUR_CONSOLE_PASSWORD, set that here too."
)


@routes.post("/doctor/{test}")
async def run_test(request: web.Request) -> web.Response:
    """It takes the console's password and never its cookie, which a signed-in browser would also send."""
    if "Origin" in request.headers:
        raise web.HTTPForbidden(text="A web page may not test the hardware.")
    refuse_long_form(request)
    form, door, address = await fields(request), request.config_dict[DOOR], request.remote or ""
    if not door.admits(address, form.get("password", ""), await console_password(request)):
        wait = math.ceil(door.must_wait(address))
        raise web.HTTPUnauthorized(text=TOO_MANY_TRIES.format(wait) if wait else WRONG_PASSWORD)
    test = asyncio.create_task(request.app[HARDWARE].run(request.match_info["test"], form.get("name", "")))
    try:
        # aiohttp lets a handler run on after its client has gone, and a button would then stay taken.
        with dropped_at_shutdown(request):
            while not test.done():
                if request.transport is None:
                    raise web.HTTPRequestTimeout
                await asyncio.wait([test], timeout=HANG_UP_SECONDS)
        return web.json_response(test.result())
    except OperatorError as error:
        raise web.HTTPConflict(text=str(error)) from None
    finally:
        test.cancel()
