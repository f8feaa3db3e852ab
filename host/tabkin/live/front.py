"""Tells the extension which task is in front."""

import threading
from typing import TYPE_CHECKING

from tabkin.live.port import Port
from tabkin_mining.records import Current

if TYPE_CHECKING:
    from tabkin_mining.tracker import Tracker


class Front:
    """A switch is answered on the reading thread, ahead of the store and of the tracker."""

    def __init__(self, port: Port) -> None:
        self.tracker: Tracker | None = None
        self._port = port
        self._lock = threading.Lock()
        self._ahead = 0
        self._told: Current | None = None

    def glance(self, key: str, time: float) -> None:
        current = self.tracker.peek(key, time) if self.tracker else None
        with self._lock:
            self._ahead += 1
            self._told = None
            if current:
                self._tell(current)

    def caught_up(self, glances: int, current: Current | None) -> None:
        """The tracker's own word, which is stale while it has later switches yet to see."""
        with self._lock:
            self._ahead -= glances
            if current and not self._ahead and (not self._told or self._told.task != current.task):
                self._tell(current)

    def _tell(self, current: Current) -> None:
        self._told = current
        self._port.notify("current", task=current.task, confidence=round(current.confidence, 3))
