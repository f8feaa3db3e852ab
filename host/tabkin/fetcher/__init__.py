"""Fetches the text of pages that the browser cannot supply."""

import re
import time
from urllib.parse import urljoin

import requests
from trafilatura.utils import decode_file
from urllib3.exceptions import HTTPError

from tabkin.extraction import MAX_HTML, extract
from tabkin.fetcher import guards, transport, walls
from tabkin.fetcher.pace import Pace
from tabkin_mining.keys import site_of

MAX_REDIRECTS = 5
SECONDS_FOR_A_PAGE = 15.0
SLOW_DOWN = (429, 503)
MARKUP = re.compile(rb"(\xef\xbb\xbf)?\s*<")
HTML = ("text/html", "application/xhtml+xml")


class Fetcher:
    """Safe to share between threads, which then share each site's rate."""

    def __init__(self, guard: transport.Guard = guards.is_public) -> None:
        self._guard = guard
        self._pace = Pace()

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
            deadline += self._pace.wait(site)
            try:
                with transport.send(request, self._guard, deadline) as response:
                    if response.status_code in SLOW_DOWN:
                        self._pace.rest(site)
                    if not response.is_redirect:
                        return None if walls.is_sent_home(asked, url) else _body(response)
            except transport.Unreachable:
                self._pace.rest(site)
                return None
            url = urljoin(url, response.headers["Location"])
        return None


def _body(response: requests.Response) -> str | None:
    kind = response.headers.get("Content-Type", "").lower()
    if response.status_code != 200 or not kind.startswith(HTML):
        return None
    data = response.raw.read(MAX_HTML, decode_content=True)
    # Anything else could be an archive, which trafilatura would unpack.
    return decode_file(data[: data.rfind(b">") + 1]) if MARKUP.match(data) else None
