"""A text file, and what is common to reading any."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path, PurePath
from typing import BinaryIO

import webencodings

from tabkin.errors import TabkinError

MAX_MEGABYTES = 500
MAX_PAGES = 250_000
MAX_VISITS = 2_000_000
HEAD_LINES = 200
HEAD_CHARS = 2_000
CHUNK_BYTES = 1 << 16
UNKNOWN = "it has no links, and is none of the formats that Tabkin reads"
NOT_UNICODE = (
    "this is not UTF-8 text. If it is a list, a table or a workbook, save it again as UTF-8 "
    '(in a spreadsheet, "CSV UTF-8")'
)


class Unreadable(Exception):
    """Why a file cannot be read, and where."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line


class Source:
    def __init__(self, name: str, file: BinaryIO) -> None:
        self.suffix = PurePath(name).suffix.lower()
        self._file = file
        limit(file.seek(0, io.SEEK_END) // 10**6, MAX_MEGABYTES, "MB")
        filled = (line[:HEAD_CHARS].rstrip() for _, line in self.lines() if line.strip())
        self.head = list(islice(filled, HEAD_LINES))

    def lines(self) -> Iterator[tuple[int, str]]:
        """Numbered, and with their ends. Each call starts over, and ends the one before."""
        number, rest, file = 0, "", self._file
        file.seek(0)
        chunks = iter(lambda: file.read(CHUNK_BYTES) + file.readline(), b"")
        try:
            for piece in webencodings.iter_decode(chunks, "utf-8", "strict")[0]:
                *whole, rest = io.StringIO(rest + piece, newline="")
                yield from enumerate(whole, number + 1)
                number += len(whole)
        except UnicodeDecodeError as error:
            position = file.tell() - len(error.object) + error.start
            file.seek(0)
            raise Unreadable(NOT_UNICODE, file.read(position).count(b"\n") + 1) from error
        if rest:
            yield number + 1, rest

    def text(self) -> str:
        return "".join(line for _, line in self.lines())


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    """A pipe is taken into memory, as its start is read twice."""
    with path.open("rb") as file:
        yield file if path.is_file() else io.BytesIO(file.read((MAX_MEGABYTES + 1) * 10**6))


@contextmanager
def blaming(name: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        place = name if error.line is None else f"{name}, line {error.line}"
        raise TabkinError(f"{place}: {error}.") from error


def limit(count: int, most: int, unit: str) -> None:
    if count > most:
        message = f"The file has more than {most:,} {unit}, which is Tabkin's limit."
        raise TabkinError(message, "too_large")


def quoted(text: str) -> str:
    """The start of a stranger's text, fit for a message."""
    return repr(re.sub(r"(?s)(?<=^.{60}).+", "…", text.strip()))
