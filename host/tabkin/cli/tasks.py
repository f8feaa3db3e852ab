import time

import click

from tabkin.cli import listing
from tabkin.cli.shared import open_store, profile_option, say
from tabkin.cli.times import When, day_of


@click.command("tasks")
@click.argument("task", required=False)
@click.option("--timeline", type=When(), metavar="DAY", help="That day, task by task.")
@click.option("--days", type=click.IntRange(1, 3660), help="Time per task, for so many days back.")
@listing.limit_option
@listing.format_option
@profile_option
def command(
    task: str | None,
    timeline: float | None,
    days: int | None,
    limit: int,
    shape: str,
    profile: str | None,
) -> None:
    """List the tasks, or the pages of one (by id or name)."""
    from tabkin.store import reports, tasks

    if sum(choice is not None for choice in (task, timeline, days)) > 1:
        raise click.UsageError("Give one of TASK, --timeline and --days.")
    store = open_store(profile)
    if timeline is not None:
        found = reports.timeline(store, day_of(timeline), day_of(timeline, 1))
        report, lines = {"segments": found}, [listing.segment_line(each) for each in found]
    elif days is not None:
        now = time.time()
        found = reports.time_by_day(store, day_of(now, 1 - days), day_of(now, 1))
        report, lines = {"days": found}, [listing.day_line(each) for each in found]
    elif task is not None:
        report = reports.list_pages(store, tasks.find(store, task), limit)
        lines = [listing.page_line(page) for page in report["pages"]]
    else:
        report = reports.list_tasks(store, limit)
        lines = [listing.task_line(each) for each in report["tasks"]]
    listing.show(report, shape, lines)
    _explain_gaps(len(lines), report.get("total"))


def _explain_gaps(shown: int, total: object) -> None:
    if not shown:
        say("Nothing to show.")
    elif total and total != shown:
        say(f"{shown} of {total}. --limit shows more.")
