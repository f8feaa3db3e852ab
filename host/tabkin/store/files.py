"""A store's files: its backup, and what happens when it is damaged."""

import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from filelock import FileLock

STORE = "store.sqlite"
BACKUP = "backup.sqlite"
PARTIAL = "backup.partial"
NOTE = "note.txt"


class DamagedError(sqlite3.DatabaseError):
    """Damage that a check found, where SQLite did not stumble on it."""


def lock(folder: Path) -> FileLock:
    """Held while a store's files are made, copied or replaced."""
    return FileLock(folder / "lock", is_singleton=True)


def is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamagedError) or code in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )


def check(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamagedError


def _is_sound(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file)) as connection:
            check(connection)
            return bool(connection.execute("PRAGMA user_version").fetchone()[0])
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        return False


def back_up(connection: sqlite3.Connection, folder: Path) -> None:
    """Replaces the backup, but only with a whole and sound copy."""
    partial = folder / PARTIAL
    with lock(folder):
        partial.unlink(missing_ok=True)
        try:
            connection.execute("VACUUM INTO ?", [str(partial)])
            if not _is_sound(partial):
                raise DamagedError
            partial.replace(folder / BACKUP)
        finally:
            partial.unlink(missing_ok=True)


def set_aside_copies(folder: Path) -> list[Path]:
    return sorted(folder.glob("damaged-*"))


def recover(folder: Path) -> None:
    """Sets the store aside, puts the backup in its place, and leaves a note that says so."""
    prefix = time.strftime("damaged-%Y-%m-%d-")
    aside = Path(tempfile.mkdtemp(prefix=prefix, dir=folder))
    # The log goes first: left behind, it would be replayed into the restored store.
    for name in (f"{STORE}-wal", f"{STORE}-shm", STORE):
        if (folder / name).exists():
            (folder / name).rename(aside / name)
    outcome = "There was no backup, so Tabkin has started afresh."
    if (backup := folder / BACKUP).exists() and not _is_sound(backup):
        backup.rename(aside / BACKUP)
    if backup.exists():
        made = time.strftime("%Y-%m-%d %H:%M", time.localtime(backup.stat().st_mtime))
        outcome = f"The backup of {made} was restored."
        shutil.copyfile(backup, folder / PARTIAL)
        (folder / PARTIAL).replace(folder / STORE)
    note = f"Tabkin's store was damaged, and has been set aside in {aside}. {outcome}"
    (folder / NOTE).write_text(note, encoding="utf-8")


def take_notes(folder: Path) -> list[str]:
    """What the user has not yet been told."""
    try:
        text = (folder / NOTE).read_text(encoding="utf-8")
    except FileNotFoundError:
        return []
    (folder / NOTE).unlink(missing_ok=True)
    return [text]
