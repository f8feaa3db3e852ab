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


def write(collection: "Collection", format: str) -> Iterator[str]:
    module = importlib.import_module(f"{__name__}.{FORMATS[format].module}")
    yield from module.write(collection)
