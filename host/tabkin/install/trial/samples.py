"""The sample pages, served on loopback."""

import threading
import tomllib
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

SOURCE = Path(__file__).with_suffix(".toml")
PAGES: list[dict[str, str]] = tomllib.loads(SOURCE.read_text("utf-8"))["page"]
ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">
<rect width="16" height="16" rx="4" fill="hsl({hue} 55% 42%)"/>
<text x="8" y="12" text-anchor="middle" fill="white"
  style="font: bold 11px sans-serif">{letter}</text>
</svg>"""
DOCUMENT = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>{title}</title>
<link rel="icon" href="data:image/svg+xml,{icon}">
<style>
  body {{ max-width: 38rem; margin: 3rem auto; padding: 0 1rem; font: 18px/1.6 system-ui }}
  :root {{ color-scheme: light dark }}
</style>
<article><h1>{title}</h1>{paragraphs}</article></html>
"""


def addresses(port: int) -> list[str]:
    # Browsers resolve every name under .localhost to loopback by themselves.
    return [f"http://{page['site']}.localhost:{port}{page['path']}" for page in PAGES]


@contextmanager
def serve() -> Iterator[int]:
    """Yields the port. As a browser's proxy it refuses everything, which keeps that offline."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def _document(page: dict[str, str]) -> str:
    icon = ICON.format(hue=zlib.crc32(page["site"].encode()) % 360, letter=page["site"][0].upper())
    paragraphs = "".join(f"<p>{escape(line)}</p>" for line in page["text"].splitlines())
    return DOCUMENT.format(title=escape(page["title"]), icon=quote(icon), paragraphs=paragraphs)


class Handler(BaseHTTPRequestHandler):
    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        page = next((page for page in PAGES if page["path"] == self.path), None)
        if not page:
            self.send_error(HTTPStatus.NOT_FOUND, explain="`tabkin try --online` reaches the web")
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(_document(page).encode())

    def log_message(self, format: str, *args: object) -> None:
        pass
