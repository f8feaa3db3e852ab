"""Times as people type them on a command line."""

import datetime as dt
import re
import time
from typing import Any

import click

AGO = re.compile(r"(\d{1,5})\s*(m|h|d|w)")
SECONDS = {"m": 60, "h": 3600, "d": 86_400, "w": 604_800}
DAYS_BACK = {"today": 0, "yesterday": 1}


class When(click.ParamType[float]):
    """Gives Unix seconds. A date means its start, in local time."""

    name = "when"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        typed = str(value).strip().lower()
        if ago := AGO.fullmatch(typed):
            return max(0.0, time.time() - int(ago[1]) * SECONDS[ago[2]])
        if typed in DAYS_BACK:
            typed = str(dt.date.today() - dt.timedelta(DAYS_BACK[typed]))
        try:
            return dt.datetime.fromisoformat(typed.upper()).timestamp()
        except ValueError:
            forms = "2027-01-31, '2027-01-31 14:30', today, yesterday, or an age such as 2h or 7d"
            self.fail(f"{value!r} is not a time. Write {forms}.", param, ctx)


def day_of(moment: float, later: int = 0) -> float:
    """The local midnight that starts this day, or one so many days later."""
    day = dt.date.fromtimestamp(moment) + dt.timedelta(later)
    return dt.datetime.combine(day, dt.time()).timestamp()
