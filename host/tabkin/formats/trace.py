"""A trace: JSON Lines, a visit a line."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from sys import intern
from typing import Any

from tabkin.collection import Collection, Decided, of_visits
from tabkin.formats import values
from tabkin.formats.source import MAX_VISITS, Source, Unreadable, blaming, limit, opened, quoted
from tabkin_mining.records import Entry


class Line(values.Shape):
    url: str = ""
    title: str = ""
    time: float | str | None = None
    dwell: float | str = ""
    text: str = ""
    opener: str = ""
    tab: int | str = ""
    window: int | str = ""
    app: str = ""
    task: int | str = ""


def read(path: Path) -> list[Entry]:
    """The visits in the file's order."""
    with blaming(str(path)), opened(Path(path)) as file:
        return _entries(_lines(Source(str(path), file)))


def parse(source: Source) -> Collection:
    return of_visits(_entries(_lines(source)))


def parse_array(items: list[Any]) -> Collection:
    """The same objects, or bare addresses, in one JSON array."""
    objects = ({"url": item} if isinstance(item, str) else item for item in items)
    try:
        return of_visits(_entries(enumerate(objects, 1)))
    except Unreadable as error:
        raise Unreadable(f"in item {error.line}, {error}") from error


def write(collection: Collection) -> Iterator[str]:
    """Each visit is labelled with its page's task."""
    labels = _labels(collection)
    for entry in collection.entries():
        fields = {name: getattr(entry, name) for name in Line.__struct_fields__ if name != "task"}
        filled = {name: value for name, value in fields.items() if value not in (None, "")}
        yield values.dump(filled | labels.get(entry.url or entry.title, {}))


def _labels(collection: Collection) -> dict[str, dict[str, object]]:
    uses = Counter(task.name for task in collection.tasks)
    labels: dict[str, dict[str, object]] = {}
    for task in collection.tasks:
        label = task.name if uses[task.name] == 1 else f"{task.name} ({task.id})"
        labels |= {link.identity: {"task": label} for link in task.pages}
    for number, link in enumerate(collection.links()):
        if link.decided == Decided.USER:
            labels.setdefault(link.identity, {"task": f"Alone ({number})"})["decided"] = True
    return labels


def _lines(source: Source) -> Iterator[tuple[int, Any]]:
    for number, line in source.lines():
        if line.strip():
            yield number, values.load(line, number)


def _entries(objects: Iterable[tuple[int, Any]]) -> list[Entry]:
    entries = []
    texts: dict[str, str] = {}  # Not interned, as Python 3.12 would never free them.
    for number, value in objects:
        line = values.convert(value, Line, number)
        line.text = texts.setdefault(line.text, line.text)
        entries.append(_entry(line, number))
        limit(len(entries), MAX_VISITS, "visits")
    return entries


def _entry(line: Line, number: int) -> Entry:
    url = line.url if line.url.strip() else ""
    if not (url or line.title.strip()):
        raise Unreadable('a visit needs a "url" or a "title"', number)
    # A page's strings come again with each visit; interned, they are held once.
    return Entry(
        intern(url),
        intern(line.title),
        values.seconds(line.time, number),
        _dwell(line.dwell, number),
        line.text,
        intern(line.opener),
        intern(str(line.tab)),
        intern(str(line.window)),
        intern(line.app),
        intern(str(line.task)) or None,
    )


def _dwell(value: float | str, number: int) -> float | None:
    if value == "":
        return None
    with suppress(ValueError):
        if 0 <= float(value) < values.LATEST:
            return float(value)
    raise Unreadable(f'"dwell" is {quoted(str(value))}, which is not a number of seconds', number)
