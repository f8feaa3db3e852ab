"""The requests and events of docs/protocol.md, and their validation."""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from tabkin.errors import TabkinError

PROTOCOL = 1
MAX_ITEMS = 20_000
MAX_HISTORY = 500_000

Number = Annotated[int, Meta(ge=-(2**53), le=2**53)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Time = Annotated[float, Meta(ge=0, le=1e11)]
Name = Annotated[str, Meta(pattern=r"^[\w-]{1,64}\Z")]
Color = Literal["blue", "green", "purple", "orange", "cyan", "pink", "yellow", "red", "grey"]
Items = Meta(max_length=MAX_ITEMS)
Urls = Annotated[list[str], Items]


def _snake(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")


class Event(Struct, tag_field="kind", tag=_snake, kw_only=True):
    seq: Number
    time: Time


class Visit(Event):
    url: str
    title: str = ""
    tab: Number | None = None
    window: Number | None = None
    opener: str | None = None


class Beat(Event): ...


class Away(Event): ...


class Move(Event):
    urls: Urls
    task: Name | None
    name: str | None = None
    color: Color | None = None


class Together(Event):
    urls: Urls
    name: str | None = None


class Merge(Event):
    task: Name
    into: Name


class Edit(Event):
    task: Name
    name: str | None = None
    color: Color | None = None
    kept: bool | None = None
    grouped: bool | None = None


class HistoryRemoved(Event):
    urls: list[str] = []
    all: bool = False


class Invalid(Struct):
    """An event that failed validation. It is refused alone, so that it cannot block the outbox."""

    seq: Number
    message: str = ""


AnyEvent: TypeAlias = Visit | Beat | Away | Move | Together | Merge | Edit | HistoryRemoved
Batch: TypeAlias = list[AnyEvent | Invalid]


class Tab(Struct, rename="camel"):
    tab: Number
    url: str
    title: str = ""
    window: Number = 0
    index: Number = 0
    opener: str | None = None
    last_access: Time | None = None
    asleep: bool = False
    history: list[Time] = []


class Link(Struct):
    url: str
    title: str = ""
    time: Time = 0
    opener: str | None = None
    container: str | None = None


class Request(Struct, tag_field="type", tag=_snake, rename="camel", kw_only=True):
    id: Number


class Hello(Request): ...


class Open(Request):
    profile: Name | None = None
    browser: str = ""
    history: Annotated[list[Link], Items] = []


class Settings(Request):
    changes: dict[str, Any] = {}


class Events(Request):
    stream: Name
    events: Annotated[list[msgspec.Raw], Items]


class Tabs(Request):
    reset: bool = False
    open: Annotated[list[Tab], Items] = []
    closed: Annotated[list[Number], Items] = []


class Page(Request):
    url: str
    html: str
    title: str = ""


class Regroup(Request): ...


class Tasks(Request):
    ids: Annotated[list[Name], Items] | None = None
    put_away: bool | None = None
    limit: Count = 100
    offset: Count = 0


class Pages(Request):
    task: Name
    limit: Count = 200
    offset: Count = 0


class Search(Request):
    query: str
    limit: Count = 30


class Timeline(Request):
    start: Time
    end: Time


class TimeSpent(Request, tag="time"):
    start: Time
    end: Time


class Why(Request):
    url: str


class PutAway(Request):
    task: Name
    tabs: Annotated[list[Link], Meta(min_length=1, max_length=MAX_ITEMS)]


class Resume(Request):
    task: Name


class Forget(Request):
    url: str | None = None
    site: str | None = None
    task: Name | None = None
    start: Time | None = None
    end: Time | None = None
    all: bool = False


class Export(Request):
    format: Name
    task: Name | None = None
    scope: Literal["open", "all"] = "all"


class Import(Request):
    name: str
    data: bytes


class History(Request):
    visits: Annotated[list[Link], Meta(max_length=MAX_HISTORY)]


class Envelope(Struct):
    id: Number
    v: int


AnyRequest: TypeAlias = (
    Hello | Open | Settings | Events | Tabs | Page | Regroup | Tasks | Pages | Search | Timeline
    | TimeSpent | Why | PutAway | Resume | Forget | Export | Import | History
)  # fmt: skip

_MALFORMED = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_envelopes = msgspec.json.Decoder(Envelope)
_requests = msgspec.json.Decoder(AnyRequest)
_events = msgspec.json.Decoder(AnyEvent)
_numbered = msgspec.json.Decoder(Invalid)


def _decode(decoder: "msgspec.json.Decoder[Any]", data: bytes | msgspec.Raw) -> Any:
    try:
        return decoder.decode(data)
    except _MALFORMED as error:
        raise TabkinError(f"Invalid message: {str(error)[:200]}.") from error


def envelope(frame: bytes) -> Envelope:
    found: Envelope = _decode(_envelopes, frame)
    return found


def request(frame: bytes, version: int) -> AnyRequest:
    if version > PROTOCOL:
        message = "The extension is newer than its host. Update Tabkin, then run `tabkin install`."
        raise TabkinError(message, "update_host")
    if version < PROTOCOL:
        message = "The extension is older than its host. Update or reload the extension."
        raise TabkinError(message, "update_extension")
    found: AnyRequest = _decode(_requests, frame)
    return found


def event(raw: msgspec.Raw) -> AnyEvent | Invalid:
    try:
        found: AnyEvent = _decode(_events, raw)
    except TabkinError as error:
        return Invalid(_decode(_numbered, raw).seq, str(error))
    return found
