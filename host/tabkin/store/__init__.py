"""One SQLite store for each browser profile."""

from tabkin.store.database import Store

__all__ = ["Store"]
