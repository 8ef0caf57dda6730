"""Ways to open the store's file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from freecell.storage import schema
from freecell.storage.faults import Fault, StoreError, diagnose

FILE_NAME = "freecell.sqlite"
WRITE_PATIENCE = 2.0  # Seconds that a lock may last before saving counts as off.
READ_PATIENCE = 0.5  # Shorter, because the window waits for reads.


def connect(path: Path, options: str = "mode=rwc", patience: float = 0.0) -> sqlite3.Connection:
    # Quoted whole, because SQLite refuses the host in the usual URI of a network share.
    uri = f"file:{quote(os.fsencode(path), safe='')}?{options}"
    db = sqlite3.connect(uri, timeout=patience, isolation_level=None, uri=True)
    db.text_factory = lambda data: data.decode(errors="replace")  # One bad byte stops no query.
    return db


def in_memory() -> sqlite3.Connection:
    """An empty store."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    schema.migrate(db)
    return db


def log_of(path: Path) -> Path:
    """The write-ahead log, which holds the latest saves."""
    return path.with_name(path.name + "-wal")


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


def open_to_read(path: Path, patience: float) -> sqlite3.Connection:
    """Never creates or changes the store. An older format is migrated in memory."""
    if size_of(log_of(path)) and not size_of(path) and path.exists():
        raise StoreError(Fault.DAMAGED)  # SQLite would delete the log of an emptied file.
    if not size_of(path):
        return in_memory()
    # Even a reader makes files beside the store, unless told that nobody is writing. There may be
    # no way to make them; and beside a read-only store, they would stay read-only for ever.
    if os.access(path, os.W_OK) or size_of(log_of(path)):
        try:
            return _up_to_date(connect(path, "mode=ro", patience))
        except sqlite3.Error as error:
            cramped = diagnose(error, path.parent) in (Fault.READ_ONLY, Fault.FULL)
            if not cramped or size_of(log_of(path)):
                raise
    return _up_to_date(connect(path, "immutable=1"))


def _up_to_date(db: sqlite3.Connection) -> sqlite3.Connection:
    try:
        if schema.is_current(db):
            return db
        copy = sqlite3.connect(":memory:", isolation_level=None)
        copy.text_factory = db.text_factory
        db.backup(copy)
        schema.migrate(copy)
    except BaseException:
        db.close()
        raise
    db.close()
    return copy


def open_to_write(path: Path) -> sqlite3.Connection:
    # Look first: even closing a writable connection can change a newer or damaged store.
    open_to_read(path, WRITE_PATIENCE).close()
    if path.exists() and not os.access(path, os.W_OK):
        raise StoreError(Fault.READ_ONLY)
    db = connect(path, patience=WRITE_PATIENCE)
    try:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        schema.migrate(db)
    except BaseException:
        db.close()
        raise
    return db


@contextmanager
def sole_charge(folder: Path) -> Iterator[None]:
    """Lets one window at a time create, migrate or replace the store.

    An empty database serves as the lock: it works everywhere, and dies with its process.
    """
    path = folder / "freecell.lock"
    if size_of(path):  # Whatever got into it would make SQLite refuse it.
        path.write_bytes(b"")
    with closing(connect(path, patience=WRITE_PATIENCE)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield
