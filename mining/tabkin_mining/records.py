"""The values that go into the mining and come out of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Matrix: TypeAlias = "NDArray[np.float32]"


class Encoder(Protocol):
    def encode(self, texts: Sequence[str]) -> Matrix:
        """One unit-length row for each text."""
        ...

    def __hash__(self) -> int: ...


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of a trace. Absent text fields are empty; `task` is a label."""

    url: str = ""
    title: str = ""
    time: float | None = None
    dwell: float | None = None
    text: str = ""
    opener: str = ""
    tab: str = ""
    window: str = ""
    app: str = ""
    task: str | None = None


@dataclass(frozen=True, slots=True, eq=False, weakref_slot=True)
class Page:
    """All that is kept of a page. `read` says whether its text went into `terms` and `vector`."""

    key: str
    url: str
    title: str
    site: str
    terms: Mapping[str, float]
    vector: "Matrix | None"
    read: bool = False


@dataclass(frozen=True, slots=True)
class Visit:
    """A page coming to the front. `page` and `opener` are page keys."""

    page: str
    time: float | None = None
    dwell: float | None = None
    opener: str = ""
    tab: str = ""
    window: str = ""


@dataclass(frozen=True, slots=True)
class Current:
    """The task in front."""

    task: str | None
    confidence: float
