"""Past visits, each decision with its reason, and where learners get stuck."""

import asyncio
from itertools import islice

from aiohttp import web

from parlour.records.export import messages_csv, visits_csv
from parlour.web.console.context import PAGE_ROWS, kiosk_of, page_number, redirect, show
from parlour.web.live import drop
from policies.core.errors import OperatorError
from policies.core.findings import JOBS

routes = web.RouteTableDef()

STAGES = [*(job.capitalize() for job in JOBS), "All four done"]
CHUNK_LINES = 50


@routes.get("/visits")
async def visits(request: web.Request) -> web.Response:
    listed = await kiosk_of(request).records.visits.page(page_number(request), PAGE_ROWS)
    return await show(request, "visits", visits=listed)


@routes.get("/visits/unanswered")
async def unanswered(request: web.Request) -> web.Response:
    kiosk = kiosk_of(request)
    asked, answers = await kiosk.records.visits.unanswered(), kiosk.desk.answers
    # Those that the kiosk would answer by now have been dealt with.
    still_open = islice((each for each in asked if not answers.find(each.text)), PAGE_ROWS)
    return await show(request, "unanswered", questions=await asyncio.to_thread(list, still_open))


@routes.get("/visits/{id}")
async def visit(request: web.Request) -> web.Response:
    found = await kiosk_of(request).records.visits.get(request.match_info["id"])
    if found is None:
        raise web.HTTPNotFound
    return await show(request, "visit", visit=found)


@routes.post("/visits/{id}/erase")
async def erase(request: web.Request) -> web.Response:
    erased = await kiosk_of(request).records.visits.erase([request.match_info["id"]])
    await kiosk_of(request).services.drop_erased()
    kept = " Its message stays until it has been delivered." if erased.undelivered_kept else ""
    raise redirect(request, "/visits", f"The visit was erased.{kept}")


@routes.get("/practice")
async def practice(request: web.Request) -> web.Response:
    stored = kiosk_of(request).records.visits
    listed = await stored.page(page_number(request), PAGE_ROWS, mode="practice", disagreements_first=True)
    return await show(request, "practice", visits=listed, stuck=await stored.stuck(), stages=STAGES)


@routes.get("/{name:visits|messages}.csv")
async def export(request: web.Request) -> web.StreamResponse:
    name, records = request.match_info["name"], kiosk_of(request).records
    response = web.StreamResponse(headers={"Content-Disposition": f'attachment; filename="{name}.csv"'})
    response.content_type, response.charset = "text/csv", "utf-8"
    await response.prepare(request)
    lines: list[str] = []
    try:
        async for line in visits_csv(records.visits) if name == "visits" else messages_csv(records.outbox):
            lines.append(line)
            if len(lines) == CHUNK_LINES:
                await response.write("".join(lines).encode())
                lines.clear()
                await asyncio.sleep(0)  # A write that is not held up gives the audio no turn.
        await response.write_eof("".join(lines).encode())
    except (ConnectionError, OperatorError):
        drop(request)  # Half a file must not pass for the whole.
    return response
