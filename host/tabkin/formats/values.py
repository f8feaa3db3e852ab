"""JSON and times, as the programs that write them vary."""

import json
import math
import re
from datetime import datetime
from typing import Any, TypeVar

import msgspec

from tabkin.formats.source import Unreadable, quoted

T = TypeVar("T")
# JavaScript can cut a title in the middle of an emoji, and half of one cannot be stored.
HALF_EMOJI = re.compile(r"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f]\w\w", re.IGNORECASE)
# The year 5138 in seconds, and 1973 in milliseconds.
LATEST = 1e11


class Shape(msgspec.Struct, rename=lambda name: name.replace("_", "")):
    """What a format expects of an object whose keys `load` has folded."""


def load(text: str, line: int | None = None) -> Any:
    """Keys come folded to lower case, and a null or NaN counts as an absent key."""
    text = HALF_EMOJI.sub(lambda found: found[1] or "\ufffd", text) if "\\u" in text else text
    try:
        return DECODER.decode(text)
    except json.JSONDecodeError as error:
        rest = text[error.pos : error.pos + 100].strip().partition("\n")[0]
        cause = f"{error.msg.removesuffix(' at')} at {quoted(rest)}" if rest else "it is cut short"
        raise Unreadable(f"this is not valid JSON: {cause}", line or error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise Unreadable("the JSON is nested too deeply or has a huge number", line) from error


def convert(value: Any, shape: type[T], line: int | None = None) -> T:
    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, OverflowError, UnicodeError) as error:
        raise Unreadable(f"a value has the wrong type ({error})", line) from error


def dump(value: Any, indent: int = 0) -> str:
    compact = msgspec.json.encode(value)
    return msgspec.json.format(compact, indent=indent).decode() + "\n"


def seconds(value: float | str | None, line: int | None = None) -> float | None:
    """Unix seconds, from those, milliseconds, microseconds or ISO 8601."""
    if value is None or value == "":
        return None
    try:
        time = _number(value.strip()) if isinstance(value, str) else value
    except (ValueError, OverflowError, OSError):
        time = math.nan
    for candidate in (time, time / 1e3, time / 1e6):
        if 0 <= candidate < LATEST:
            return candidate
    reason = "is not a time; write Unix seconds or ISO 8601, as in 2024-03-01T09:30:00Z"
    raise Unreadable(f"{quoted(str(value))} {reason}", line)


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return datetime.fromisoformat(text.upper()).timestamp()


def _folded(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key.strip().lower(): v for key, v in pairs if v is not None and v == v}


DECODER = json.JSONDecoder(object_pairs_hook=_folded, strict=False)
