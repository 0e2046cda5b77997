"""Opening hours, as an office manager writes them and as the kiosk says them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from itertools import groupby

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
DAY = 24 * 60

Period = tuple[int, int]  # minutes after midnight; an overnight period ends after DAY
Week = tuple[tuple[Period, ...], ...]
ALWAYS: Week = (((0, DAY),),) * 7

_DAY_GROUPS = {r"week ?days?": "mon-fri", r"weekends?": "sat-sun", r"daily|every ?day|all": "mon-sun"}
_UNTIL = r"\s*(?:[-–—]|\b(?:to|until|till|through|thru)\b)\s*"
_AND = r"\s*(?:[,;&/+]|\band\b)\s*"
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?([0-5]\d))?h?\s*(?:([ap])\.?m?\.?)?")


@dataclass(frozen=True)
class Hours:
    week: Week = ALWAYS
    holidays: frozenset[date] = frozenset()
    zone: tzinfo | None = None  # None for the machine's own

    def is_open(self, now: datetime) -> bool:
        local = self._on_the_wall(now)
        return any(opens <= local < closes for opens, closes in self._periods(local.date(), days=1))

    def next_opening(self, now: datetime) -> str:
        """Such as "tomorrow at 9 am", or "" if it does not open within a year."""
        local = self._on_the_wall(now)
        for opens, _ in self._periods(local.date(), days=366):
            if opens > local:
                ahead, weekday = (opens.date() - local.date()).days, DAYS[opens.weekday()]
                day = f"on {weekday}" if ahead < 7 else f"on {weekday} {opens.day} {MONTHS[opens.month - 1]}"
                day = {0: "today", 1: "tomorrow"}.get(ahead, day)
                return f"{day} at {_say_time(opens.hour * 60 + opens.minute)}"
        return ""

    def spoken(self) -> str:
        """What follows "We are open", such as "Monday to Friday from 9 am to 5 pm"."""
        parts = []
        for periods, group in groupby(zip(DAYS, self.week, strict=True), key=lambda day: day[1]):
            days = [name for name, _ in group]
            when = {1: days[0], 2: " and ".join(days), 7: "every day"}.get(
                len(days), f"{days[0]} to {days[-1]}"
            )
            if periods:
                parts.append(f"{when} {' and '.join(map(_say_period, periods))}")
        return ", and ".join(parts)

    def _on_the_wall(self, now: datetime) -> datetime:
        return (now.astimezone(self.zone) if now.tzinfo else now).replace(tzinfo=None)

    def _periods(self, today: date, days: int) -> Iterator[tuple[datetime, datetime]]:
        for ahead in range(-1, days):  # last night's may still be running
            midnight = datetime(today.year, today.month, today.day) + timedelta(days=ahead)
            if midnight.date() not in self.holidays:
                for opens, closes in self.week[midnight.weekday()]:
                    yield midnight + timedelta(minutes=opens), midnight + timedelta(minutes=closes)


def _say_period(period: Period) -> str:
    return "around the clock" if period == (0, DAY) else "from {} to {}".format(*map(_say_time, period))


def _say_time(minutes: int) -> str:
    hour, minute = divmod(minutes % DAY, 60)
    if minute == 0 and hour in (0, 12):
        return "noon" if hour else "midnight"
    return f"{hour % 12 or 12}{f':{minute:02}' if minute else ''} {'am' if hour < 12 else 'pm'}"


def read_week(hours: Mapping[str, str]) -> Week:
    """A week from {"mon-fri": "9-17"}; always open if empty. Raises a ValueError that names the fix."""
    if not hours:
        return ALWAYS
    week: dict[int, tuple[int, tuple[Period, ...]]] = {}
    # A line for Friday alone overrides one for the whole week.
    for key in sorted(hours, key=lambda key: -len(_read_days(key))):
        days, periods = _read_days(key), _read_periods(hours[key])
        for day in days:
            if day in week and week[day][0] == len(days):
                raise ValueError(f'{DAYS[day]} is given twice. Put its times on one line: "9-12, 13-17".')
            week[day] = len(days), periods
    if not any(periods for _, periods in week.values()):
        raise ValueError('no day is open. Add a line such as mon-fri = "9:00-17:00".')
    return tuple(week[day][1] if day in week else () for day in range(7))


def _read_days(key: str) -> set[int]:
    text = key.lower().replace("_", "-").strip()
    for group, meaning in _DAY_GROUPS.items():
        text = re.sub(rf"\b(?:{group})\b", meaning, text)
    days: set[int] = set()
    for part in re.split(_AND, text):
        ends = [_read_day(name) for name in re.split(_UNTIL, part)]
        if len(ends) > 2:  # "mon-wed-fri"
            days.update(ends)
        else:
            days.update((ends[0] + n) % 7 for n in range((ends[-1] - ends[0]) % 7 + 1))
    return days


def _read_day(name: str) -> int:
    start = name.rstrip(".").removesuffix("s")
    for number, day in enumerate(DAYS):
        if len(start) > 1 and day.lower().startswith(start):
            return number
    raise ValueError(f'"{name}" is not a day. Write days as mon, mon-fri, weekdays or weekend.')


def _read_periods(written: str) -> tuple[Period, ...]:
    text = written.lower().strip()
    if text in ("", "closed", "none", "-"):
        return ()
    if re.fullmatch(r"(?:open )?(?:24 ?h(?:ours|rs)?|24/7|all day|always)|open", text):
        return ((0, DAY),)
    text = re.sub(r"(?:12 ?)?midnight", "12am", re.sub(r"(?:12 ?)?(?:noon|midday)", "12pm", text))
    periods: list[Period] = []
    for part in re.split(_AND, text):
        times = [_TIME.fullmatch(time) for time in re.split(_UNTIL, part.removeprefix("from "))]
        if len(times) != 2 or not times[0] or not times[1]:
            raise ValueError(
                f'"{written}" is not a span of time. Write "9:00-17:30", "9am-1pm, 2pm-5pm" or "closed".'
            )
        periods.append(_read_period(times[0], times[1], after=periods[-1][1] if periods else 0))
    return tuple(sorted(periods))


def _read_period(start: re.Match[str], end: re.Match[str], after: int) -> Period:
    opens, closes = _minutes(start), _minutes(end)
    # People leave out "pm": "9-5", "9-12, 1-5", "1-5pm". A leading zero is the 24-hour clock.
    if _may_be_pm(start) and (opens < after or (end[3] == "p" and opens + DAY // 2 < closes)):
        opens += DAY // 2
    elif _may_be_pm(start) and _may_be_pm(end) and opens < 6 * 60:
        raise ValueError(f'"{start[0]}-{end[0]}" could be morning or afternoon. Add am or pm.')
    if _may_be_pm(end) and closes <= opens < closes + DAY // 2:
        closes += DAY // 2
    if opens == closes != 0:
        raise ValueError(f'"{start[0]}-{end[0]}" opens and closes at once. Write "24 hours" or "closed".')
    return opens, closes if closes > opens else closes + DAY


def _may_be_pm(time: re.Match[str]) -> bool:
    return not time[3] and not time[1].startswith("0") and int(time[1]) < 12


def _minutes(time: re.Match[str]) -> int:
    hour = int(time[1])
    if time[3] and hour <= 12:
        hour = hour % 12 + (12 if time[3] == "p" else 0)
    if (minutes := hour * 60 + int(time[2] or 0)) > DAY:
        raise ValueError(f'"{time[0]}" is not a time of day. Write one such as 17:30 or 5:30pm.')
    return minutes
