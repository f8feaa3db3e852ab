"""A text file, and what is common to reading any."""

import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import chardet

from tabkin.errors import TabkinError

MAX_BYTES = 400_000_000
MAX_PAGES = 250_000
MAX_VISITS = 2_000_000
HEAD_LINES = 200
HEAD_CHARS = 2_000
# What browsers, editors and spreadsheets save: Unicode, and the code pages of Windows.
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "cp949", "gb18030", "big5hkscs"),
)


class Unreadable(Exception):
    """Why a file cannot be read, and where."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line

    def of(self, name: str) -> TabkinError:
        place = name if self.line is None else f"{name}, line {self.line}"
        return TabkinError(f"{place}: {self}.")


class Source:
    def __init__(self, path: Path) -> None:
        self.suffix = path.suffix.lower()
        with path.open("rb") as file:
            limit(path.stat().st_size // 10**6, MAX_BYTES // 10**6, "MB")
            self._data = file.read(MAX_BYTES + 10**6)
        limit(len(self._data) // 10**6, MAX_BYTES // 10**6, "MB")  # A pipe has no size beforehand.
        found = chardet.detect(self._data, max_bytes=2 * MAX_BYTES, include_encodings=ENCODINGS)
        self._encoding = found["encoding"] or "utf-8"
        filled = (line[:HEAD_CHARS].rstrip() for _, line in self.lines() if line.strip())
        self.head = list(islice(filled, HEAD_LINES))

    def lines(self) -> Iterator[tuple[int, str]]:
        """Numbered, and with their ends."""
        try:
            yield from enumerate(
                io.TextIOWrapper(io.BytesIO(self._data), self._encoding, newline=""), 1
            )
        except UnicodeError as error:
            raise Unreadable("this is not text, or its text is damaged") from error

    def text(self) -> str:
        return "".join(line for _, line in self.lines())


def limit(count: int, most: int, unit: str) -> None:
    if count > most:
        message = f"The file has more than {most:,} {unit}, which is Tabkin's limit."
        raise TabkinError(message, "too_large")


def quoted(text: str) -> str:
    """The start of a stranger's text, fit for a message."""
    return repr(re.sub(r"(?s)(?<=^.{60}).+", "…", text.strip()))
