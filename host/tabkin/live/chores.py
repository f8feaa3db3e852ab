"""Starts slow work in child processes, where it holds up neither the interpreter nor memory."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import msgspec

from tabkin.errors import TabkinError
from tabkin.live import messages
from tabkin.live.port import Port
from tabkin.live.worker import Worker, answering
from tabkin.store import Store, upkeep

CORRECTIONS_TO_LEARN = 5
RETRY_SECONDS = 3600


class Chores:
    def __init__(self, port: Port, folder: Path, on_change: Callable[[], None]) -> None:
        self._port, self._folder, self._on_change = port, folder, on_change
        self._asked: Worker[messages.Request] = Worker("asked", self._run_asked)
        self._unasked: Worker[str] = Worker("unasked", self._run_unasked, most=1000)
        self._last_start: dict[str, tuple[object, float]] = {}

    def start(self, request: messages.Request) -> None:
        self._asked.put(request)

    def start_upkeep(self) -> None:
        self._unasked.put("upkeep")

    def start_due(self, store: Store) -> None:
        """Called after each request, which spares the host a timer."""
        if reason := upkeep.due(store):
            self._start_once("upkeep", reason)
        corrections = store.get("corrections", 0)
        if corrections >= store.get("learned", 0) + CORRECTIONS_TO_LEARN:
            self._start_once("learn", corrections)

    def _start_once(self, job: str, reason: object) -> None:
        """A job that fails stays due, and must not start again at every request."""
        earlier, when = self._last_start.get(job, (None, 0.0))
        if earlier != reason or time.monotonic() - when > RETRY_SECONDS:
            self._last_start[job] = reason, time.monotonic()
            self._unasked.put(job)

    def _run_asked(self, requests: list[messages.Request]) -> None:
        (request,) = requests
        with answering(self._port, [request.id]):
            self._port.reply(request.id, self._run("request", request))

    def _run_unasked(self, jobs: list[str]) -> None:
        for job in dict.fromkeys(jobs):
            self._run(job, None)

    def _run(self, job: str, request: messages.Request | None) -> object:
        with subprocess.Popen(
            [sys.executable, "-P", "-m", "tabkin.live.job", job, self._folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ) as child:
            assert child.stdin and child.stdout
            with child.stdin:
                child.stdin.write(msgspec.json.encode(request))
            last = {}
            for line in child.stdout:
                last = msgspec.json.decode(line)
                if "done" in last and request:
                    self._port.notify("progress", request=request.id, **last)
        self._on_change()
        if "result" not in last:
            raise TabkinError(*last.get("error", ("The work was cut short.", "internal")))
        return last["result"]
