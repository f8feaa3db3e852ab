"""Labelled traces, read and described once for all that is measured on them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from tabkin.errors import TabkinError
from tabkin.formats import trace as trace_format
from tabkin_mining.describe import observe
from tabkin_mining.records import Encoder, Entry, Matrix, Page, Visit
from tabkin_mining.scores import Truth, truth_of


class Remembering:
    """An encoder that encodes no text twice."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._vectors: dict[str, Matrix] = {}

    def encode(self, texts: Sequence[str]) -> Matrix:
        new = [text for text in dict.fromkeys(texts) if text not in self._vectors]
        self._vectors.update(zip(new, self._encoder.encode(new), strict=True))
        return np.array([self._vectors[text] for text in texts])


@dataclass(frozen=True, eq=False)
class Trace:
    suite: str
    name: str
    entries: Sequence[Entry]
    pages: Sequence[Page]
    visits: Sequence[Visit]
    truth: Truth
    encoder: Encoder | None

    @cached_property
    def timed(self) -> bool:
        return any(visit.time is not None for visit in self.visits)

    @cached_property
    def as_given(self) -> "Trace":
        """With pages known by their exact address or title, as a baseline knows them."""
        described = {page.key: page for page in self.pages}
        pages: dict[str, Page] = {}
        visits = []
        for entry, visit in zip(self.entries, self.visits, strict=True):
            key, page = _exact(entry.url, entry.title), described[visit.page]
            pages.setdefault(key, replace(page, key=key, title=entry.title or page.title))
            visits.append(replace(visit, page=key))
        truth = truth_of(self.entries, _exact)
        return replace(self, pages=list(pages.values()), visits=visits, truth=truth)

    def part(self, lines: slice) -> "Trace":
        return trace_of(self.suite, self.name, self.entries[lines], self.encoder)


def trace_of(suite: str, name: str, entries: Sequence[Entry], encoder: Encoder | None) -> Trace:
    return Trace(suite, name, entries, *observe(entries, encoder), truth_of(entries), encoder)


def read(place: Path) -> tuple[dict[Path, list[Entry]], list[Path]]:
    """The traces in a file or folder that can be scored, in name order; and those that cannot."""
    files = sorted(place.rglob("*.jsonl")) if place.is_dir() else [place]
    # Hidden files are a file manager's or an editor's, such as macOS's `._name.jsonl`.
    files = [file for file in files if file == place or not file.name.startswith(".")]
    if not files:
        raise TabkinError(f"{place} holds no traces (files that end in .jsonl).")
    found = {file: trace_format.read(file) for file in files}
    usable = {file: lines for file, lines in found.items() if len(truth_of(lines).keys) > 1}
    if not usable:
        raise TabkinError(f'Nothing to score in {place}: a trace needs a "task" on two pages.')
    return usable, [file for file in files if file not in usable]


def suite_of(file: Path, place: Path) -> str:
    """The folder within `place` that holds the file, or else the name of `place`."""
    folders = file.relative_to(place).parts[:-1]
    return "/".join(folders) or place.resolve().name.removesuffix(".jsonl")


def suites(traces: Sequence[Trace]) -> dict[str, list[Trace]]:
    found: dict[str, list[Trace]] = {}
    for trace in traces:
        found.setdefault(trace.suite, []).append(trace)
    return found


def _exact(url: str, title: str) -> str:
    return url or title
