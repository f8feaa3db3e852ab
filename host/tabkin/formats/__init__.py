"""Files that users bring and take away. `reading.read` reads any; `write` writes one."""

import importlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tabkin.collection import Collection


class Format(NamedTuple):
    module: str
    suffix: str
    mime: str


# Named and not imported, so that the command line can list them at no cost.
FORMATS = {
    "markdown": Format("markdown", ".md", "text/markdown"),
    "json": Format("tabkin_json", ".json", "application/json"),
    "csv": Format("table", ".csv", "text/csv"),
    "bookmarks": Format("bookmarks", ".html", "text/html"),
    "onetab": Format("onetab", ".txt", "text/plain"),
    "tsm": Format("tsm", ".json", "application/json"),
    "trace": Format("trace", ".jsonl", "application/jsonl"),
}
# Time per task and day, as CSV. Only a store has it.
TIME = "time"


def write(collection: "Collection", format: str) -> Iterator[str]:
    module = importlib.import_module(f"{__name__}.{FORMATS[format].module}")
    yield from module.write(collection)


def for_file(pieces: Iterator[str], format: str) -> Iterator[str]:
    # Without a byte-order mark, Excel takes UTF-8 for the local code page.
    if format in ("csv", TIME):
        yield "\ufeff"
    yield from pieces
