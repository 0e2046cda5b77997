"""Setting the kiosk up without a shell: the first form, a test alert and the sign."""

import asyncio
import re
from collections import Counter
from urllib.parse import quote, urlencode

from aiohttp import web

from parlour.app.kiosk import Kiosk
from parlour.records.alerts import send_test_alert, trial_result
from parlour.settings import Settings
from parlour.site.booth import load_menu
from parlour.site.checks import faults_of
from parlour.web.addresses import network_console
from parlour.web.console.context import fields, form_at, kiosk_of, redirect, save, show
from parlour.web.editor import Change, settings_file, value_of
from parlour.web.wording import Wording
from policies.core.errors import OperatorError
from policies.core.people import Person

routes = web.RouteTableDef()

CONTACT, THEIR_DETAILS = "desk.fallback.name", ("desk.fallback.email", "desk.fallback.phone")
TEXTS = (
    *("mode", "desk.company", "desk.emergency_number", "web.number_to_ring", "practice.support_contact"),
    *(CONTACT, *THEIR_DETAILS),
)
KEY, EMAIL, CHANNELS = "OPENAI_API_KEY", "PARLOUR_ALERTS_EMAIL", "PARLOUR_ALERTS_CHANNELS"
IN_THE_FILE = {EMAIL: "alerts.email", CHANNELS: "alerts.channels"}  # They go here if written by hand.
MAIL = ("mail_server", "mail_from", "mail_user", "mail_password")
MICROSOFT_365 = (".mail.protection.outlook.com", ".mx.microsoft")
VOLUME, NETWORK = "audio.volume", "web.console_on_network"


async def setup_page(request: web.Request, error: str = "") -> web.Response:
    settings = kiosk_of(request).settings
    form = _form(settings) | (await fields(request))
    # No secret goes back to a browser, and a URL in place of the server may hold one.
    withheld = [name for name in (KEY, CHANNELS, "mail_password") if form[name]]
    withheld += ["mail_server"] if "://" in form["mail_server"] else []
    if withheld:
        form |= dict.fromkeys(withheld, "")
        error += "\nFor safety, the keys and passwords that you typed have been cleared. Type them again."
    return await show(
        request,
        "setup",
        error=error,
        form=form,
        stored=await asyncio.to_thread(_stored, settings),
        file=settings_file(settings),
        on_the_kiosk=not request.secure,  # From the network, that choice could only lock the operator out.
    )


@form_at(routes, "/setup", setup_page)
async def save_setup(request: web.Request) -> web.Response:
    before = _form(kiosk_of(request).settings)
    form = before | (await fields(request))
    if form[CONTACT] != before[CONTACT] and kiosk_of(request).desk.directory.named(form[CONTACT]):
        # The staff file says how to reach the new contact. What is left in the form was the last one's.
        form |= {key: "" for key in THEIR_DETAILS if form[key] == before[key]}
    changes: dict[str, object] = {key: form[key] for key in TEXTS if form[key] != before[key]}
    if (volume := form[VOLUME]) != before[VOLUME]:
        changes[VOLUME] = int(volume) if re.fullmatch(r"[0-9]{1,3}", volume) else volume
    if form[NETWORK] != before[NETWORK]:
        changes[NETWORK] = form[NETWORK] == "True"
    changes |= {setting: None for name, setting in IN_THE_FILE.items() if f"remove {name}" in form}
    if form["mode"] == "reception" and not form[CONTACT]:
        raise OperatorError("Name a fallback contact. They get emergencies, and visitors who need help.")
    news = await save(request, Change(settings=changes, secrets=_secrets(form)))
    raise redirect(request, "/setup/finish", news)


async def finish_page(request: web.Request, error: str = "") -> web.Response:
    settings, desk = kiosk_of(request).settings, kiosk_of(request).desk
    faults = await asyncio.to_thread(faults_of, settings)
    return await show(
        request, "finish", error=error, desk=desk, faults=faults, network=network_console(settings)
    )


routes.get("/setup/finish")(finish_page)


@routes.post("/setup/test-alert")
async def test_alert(request: web.Request) -> web.Response:
    contact = kiosk_of(request).desk.fallback or Person(name="the front desk")
    results = await send_test_alert(kiosk_of(request).settings, contact)
    if not results:
        return await finish_page(
            request, "Nothing was sent: there is no channel, and no e-mail for the fallback contact."
        )
    told = " ".join(trial_result(name, took) for name, took in results)
    if not all(took for _, took in results):
        return await finish_page(request, f"{told} Check its address and password, and the network.")
    raise redirect(request, "/setup/finish", told)


@routes.get("/setup/sign")
async def sign(request: web.Request) -> web.Response:
    kiosk = kiosk_of(request)
    words, example = await asyncio.to_thread(lambda: (Wording(kiosk), _example_request(kiosk)))
    return await show(request, "sign", words=words, example=example)


def _example_request(kiosk: Kiosk) -> str:
    """It names no member of staff, since anyone can read the sign."""
    if kiosk.settings.mode == "practice":
        return load_menu(kiosk.settings)[0].title
    departments = Counter(person.department for person in kiosk.desk.directory.people if person.department)
    if not departments:
        return "I’d like to leave a message"
    return f"I’d like to speak to someone in {departments.most_common(1)[0][0]}"


def _form(settings: Settings) -> dict[str, str]:
    """Secrets start empty: they are never sent back to a browser."""
    shown = {key: str(value_of(settings, key)) for key in (*TEXTS, VOLUME, NETWORK)}
    return shown | dict.fromkeys((*MAIL, KEY, CHANNELS), "")


def _stored(settings: Settings) -> set[str]:
    by_hand = {name for name, setting in IN_THE_FILE.items() if value_of(settings, setting)}
    return by_hand | set(filter(settings.secret, (KEY, EMAIL, CHANNELS)))


def _secrets(form: dict[str, str]) -> dict[str, str]:
    """A field that is left empty keeps the secret that is there."""
    given = {KEY: form[KEY], EMAIL: _mail_url(form), CHANNELS: form[CHANNELS]}
    if not re.fullmatch(r"[!-~]*", given[KEY]):
        raise OperatorError("The OpenAI key has a space or an odd character in it. Paste the key alone.")
    removed = {name: "" for name in given if f"remove {name}" in form}
    return removed | {name: value for name, value in given.items() if value}


def _mail_url(form: dict[str, str]) -> str:
    server, sender, user, password = (form[name] for name in MAIL)
    if "://" in server or not (server or sender or user or password):
        return server
    if not re.fullmatch(r"[\w.-]+(:\d+)?", server) or "@" not in (sender or user):
        raise OperatorError("For e-mail, give the mail server, such as smtp.example.com:587, and a sender.")
    # Only the office's own relay goes without TLS. Direct Send needs no password, but crosses the internet.
    direct_send = server.lower().removesuffix(":25").endswith(MICROSOFT_365)
    server = f"{server.removesuffix(':25')}:25" if direct_send else server
    secure = bool(password) or direct_send
    mode = "insecure" if not secure else "ssl" if server.endswith(":465") else "starttls"
    login = f"{quote(user or sender, safe='')}:{quote(password, safe='')}@" if password else ""
    options = urlencode(
        {"smtp": server.partition(":")[0], "from": sender or user, "mode": mode}, quote_via=quote
    )
    return f"mailto{'s' if secure else ''}://{login}{server}?{options}"
