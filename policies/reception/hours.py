"""Opening hours, and how the kiosk says them."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from itertools import groupby

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
DAY = 24 * 60

Period = tuple[int, int]  # Times are minutes after midnight, so an overnight period ends after DAY.
Week = tuple[tuple[Period, ...], ...]
ALWAYS: Week = (((0, DAY),),) * 7


@dataclass(frozen=True)
class Hours:
    week: Week = ALWAYS
    holidays: frozenset[date] = frozenset()
    zone: tzinfo | None = None  # Without one, the machine's own zone is used.

    def is_open(self, now: datetime) -> bool:
        local = self._on_the_wall(now)
        return any(opens <= local < closes for opens, closes in self._periods(local.date(), days=1))

    def next_opening(self, now: datetime) -> str:
        """Return words such as "tomorrow at 9 am", or "" if the office does not open within a year."""
        local = self._on_the_wall(now)
        for opens, _ in self._periods(local.date(), days=366):
            if opens > local:
                ahead, weekday = (opens.date() - local.date()).days, DAYS[opens.weekday()]
                day = f"on {weekday}" if ahead < 7 else f"on {weekday} {opens.day} {MONTHS[opens.month - 1]}"
                day = {0: "today", 1: "tomorrow"}.get(ahead, day)
                return f"{day} at {_say_time(opens.hour * 60 + opens.minute)}"
        return ""

    def spoken(self) -> str:
        """Return the words that follow "We are open", such as "Monday to Friday from 9 am to 5 pm"."""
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
        for ahead in range(-1, days):  # Last night's period may still be running.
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
