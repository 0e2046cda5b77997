"""How the kiosk is doing, for the operator and for their monitoring."""

import asyncio
from dataclasses import asdict

from aiohttp import web

from parlour.app.monitoring import CONTENT_TYPE
from parlour.site.checks import faults_of
from parlour.web.console.context import kiosk_of, show

routes = web.RouteTableDef()
open_routes = web.RouteTableDef()

SILENT_DECIBELS = -70


@routes.get("/health")
async def health(request: web.Request) -> web.Response:
    kiosk = kiosk_of(request)
    line = kiosk.services.switchboard.line
    return await show(
        request,
        "health",
        health=kiosk.monitor.health(),
        faults=await asyncio.to_thread(faults_of, kiosk.settings),
        engine=kiosk.engine_name,
        phone=line.phone.status if line else "off",
        spent=kiosk.records.journal.spent_today(),
    )


@routes.get("/health/microphone")
async def microphone(request: web.Request) -> web.Response:
    """The level runs from 0 to 1, on a scale of decibels."""
    level = kiosk_of(request).card.level
    return web.json_response(0 if level is None else max(0, 1 - level / SILENT_DECIBELS))


@open_routes.get("/health")
async def status(request: web.Request) -> web.Response:
    """This needs no password, so it leaves out the problems' details, which may quote a file."""
    now = kiosk_of(request).monitor.health()
    answer = asdict(now) | {"problems": sorted(now.problems)}
    return web.json_response(answer, status=503 if now.status == "down" else 200)


@open_routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    body = await asyncio.to_thread(kiosk_of(request).monitor.metrics)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE})
