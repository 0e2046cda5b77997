"""Opening hours, holidays, and what visitors and couriers are told to do."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from aiohttp import web

from parlour.settings.desk import DeskSettings
from parlour.web.console.context import fields, form_at, kiosk_of, redirect, save, show
from parlour.web.editor import Change
from policies.reception.hours import DAY, DAYS, Period

routes = web.RouteTableDef()

PLAIN = ("timezone", "after_hours", "while_waiting", "deliveries")


async def hours_page(request: web.Request, error: str = "") -> web.Response:
    desk = kiosk_of(request).settings.desk
    form = _form(desk) | (await fields(request))
    return await show(request, "hours", error=error, form=form, days=DAYS, spoken=desk.opening_hours.spoken())


@form_at(routes, "/hours", hours_page)
async def save_hours(request: web.Request) -> web.Response:
    before = _form(kiosk_of(request).settings.desk)
    form = before | (await fields(request))
    changes: dict[str, object] = {f"desk.{name}": form[name] for name in PLAIN if form[name] != before[name]}
    if any(form[day] != before[day] for day in DAYS):
        week = {day[:3].lower(): form[day] or "closed" for day in DAYS}
        changes["desk.hours"] = week if any(form[day] for day in DAYS) else {}
    if form["holidays"] != before["holidays"]:
        entries = form["holidays"].replace(",", "\n").splitlines()
        changes["desk.holidays"] = [entry.strip() for entry in entries if entry.strip()]
    news = await save(request, Change(settings=changes))
    raise redirect(request, "/hours", news)


def _form(desk: DeskSettings) -> dict[str, str]:
    week = zip(DAYS, desk.opening_hours.week, strict=True)
    return {
        **{name: getattr(desk, name) for name in PLAIN},
        **{day: (", ".join(map(_span, periods)) or "closed") if desk.hours else "" for day, periods in week},
        "holidays": _holidays(desk.holidays),
    }


def _span(period: Period) -> str:
    if period == (0, DAY):
        return "24 hours"
    return "-".join("{:02}:{:02}".format(*divmod(minutes % DAY, 60)) for minutes in period)


def _holidays(holidays: Sequence[date]) -> str:
    runs = groupby(enumerate(sorted(set(holidays))), key=lambda pair: pair[1].toordinal() - pair[0])
    spans = ([day for _, day in run] for _, run in runs)
    return "\n".join(f"{days[0]} to {days[-1]}" if days[1:] else str(days[0]) for days in spans)
