"""Requests that only read the store."""

from typing import Any

from tabkin.errors import TabkinError
from tabkin.live import messages
from tabkin.store import Store, pages, reports

MAX_TIMELINE_DAYS = 32


def answer(store: Store, request: messages.AnyRequest) -> Any:
    match request:
        case messages.Tasks(ids=list() as ids):
            found = reports.describe_tasks(store, ids)
            return {"tasks": found, "total": len(found)}
        case messages.Tasks():
            return reports.list_tasks(store, request.limit, request.offset, request.put_away)
        case messages.Pages():
            return reports.list_pages(store, request.task, request.limit, request.offset)
        case messages.Search():
            return reports.search(store, request.query, request.limit)
        case messages.Timeline():
            if request.end - request.start > MAX_TIMELINE_DAYS * 86_400:
                raise TabkinError(
                    f"A timeline spans {MAX_TIMELINE_DAYS} days at most.", "too_large"
                )
            return {"segments": reports.timeline(store, request.start, request.end)}
        case messages.TimeSpent():
            return {"days": reports.time_by_day(store, request.start, request.end)}
        case messages.Export():
            return export(store, request)
    raise NotImplementedError


def export(store: Store, request: messages.Export) -> Any:
    from tabkin import exporting

    if request.task:
        return exporting.export(store, request.format, [request.task])
    open_urls = pages.open_urls(store) if request.scope == "open" else None
    return exporting.export(store, request.format, open_urls=open_urls)
