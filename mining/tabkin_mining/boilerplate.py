"""Splits titles into what the page is about and what its site adds to every title."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from tabkin_mining.keys import plain_title
from tabkin_mining.working_set import WorkingSet

SEPARATOR = re.compile(r"\s+(?:[-–—|·•»/]|::)\s+|\s*[｜|]\s*")
TITLE_CHARS = 200


class Title(NamedTuple):
    subject: str
    ends: tuple[str, ...]


def titles(ws: WorkingSet) -> list[Title]:
    """`ends` are the first and last pieces, where sites put their names."""
    split = [_pieces(page.title) for page in ws.pages]
    last = Counter(pieces[-1] for pieces in split)
    return [
        Title(
            " ".join(pieces[:-1] if len(pieces) > 1 and last[pieces[-1]] > 1 else pieces),
            (pieces[0], pieces[-1]),
        )
        for pieces in split
    ]


@lru_cache(maxsize=4096)
def _pieces(title: str) -> list[str]:
    return SEPARATOR.split(plain_title(title[:TITLE_CHARS]).lower())
