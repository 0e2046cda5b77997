"""Reading opening hours, as an office manager writes them."""

import re
from collections.abc import Mapping

from policies.reception.hours import ALWAYS, DAY, DAYS, Period, Week

_DAY_GROUPS = {r"week ?days?": "mon-fri", r"weekends?": "sat-sun", r"daily|every ?day|all": "mon-sun"}
_UNTIL = r"\s*(?:[-–—]|\b(?:to|until|till|through|thru)\b)\s*"
_AND = r"\s*(?:[,;&/+]|\band\b)\s*"
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?([0-5]\d))?h?\s*(?:([ap])\.?m?\.?)?")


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
