"""The host's first thread: it reads requests, and answers what needs no store."""

from typing import TYPE_CHECKING

from tabkin import __version__
from tabkin.errors import TabkinError
from tabkin.live import logs, messages
from tabkin.live.port import Port

if TYPE_CHECKING:
    from tabkin.live.desk import Desk


class Server:
    def __init__(self, port: Port) -> None:
        self._port = port
        self._desk: Desk | None = None

    def run(self) -> None:
        for frame in self._port.frames():
            self._serve(frame)
            del frame  # It can be large, and the next may be hours away.
        if self._desk:
            self._desk.finish()

    def _serve(self, frame: bytes) -> None:
        number = None
        try:
            envelope = messages.envelope(frame)
            number = envelope.id
            self._route(messages.request(frame, envelope.v))
        except Exception as error:
            self._port.fail(number, logs.explain(error))

    def _route(self, request: messages.AnyRequest) -> None:
        if isinstance(request, messages.Hello):
            self._port.reply(request.id, {"version": __version__})
            return
        if self._desk is None:
            if not isinstance(request, messages.Open):
                raise TabkinError("Send `open` first.", "not_open")
            # Imported this late so that `hello` is answered before the libraries load.
            from tabkin.live.desk import Desk

            self._desk = Desk(self._port)
        self._desk.take(request)
