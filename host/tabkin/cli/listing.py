"""Tasks and pages as lines for a terminal."""

import datetime as dt
import json
import re
from typing import Any

import click

# Control characters in a title could move the cursor, or reorder the line around it.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")

format_option = click.option(
    "--format",
    "shape",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    show_default=True,
)


limit_option = click.option(
    "--limit", type=click.IntRange(1, 1_000_000), default=50, show_default=True
)


def show(report: dict[str, Any], shape: str, lines: list[str]) -> None:
    if shape == "json":
        click.echo(json.dumps(report, indent=2))
    else:
        for line in lines:
            click.echo(UNPRINTABLE.sub(" ", line))


def duration(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"


def clock(time: float) -> str:
    return f"{dt.datetime.fromtimestamp(time):%H:%M}"


def task_line(task: dict[str, Any]) -> str:
    seen = dt.date.fromtimestamp(task["lastSeen"]).isoformat() if task["lastSeen"] else ""
    mark = " (put away)" if task["putAway"] else " (kept)" if task["kept"] else ""
    return (
        f"{task['id']:<11}  {seen:<10}  {task['pages']:>4} pages  "
        f"{duration(task['seconds']):>12}  {task['name']}{mark}"
    )


def page_line(page: dict[str, Any]) -> str:
    task = f"[{page['taskName']}] " if page.get("taskName") else ""
    return f"{duration(page['seconds']):>12}  {task}{page['title']}  {page['url']}"


def segment_line(segment: dict[str, Any]) -> str:
    span = f"{clock(segment['start'])}-{clock(segment['end'])}"
    return f"{span}  {duration(segment['seconds']):>12}  {segment['name'] or '(no task)'}"


def day_line(day: dict[str, Any]) -> str:
    return f"{day['day']}  {duration(day['seconds']):>12}  {day['name']}"
