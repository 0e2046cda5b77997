"""The staff: who the kiosk knows, and uploading a new file after a look at what was read from it."""

import asyncio
import secrets
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import web

from parlour.site.desk_checks import desk_warnings
from parlour.web import pages
from parlour.web.console.context import fields, form_at, kiosk_of, redirect, save, searched, show
from parlour.web.editor import Change, settings_file
from parlour.web.guards import UPLOAD_MEGABYTES
from policies.core.errors import OperatorError
from policies.core.people import Person
from scenarios.desk.staff import read_staff, staff_warnings

routes = web.RouteTableDef()

KINDS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".vcf", ".vcard")


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes
    people: tuple[Person, ...]
    warnings: list[str]
    key: str = field(default_factory=secrets.token_hex)


UPLOADS = web.AppKey("uploads", dict[str, Upload])  # Only the latest is kept, until it is used or dropped.


async def directory_page(request: web.Request, error: str = "") -> web.Response:
    people = kiosk_of(request).desk.directory.people
    listing = await asyncio.to_thread(_listing, request, people)
    listing["warnings"] = await asyncio.to_thread(staff_warnings, kiosk_of(request).settings.desk.directory)
    return await show(request, "directory", error=error, kinds=KINDS, megabytes=UPLOAD_MEGABYTES, **listing)


@form_at(routes, "/directory", directory_page)
async def upload(request: web.Request) -> web.Response:
    file = (await request.post()).get("file")
    if not isinstance(file, web.FileField):
        raise OperatorError("Choose a file first.")
    read = await asyncio.to_thread(_read, request, file)
    request.app[UPLOADS].clear()
    request.app[UPLOADS][read.key] = read
    raise redirect(request, f"/directory/{read.key}")


async def preview_page(request: web.Request, error: str = "") -> web.Response:
    read = _upload_of(request)
    now = {person.name for person in kiosk_of(request).desk.directory.people}
    then = {person.name for person in read.people if not person.unlisted}
    listing = await asyncio.to_thread(_listing, request, read.people)
    return await show(
        request,
        "preview",
        error=error,
        upload=read,
        joining=sorted(then - now),
        leaving=sorted(now - then),
        **listing,
    )


@form_at(routes, "/directory/{key}", preview_page)
async def use(request: web.Request) -> web.Response:
    read, settings = _upload_of(request), kiosk_of(request).settings
    news = "Nothing was changed."
    if "use" in await fields(request):
        # A file elsewhere that the settings point to is left alone, as it may be another program's export.
        name = f"staff{Path(read.name).suffix.lower()}"
        change = Change(
            settings={"desk.directory": name}, files={settings_file(settings).parent / name: read.data}
        )
        news = f"{await save(request, change)} The file has {pages.people(read.people)}."
    request.app[UPLOADS].clear()
    first = "use" in await fields(request) and settings.file and settings.desk.directory is None
    raise redirect(request, "/setup/finish" if first else "/directory", news)


def _upload_of(request: web.Request) -> Upload:
    if read := request.app[UPLOADS].get(request.match_info["key"]):
        return read
    raise redirect(request, "/directory", "That upload is no longer here.")


def _read(request: web.Request, file: web.FileField) -> Upload:
    with file.file:
        data = file.file.read()
    suffix = Path(file.filename).suffix.lower()
    if suffix not in KINDS:
        raise OperatorError(
            f"{file.filename}: this kind of file cannot be read. Save it as CSV, XLSX or vCard."
        )
    settings = kiosk_of(request).settings
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, f"staff{suffix}")
        copy.write_bytes(data)
        try:
            people = read_staff(copy)
        except OperatorError as error:
            raise OperatorError(str(error).replace(str(copy), file.filename)) from None
        desk = settings.desk.model_copy(update={"directory": copy})
        warnings = desk_warnings(settings.model_copy(update={"desk": desk}))
    return Upload(file.filename, data, people, [text.replace(str(copy), file.filename) for text in warnings])


def _listing(request: web.Request, people: Sequence[Person]) -> dict[str, object]:
    return {"everyone": people, **searched(request, people, lambda p: f"{p.name} {p.department}")}
