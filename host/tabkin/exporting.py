"""A store's tasks as a file."""

import datetime as dt
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tabkin import formats
from tabkin.errors import TabkinError
from tabkin.formats import FORMATS, TIME, table
from tabkin.store import Store, reports, transfer_out


@dataclass(frozen=True, slots=True)
class Export:
    filename: str
    mime: str
    text: str


def export(
    store: Store,
    format: str,
    tasks: Sequence[str] | None = None,
    open_urls: Sequence[str] | None = None,
) -> Export:
    """Those tasks, or the pages of those tabs, or with neither everything."""
    if format not in (*FORMATS, TIME):
        raise TabkinError(f"There is no format {format[:40]!r}. Formats: {', '.join(FORMATS)}.")
    text = "".join(formats.for_file(pieces(store, format, tasks, open_urls), format))
    kind = FORMATS["csv" if format == TIME else format]
    subject = "open" if open_urls is not None else "all"
    if tasks:
        name = store.value("SELECT name FROM tasks WHERE id = ?", tasks[0])
        subject = "-".join(re.findall(r"\w+", name.lower()))[:60] or "task"
    parts = ["tabkin", subject, *([format] if format in (TIME, "tsm") else []), dt.date.today()]
    return Export("-".join(map(str, parts)) + kind.suffix, kind.mime, text)


def pieces(
    store: Store, format: str, tasks: Sequence[str] | None, open_urls: Sequence[str] | None
) -> Iterator[str]:
    """The text in parts. The store has been read by the time that this returns."""
    collection = transfer_out.collect(store, tasks, open_urls, with_visits=format == "trace")
    if format != TIME:
        return formats.write(collection, format)
    wanted = {task.id for task in collection.tasks}
    rows = [
        (row["day"], row["name"], f"{row['seconds']:.0f}")
        for row in reports.time_by_day(store, 0, math.inf)
        if row["task"] in wanted
    ]
    return iter([table.sheet(("Day", "Task", "Seconds"), rows)])
