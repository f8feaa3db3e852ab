"""CSV: task, title and address, in columns found by their headers."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile

from tabkin.collection import Collection, Link, Task
from tabkin.formats import text
from tabkin.formats.source import MAX_MEGABYTES, Source, Unreadable, quoted

# For each column, the headers that mean it, the surest first.
HEADERS = {
    "url": ("url", "urls", "address", "webaddress", "link", "links", "href", "uri", "website"),
    "title": ("title", "titel", "titre", "título", "name"),
    "task": ("task", "group", "folder", "collection", "category", "session", "list"),
}
DELIMITERS = "\t,;"
SUFFIXES = (".csv", ".tsv")
# A spreadsheet would run the first, and white space at the ends is not read back.
GUARDED = re.compile(r"\A'*[=+\-@＝＋－＠\s]|\s\Z")


def header(source: Source) -> tuple[str, str] | None:
    """The header's line and its delimiter, if one comes before the first address."""
    for line in source.head:
        if text.WEB.search(line):
            break
        delimiter = max(DELIMITERS, key=line.count)
        columns = _columns(line.split(delimiter))
        # A note or a list can also begin with the word "Links".
        sure = source.suffix in SUFFIXES or "url" in re.split(r'[,;\t"]', line.lower())
        if len(columns) > 1 or (sure and "url" in columns):
            return line, delimiter
    return None


def parse(source: Source) -> Collection:
    found = header(source)
    if not found:
        raise Unreadable("no row names the columns; add one, such as `Task,Title,URL`")
    rows = _rows(source, *found)
    names = next(rows)[1]
    columns = _columns(names)
    tasks: dict[str, Task] = {}
    for number, row in rows:
        if any(cell.strip() for cell in row[len(names) :]):
            reason = f"{len(row)} cells under {len(names)} headers"
            raise Unreadable(f"{reason}; put quotes round a cell that holds {found[1]!r}", number)
        cells = {name: _plain(row[at]) for name, at in columns.items() if at < len(row)}
        url, name = cells.get("url", ""), cells.get("task", "")
        if row == names or not (url or cells.get("title")):
            continue
        if url and not text.is_address(url):
            raise Unreadable(f"{quoted(url)} is not an address", number)
        tasks.setdefault(name, Task(name)).pages.append(Link(url, cells.get("title", "")))
    ungrouped = tasks.pop("", Task()).pages
    return Collection(list(tasks.values()), ungrouped)


def write(collection: Collection) -> Iterator[str]:
    tasks = [*collection.tasks, Task("", collection.ungrouped)]
    rows = ((task.name, link.title, link.url) for task in tasks for link in task.pages)
    yield sheet(("Task", "Title", "URL"), rows)


def sheet(names: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A cell that could be a formula gets the apostrophe that makes it text."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(names)
    writer.writerows([f"'{cell}" if GUARDED.search(cell) else cell for cell in row] for row in rows)
    return out.getvalue()


def _columns(cells: list[str]) -> dict[str, int]:
    names = [re.sub(r"^(page|tab)|[\s_:-]", "", cell.strip(' "').lower()) for cell in cells]
    names = [name.removesuffix("name") or name for name in names]
    return {
        column: names.index(known)
        for column, headers in HEADERS.items()
        for known in reversed(headers)
        if known in names
    }


def _rows(source: Source, first: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """From the header on, each with the line on which it begins."""
    start = next(number for number, line in source.lines() if line.startswith(first))
    lines = (line for _, line in dropwhile(lambda numbered: numbered[0] < start, source.lines()))
    csv.field_size_limit(MAX_MEGABYTES * 10**6)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = start
    try:
        for row in reader:
            yield number, row
            number = start + reader.line_num
    except csv.Error as error:
        raise Unreadable(
            f"a quotation mark is not closed or not doubled ({error})", number
        ) from error


def _plain(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and GUARDED.search(cell[1:]) else cell.strip()
