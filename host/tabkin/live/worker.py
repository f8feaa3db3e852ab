"""A thread that works through a queue, and sleeps without a timer when it is empty."""

import os
import queue
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from tabkin.live import logs
from tabkin.live.port import Port
from tabkin.store.database import ReplacedError

Item = TypeVar("Item")


class Worker(Generic[Item]):
    """`handle` gets all that has gathered, so that a burst costs one round of work."""

    def __init__(self, name: str, handle: Callable[[list[Item]], None], most: int = 1) -> None:
        self._queue: queue.SimpleQueue[Item] = queue.SimpleQueue()
        self._handle, self._most = handle, most
        threading.Thread(target=self._run, name=name, daemon=True).start()

    def put(self, item: Item) -> None:
        self._queue.put(item)

    def _run(self) -> None:
        while True:
            try:
                self._handle(self._gather())
            except Exception as error:
                logs.explain(error)

    def _gather(self) -> list[Item]:
        items = [self._queue.get()]
        while len(items) < self._most and not self._queue.empty():
            items.append(self._queue.get())
        return items


@contextmanager
def answering(port: Port, requests: list[int]) -> Iterator[None]:
    """Answers the requests with the error, if there is one."""
    try:
        yield
    except Exception as error:
        explained = logs.explain(error)
        for request in requests:
            port.fail(request, explained)
        if isinstance(error, ReplacedError):
            os._exit(0)  # The extension reconnects, to a host that opens the restored store.
