"""Reads what can be read of a damaged store, for the games that no backup holds."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from freecell.storage import schema
from freecell.storage.database import connect, in_memory, size_of

_PAGE = 4096
_ERRORS = sqlite3.Error, UnicodeDecodeError, MemoryError
_HOP_GROWTH = 1.01  # A hop overshoots a bad stretch by at most a hundredth of its length.


def salvage(path: Path) -> sqlite3.Connection:
    """A store in memory. The format may be unreadable too, so the best of all guesses wins."""
    data = path.read_bytes() if size_of(path) else b""
    guesses = (
        _read_as(version, path, data, mend)
        for version in range(1, len(schema.MIGRATIONS) + 1)
        for mend in (True, False)
    )
    sizes = "SELECT count(*), (SELECT count(*) FROM settings) FROM games"
    return max(guesses, key=lambda db: db.execute(sizes).fetchone())


def _read_as(version: int, path: Path, data: bytes, mend: bool) -> sqlite3.Connection:
    db = in_memory(None, version)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        copy = Path(folder, path.name)
        if mend:  # SQLite gives up on a file without its first page, but ours all begin alike.
            with closing(connect(copy)) as blank:
                db.backup(blank)
            page = copy.read_bytes()[:_PAGE]
            data = page[:28] + bytes(4) + page[32:] + data[_PAGE:]  # With no count of pages.
        copy.write_bytes(data)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-wal", f"{copy}-wal")
        with closing(connect(copy)) as source:
            source.execute("PRAGMA writable_schema = ON")  # Lets it read a file that is cut short.
            for table in "games", "settings":
                names = [name for name, *_ in db.execute(f"SELECT * FROM {table}").description]
                insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(names))})"
                db.executemany(insert, _readable_rows(source, table, ", ".join(names)))
    schema.migrate(db)
    return db


def _readable_rows(db: sqlite3.Connection, table: str, columns: str) -> Iterator[list[Any]]:
    """Walks a table row by row, and crosses each bad stretch in growing hops."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    try:
        db.execute(query, (None,))
    except _ERRORS:
        return  # Not even the table's description is left.
    rowid, hop = 0, 1.0
    while rowid < 2**32:
        try:
            found = db.execute(query, (rowid,)).fetchone()
        except _ERRORS:
            rowid, hop = rowid + int(hop), hop * _HOP_GROWTH
            continue
        if not found:
            return
        last, *values = found
        rowid, hop = max(rowid, last) + 1, 1.0
        yield values
