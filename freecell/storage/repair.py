"""Sets a damaged store aside, and starts a new one with all that can still be read."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from freecell.storage import connections, schema
from freecell.storage.faults import Fault, StoreError, diagnose
from freecell.storage.rows import COLUMNS

_TABLES = {"games": COLUMNS, "settings": "name, value"}
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, StoreError)
_SHORT_HOPS = 200  # More than a page has rows.


def is_damaged(path: Path) -> bool:
    """A thorough look, so that a sound store is never set aside on suspicion."""
    try:
        with closing(connections.open_to_read(path, connections.WRITE_PATIENCE)) as db:
            for table, columns in _TABLES.items():
                db.execute(f"SELECT {columns} FROM {table} LIMIT 0")
            return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok")
    except _UNREADABLE as error:
        if diagnose(error, path.parent) is Fault.DAMAGED:
            return True
        raise


def replace_damaged(path: Path) -> Path:
    """Returns the damaged file's new name. Nothing moves until its successor is complete."""
    successor = path.with_suffix(".new")
    successor.unlink(missing_ok=True)
    with closing(connections.connect(successor)) as db:
        schema.migrate(db)
        with db:
            db.execute("BEGIN")
            _salvage(path, db)
    aside = _unused_name(path)
    try:
        path.rename(aside)
    except OSError as error:  # Windows will not move a file that another window has open.
        raise StoreError(Fault.DAMAGED) from error
    for ending in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    successor.rename(path)
    return aside


def _unused_name(path: Path) -> Path:
    day = time.strftime("%Y-%m-%d")
    names = (path.with_stem(f"damaged-{day}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _salvage(path: Path, target: sqlite3.Connection) -> None:
    if not connections.size_of(path):
        return
    with closing(connections.connect(path, "mode=ro")) as source:
        source.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a file that is cut short.
        for table, columns in _TABLES.items():
            places = ", ".join("?" for _ in columns.split(","))
            insert = f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({places})"
            target.executemany(insert, _readable_rows(source, table, columns))


def _readable_rows(db: sqlite3.Connection, table: str, columns: str) -> Iterator[list[Any]]:
    """Walks a table row by row, and hops over each bad stretch, ever further."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    rowid = misses = 0
    while rowid < 2**63:
        try:
            found = db.execute(query, (rowid,)).fetchone()
        except _UNREADABLE:
            misses += 1
            rowid += 1 + misses // _SHORT_HOPS * misses // _SHORT_HOPS + (misses > 5000) * rowid
            continue
        if found is None:
            return
        rowid, misses = max(rowid, found[0]) + 1, 0
        yield found[1:]
