"""Frames in and out of the native port."""

import os
import struct
import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, BinaryIO

import msgspec

from tabkin.errors import TabkinError

LENGTH = struct.Struct("=I")
MAX_IN = 64 * 2**20
MAX_OUT = 2**20
# Inside a part a character takes at most four bytes.
PART_CHARS = MAX_OUT // 4 - 16


def take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Moves the port off the standard streams, where a library or a child could write into it."""
    source, sink = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return source, sink


class Port:
    """Any thread may send; one thread reads."""

    def __init__(self, source: BinaryIO, sink: BinaryIO) -> None:
        self._source, self._sink = source, sink
        self._sending = threading.Lock()

    def frames(self) -> Iterator[bytes]:
        """Until the input ends, or a length shows that the frames can no longer be told apart."""
        while len(header := self._source.read(LENGTH.size)) == LENGTH.size:
            (length,) = LENGTH.unpack(header)
            if length > MAX_IN:
                limit = f"A message may hold {MAX_IN // 2**20} MiB at most."
                self.fail(None, TabkinError(limit, "too_large"))
                return
            if len(frame := self._source.read(length)) < length:
                return
            yield frame

    def reply(self, request: int, result: Any) -> None:
        self._send({"id": request, "result": result})

    def fail(self, request: int | None, error: TabkinError) -> None:
        self._send({"id": request, "error": {"code": error.code, "message": str(error)}})

    def notify(self, kind: str, **fields: Any) -> None:
        self._send({"type": kind, **fields})

    def _send(self, message: dict[str, Any]) -> None:
        frames = list(_split(msgspec.json.encode(message)))
        # Once the browser has gone, the reader meets the end of its input and stops the host.
        with self._sending, suppress(OSError):
            for frame in frames:
                self._sink.write(LENGTH.pack(len(frame)) + frame)
            self._sink.flush()


def _split(message: bytes) -> Iterator[bytes]:
    if len(message) <= MAX_OUT:
        yield message
        return
    text = message.decode()
    for start in range(0, len(text), PART_CHARS):
        end = start + PART_CHARS
        yield msgspec.json.encode({"part": text[start:end], "more": end < len(text)})
