"""How often a site is asked."""

import threading
import time

SECONDS_BETWEEN_REQUESTS = 1.0
SECONDS_OF_REST = 300.0


class Pace:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._due: dict[str, float] = {}

    def wait(self, site: str) -> float:
        """Returns the seconds waited for the site's turn; fails at once if the site is resting."""
        start = time.monotonic()
        with self._changed:
            while (left := self._due.get(site, 0) - (now := time.monotonic())) > 0:
                if left > 2 * SECONDS_BETWEEN_REQUESTS:
                    raise ConnectionRefusedError("The site is resting.")
                self._changed.wait(left)
            self._due = {other: due for other, due in self._due.items() if due > now}
            self._due[site] = now + SECONDS_BETWEEN_REQUESTS
        return now - start

    def rest(self, site: str) -> None:
        with self._changed:
            self._due[site] = time.monotonic() + SECONDS_OF_REST
            self._changed.notify_all()
