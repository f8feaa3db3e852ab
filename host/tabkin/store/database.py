"""Opening a store, and the transactions on it."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from sqlite_utils import Database

from tabkin.errors import TabkinError
from tabkin.settings import Settings
from tabkin.store import files
from tabkin.store.schema import VERSION, migrations

WAIT_FOR_WRITER = 60.0
# A larger store is checked with its daily backup instead, so that opening stays quick.
CHECK_AT_OPEN_BYTES = 16_000_000
MAX_LOG_BYTES = 8_000_000

# With `among(values)` as its parameter: a list of any length, past SQLite's limit on parameters.
AMONG = "IN (SELECT value FROM json_each(?))"


def among(values: Iterable[str | int]) -> str:
    return json.dumps(list(values))


class ReplacedError(TabkinError):
    """The store's file was replaced, so this connection is of no more use."""

    def __init__(self) -> None:
        message = "The store was damaged and has been set aside for its backup. Try again."
        super().__init__(message, "store")


class Store:
    """One connection, for one thread."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / files.STORE
        try:
            self._open(recovering=False)
        except sqlite3.Error as error:
            raise _unusable(error) from error

    def _open(self, *, recovering: bool) -> None:
        try:
            self._connect()
        except sqlite3.Error as error:
            if recovering or not files.is_damage(error):
                raise
            self._recover()
            self._open(recovering=True)

    def _connect(self) -> None:
        connection = sqlite3.connect(self.path, timeout=WAIT_FOR_WRITER)
        self._identity = self.path.stat().st_ino
        self._connection = connection
        self.db = Database(connection, execute_plugins=False)
        if self._version() < VERSION or self.db.journal_mode != "wal":
            with files.lock(self.folder):
                self._migrate()
        if self.path.stat().st_size < CHECK_AT_OPEN_BYTES:
            files.check(connection)
        for pragma in (
            "foreign_keys = ON",
            "secure_delete = ON",
            "synchronous = NORMAL",
            f"journal_size_limit = {MAX_LOG_BYTES}",
        ):
            connection.execute(f"PRAGMA {pragma}")

    def _version(self) -> int:
        version: int = self.value("PRAGMA user_version")
        if version > VERSION:
            self.close()
            raise TabkinError(
                f"{self.path} was written by a newer Tabkin (format {version}; this one reads "
                f"{VERSION}) and was left untouched. Update Tabkin.",
                "newer_store",
            )
        return version

    def _migrate(self) -> None:
        if self._version() == 0 and (self.folder / files.BACKUP).exists():
            raise files.DamagedError  # Emptied or gone, as it once had enough to back up.
        self.db.enable_wal()
        migrations.apply(self.db)

    def _recover(self) -> None:
        self.close()
        with files.lock(self.folder):
            if not self._replaced():
                files.recover(self.folder)

    def _replaced(self) -> bool:
        return not self.path.exists() or self.path.stat().st_ino != self._identity

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def guarded(self) -> Iterator["Store"]:
        """Turns SQLite's errors into messages, and restores the backup if they show damage."""
        try:
            yield self
        except sqlite3.Error as error:
            if not files.is_damage(error):
                raise _unusable(error) from error
            self._recover()
            raise ReplacedError from error

    @contextmanager
    def write(self, *, durable: bool = False) -> Iterator[None]:
        """A transaction. Any commit survives a crash; a durable one survives a power cut too."""
        if self._connection.in_transaction:
            yield
            return
        if self._replaced():
            raise ReplacedError
        self._connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        # Immediate, as a deferred one fails without waiting if another process writes first.
        self._connection.execute("BEGIN IMMEDIATE")
        with self._connection:
            yield

    def rows(self, sql: str, *parameters: Any) -> list[Any]:
        return self._connection.execute(sql, parameters).fetchall()

    def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def value(self, sql: str, *parameters: Any) -> Any:
        """The first column of the first row, or None."""
        return next(iter(self.column(sql, *parameters)), None)

    def run(self, sql: str, *parameters: Any) -> int:
        """Runs a statement, and counts the rows that it changed."""
        return self.db.execute(sql, parameters).rowcount

    def get(self, name: str, default: Any = None) -> Any:
        text = self.value("SELECT value FROM state WHERE name = ?", name)
        return default if text is None else json.loads(text)

    def put(self, name: str, value: Any) -> None:
        self.run("REPLACE INTO state VALUES (?, ?)", name, msgspec.json.encode(value).decode())

    @property
    def settings(self) -> Settings:
        return msgspec.convert(self.get("settings", {}), Settings)

    @property
    def revision(self) -> int:
        return int(self.get("revision", 0))

    def touch(self) -> None:
        """Marks a change that the live tracker did not make, so that it reloads."""
        with self.write():
            self.put("revision", self.revision + 1)


def _unusable(error: sqlite3.Error) -> TabkinError:
    return TabkinError(f"The store cannot be used: {error}.", "store")
