"""Made-up web sites, all served by one loopback server."""

import html
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from tests.support.browsing import TOPICS

# Bread and Lisbon share a site. The Postgres pages have nothing in common but their text.
_PLACES = {
    "bread": [(f"http://answers.test/q/{number}", None) for number in (4411, 9027, 1358)],
    "lisbon": [(f"http://answers.test/q/{number}", None) for number in (7730, 2846, 6195)],
    "postgres": [
        ("http://notes.test/n/81", "Untitled note"),
        ("http://forum.test/t/5530", "Thread 5530"),
        ("http://blog.test/2026/11", "November"),
    ],
}
BREAD, LISBON, POSTGRES = ([url for url, _ in places] for places in _PLACES.values())


def document(title, body):
    head = f'<meta charset="utf-8"><title>{html.escape(title)}</title>' if title else ""
    return f"<!doctype html><html><head>{head}</head><body>{body}</body></html>"


class Sites:
    """Any name under `.test` leads here. `requests` lists the addresses that were asked for."""

    def __init__(self):
        self.pages, self.requests = {}, []
        for topic, places in _PLACES.items():
            for (url, vague), (title, text) in zip(places, TOPICS[topic], strict=True):
                self.add(url, vague or title, f"<article><p>{html.escape(text)}</p></article>")
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.sites = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def add(self, url, title, body=""):
        self.pages[_key(url)] = document(title, body).encode()
        return url

    def close(self):
        self._server.shutdown()
        self._server.server_close()


def _key(url):
    parts = urlsplit(url)
    return parts.hostname, parts.path


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        # Firefox takes this server for a proxy, and so sends whole addresses.
        url = self.path if "://" in self.path else f"http://{self.headers['Host']}{self.path}"
        self.server.sites.requests.append(url)
        page = self.server.sites.pages.get(_key(url))
        self.send_response(200 if page else 404)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(page or b"")

    def log_message(self, *_):
        pass
