from datetime import datetime
from pathlib import Path

import pytest

from parlour.settings.load import parse_settings
from policies.core.errors import OperatorError


def hours(lines, desk=""):
    return parse_settings(f"[desk]\n{desk}\n[desk.hours]\n{lines}", Path("parlour.toml")).desk.opening_hours


@pytest.mark.parametrize(
    ("lines", "spoken"),
    [
        ("", "every day around the clock"),
        ('mon-fri = "9-5"', "Monday to Friday from 9 am to 5 pm"),
        ('"Monday to Friday" = "08.30 – 17:00"', "Monday to Friday from 8:30 am to 5 pm"),
        ('weekend = "10am-noon, 1-4pm"', "Saturday and Sunday from 10 am to noon and from 1 pm to 4 pm"),
        (
            'weekdays = "9-17"\nwed = "closed"\nfri = "9-13"',
            "Monday and Tuesday from 9 am to 5 pm, and Thursday from 9 am to 5 pm, "
            "and Friday from 9 am to 1 pm",
        ),
    ],
)
def test_hours_as_people_write_them(lines, spoken):
    assert hours(lines).spoken() == spoken


@pytest.mark.parametrize(
    ("now", "is_open", "opens"),
    [
        ("2027-03-12T13:59Z", False, "today at 9 am"),
        ("2027-03-12T14:00Z", True, "on Monday at 9 am"),
        ("2027-03-12T22:00Z", False, "on Monday at 9 am"),
        ("2027-03-15T13:00Z", True, "tomorrow at 9 am"),  # the clocks went forward on Sunday
        ("2027-12-24T15:00Z", False, "on Monday 3 January at 9 am"),
    ],
)
def test_open_by_the_sites_own_clock_and_holidays(now, is_open, opens):
    office = hours('mon-fri = "9-17"', 'timezone = "new york"\nholidays = ["2027-12-24 to 2027-12-31"]')
    moment = datetime.fromisoformat(now)
    assert (office.is_open(moment), office.next_opening(moment)) == (is_open, opens)


def test_a_night_shift_runs_into_the_next_day():
    nights = hours('fri = "22:00-06:00"')
    assert [nights.is_open(datetime(2027, 3, day, 5)) for day in (12, 13)] == [False, True]


@pytest.mark.parametrize(
    ("lines", "desk", "cause"),
    [
        ('mon-fry = "9-17"', "", "not a day"),
        ('mon = "mornings"', "", "not a span of time"),
        ('mon = "1-5"', "", "morning or afternoon"),
        ('mon = "9-25"', "", "not a time of day"),
        ('mon = "closed"', "", "no day is open"),
        ("", 'timezone = "Europe/Amsterdm"', "Europe/Amsterdam"),
        ("", 'holidays = ["01/02/2027"]', "year first"),
    ],
)
def test_a_mistake_names_its_fix(lines, desk, cause):
    with pytest.raises(OperatorError, match=cause):
        hours(lines, desk)
