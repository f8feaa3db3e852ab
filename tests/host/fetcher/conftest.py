import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tabkin.fetcher import pace


class Site(ThreadingHTTPServer):
    """A loopback server. A route is (status, headers, body), or a function of the handler."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.routes, self.requests, self.connections = {}, [], 0

    def verify_request(self, *_):
        self.connections += 1
        return True

    def url(self, path):
        return f"http://127.0.0.1:{self.server_port}{path}"

    def serve(self, path, body="", status=200, **headers):
        self.routes[path] = status, {"Content_Type": "text/html"} | headers, body
        return self.url(path)

    @property
    def paths(self):
        return [path for path, _ in self.requests]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, dict(self.headers)))
        route = self.server.routes.get(self.path, (404, {}, ""))
        with suppress(OSError):
            route(self) if callable(route) else self._answer(*route)

    def _answer(self, status, headers, body):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body.encode() if isinstance(body, str) else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(pace, "SECONDS_BETWEEN_REQUESTS", 0)
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
