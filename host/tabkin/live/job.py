"""One piece of slow work, as a process. It reads a request and writes lines of JSON."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from tabkin.live import logs, messages, queries
from tabkin.live.port import take_standard_streams
from tabkin.store import Store, forgetting, upkeep
from tabkin_mining.records import Entry


def _answer(
    store: Store, request: messages.AnyRequest, progress: Callable[[int, int], None]
) -> Any:
    match request:
        case messages.Export():
            return queries.export(store, request)
        case messages.Import():
            from tabkin.importing import import_bytes

            return import_bytes(store, request.name, request.data, progress)
        case messages.History():
            from tabkin.importing import import_visits

            entries = [Entry(v.url, v.title, v.time, opener=v.opener or "") for v in request.visits]
            return import_visits(store, entries, progress)
        case messages.Forget():
            return _forget(store, request)
    raise NotImplementedError


def _forget(store: Store, request: messages.Forget) -> forgetting.Forgotten:
    period = request.start, request.end
    wish = forgetting.Wish(request.url, request.site, request.task, *period, request.all)
    with store.write(durable=True):
        forgotten = forgetting.forget(store, wish)
    upkeep.scrub(store)
    return forgotten


def _run(job: str, store: Store, request: bytes, progress: Callable[[int, int], None]) -> Any:
    if job == "upkeep":
        upkeep.run(store)
    elif job == "learn":
        from tabkin.store import learning

        learning.refit(store)
    else:
        return _answer(store, messages.request(request, messages.PROTOCOL), progress)
    return None


def _give_way() -> None:
    if sys.platform != "win32":
        os.nice(19)
    if sys.platform == "linux":
        # However low our priority, a thread that wakes on a busy core waits some milliseconds.
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, cores[1:] or cores)


def main(job: str, folder: str) -> None:
    source, sink = take_standard_streams()
    logs.silence_libraries()
    _give_way()

    def write(**fields: Any) -> None:
        sink.write(msgspec.json.encode(fields) + b"\n")
        sink.flush()

    request = source.read()
    try:
        with Store(Path(folder)).guarded() as store:
            write(
                result=_run(job, store, request, lambda done, total: write(done=done, total=total))
            )
    except Exception as error:
        explained = logs.explain(error)
        write(error=(str(explained), explained.code))


if __name__ == "__main__":
    main(*sys.argv[1:])
