"""Fetches the text of pages that the browser cannot supply."""

import re
import threading
import time
from urllib.parse import urljoin

import requests
from trafilatura.utils import decode_file
from urllib3.exceptions import HTTPError

from tabkin.extraction import MAX_HTML, extract
from tabkin.fetcher import guards, transport, walls
from tabkin_mining.keys import site_of

MAX_REDIRECTS = 5
SECONDS_FOR_A_PAGE = 15.0
SECONDS_BETWEEN_REQUESTS = 1.0
SECONDS_AFTER_REFUSAL = 600.0
SLOW_DOWN = (429, 503)
MARKUP = re.compile(rb"(\xef\xbb\xbf)?\s*<")
HTML = ("text/html", "application/xhtml+xml")


class Fetcher:
    """Safe to share between threads, which then share each site's rate."""

    def __init__(self, guard: transport.Guard = guards.is_public) -> None:
        self._guard = guard
        self._lock = threading.Lock()
        self._turns: dict[str, float] = {}
        self._resting: dict[str, float] = {}

    def text(self, url: str) -> str | None:
        """The page's main text; None if it may not or cannot be had."""
        try:
            html = self._html(url)
        except (OSError, ValueError, HTTPError):
            return None
        text = html and extract(html)
        return text if html and text and not walls.is_wall(html, text) else None

    def _html(self, asked: str) -> str | None:
        url, deadline = asked, time.monotonic() + SECONDS_FOR_A_PAGE
        for _ in range(MAX_REDIRECTS + 1):
            request = transport.prepare(url)
            # Both spellings, as two parsers may read one address differently.
            if not (guards.is_harmless(url) and guards.is_harmless(request.url or "")):
                return None
            site = site_of(request.url or "")
            deadline += self._wait_for_turn(site)
            with transport.send(request, self._guard, deadline) as response:
                if response.status_code in SLOW_DOWN:
                    self._resting[site] = time.monotonic() + SECONDS_AFTER_REFUSAL
                if not response.is_redirect:
                    return None if walls.is_sent_home(asked, url) else _body(response)
                url = urljoin(url, response.headers["Location"])
        return None

    def _wait_for_turn(self, site: str) -> float:
        """Returns the seconds waited."""
        with self._lock:
            now = time.monotonic()
            if self._resting.get(site, now) > now:
                raise ConnectionRefusedError("The site has asked for a rest.")
            turn = max(now, self._turns.get(site, now))
            self._turns = {other: due for other, due in self._turns.items() if due > now}
            self._turns[site] = turn + SECONDS_BETWEEN_REQUESTS
        time.sleep(turn - now)
        return turn - now


def _body(response: requests.Response) -> str | None:
    kind = response.headers.get("Content-Type", "").lower()
    if response.status_code != 200 or not kind.startswith(HTML):
        return None
    data = response.raw.read(MAX_HTML, decode_content=True)
    # Anything else could be an archive, which trafilatura would unpack.
    return decode_file(data[: data.rfind(b">") + 1]) if MARKUP.match(data) else None
