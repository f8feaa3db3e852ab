"""A trace: JSON Lines, a visit a line."""

from datetime import datetime
from pathlib import Path

import msgspec

from tabkin.errors import TabkinError
from tabkin_mining.records import Entry


class Line(msgspec.Struct):
    url: str | None = None
    title: str | None = None
    time: float | str | None = None
    dwell: float | None = None
    text: str | None = None
    opener: str | None = None
    tab: int | str | None = None
    window: int | str | None = None
    app: str | None = None
    task: int | str | None = None


def read(path: Path) -> list[Entry]:
    entries = []
    with Path(path).open(encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    entries.append(_entry(msgspec.json.decode(line, type=Line)))
            except ValueError as error:
                raise TabkinError(f"{path}, line {number}: {error}.") from error
    return entries


def _entry(line: Line) -> Entry:
    if not (line.url or line.title):
        raise ValueError("a visit needs a url or a title")
    time = line.time
    return Entry(
        line.url or "",
        line.title or "",
        datetime.fromisoformat(time).timestamp() if isinstance(time, str) else time,
        line.dwell,
        line.text or "",
        line.opener or "",
        "" if line.tab is None else str(line.tab),
        "" if line.window is None else str(line.window),
        line.app or "",
        None if line.task is None else str(line.task),
    )
