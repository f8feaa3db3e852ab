"""One request, to a permitted address, that ends on time."""

import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

import requests
from requests.adapters import HTTPAdapter
from urllib3 import HTTPConnectionPool, HTTPSConnectionPool
from urllib3.connection import HTTPConnection, HTTPSConnection

from tabkin import __version__

Guard = Callable[[str], bool]
CONNECT_SECONDS = 4.0
HEADERS = {
    "User-Agent": f"Tabkin/{__version__}",
    "Accept": "text/html, application/xhtml+xml",
    "Accept-Encoding": "gzip",
}


class Unreachable(Exception):
    """The site is not public or not there, so its other pages need not be tried."""


def prepare(url: str) -> requests.PreparedRequest:
    return requests.Request("GET", url, headers=HEADERS).prepare()


@contextmanager
def send(
    request: requests.PreparedRequest, guard: Guard, deadline: float
) -> Iterator[requests.Response]:
    """The response, with its body unread. `deadline` is on the monotonic clock."""
    with ExitStack() as stack:

        def connect(connection: HTTPConnection) -> socket.socket:
            connected = _connect(connection.host, connection.port, guard, deadline)
            stack.enter_context(_cut_off(connected, deadline))
            return connected

        # An adapter without a session knows no cookies, .netrc or proxies, and follows no redirect.
        adapter = stack.enter_context(closing(HTTPAdapter()))
        adapter.poolmanager.pool_classes_by_scheme = {
            "http": _pool(HTTPConnectionPool, HTTPConnection, connect),
            "https": _pool(HTTPSConnectionPool, HTTPSConnection, connect),
        }
        yield stack.enter_context(adapter.send(request, stream=True, timeout=_left(deadline)))
        _left(deadline)  # A body that was cut off can look complete.


def _pool(pool: type, connection: type, connect: Callable[[HTTPConnection], socket.socket]) -> type:
    guarded = type(connection.__name__, (connection,), {"_new_conn": connect})
    return type(pool.__name__, (pool,), {"ConnectionCls": guarded})


def _connect(host: str, port: int, guard: Guard, deadline: float) -> socket.socket:
    """Resolves the name once and connects to the very address that the guard saw."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    except socket.gaierror as error:
        raise Unreachable from error
    candidates = [str(address[0]) for *_, address in found]
    for address in candidates if all(map(guard, candidates)) else ():
        with suppress(OSError):
            return socket.create_connection((address, port), min(CONNECT_SECONDS, _left(deadline)))
    raise Unreachable


@contextmanager
def _cut_off(connected: socket.socket, deadline: float) -> Iterator[None]:
    """A timeout holds for each read, so alone it would let a server drip bytes for ever."""

    def hang_up() -> None:
        with suppress(OSError):
            handle.shutdown(socket.SHUT_RDWR)

    with connected.dup() as handle:  # TLS takes the original over.
        timer = threading.Timer(deadline - time.monotonic(), hang_up)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


def _left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return left
