"""Reads what can be read of a damaged store, and never writes to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from freecell.storage import connections, schema
from freecell.storage.faults import READ_ERRORS
from freecell.storage.rows import COLUMNS

TABLES = {"games": COLUMNS, "settings": "name, value"}

_HOP_GROWTH = 1.01  # A hop overshoots a bad stretch by at most a hundredth of its length.
_PAGE_COUNT = slice(28, 32)  # In SQLite's file header. Zero means "as long as the file is".


def salvage(damaged: Path, successor: Path) -> None:
    """Creates a store with the rows that can be read."""
    with closing(connections.connect(successor)) as target:
        schema.migrate(target)
        if not connections.size_of(damaged):
            return
        _copy_rows(damaged, target)
        if target.total_changes:
            return
        # SQLite gives up on a file whose first page is gone, but ours all begin alike.
        page_size = target.execute("PRAGMA page_size").fetchone()[0]
        first_page = bytearray(successor.read_bytes()[:page_size])
        first_page[_PAGE_COUNT] = bytes(4)
        patched = damaged.with_suffix(".patched")
        try:
            patched.write_bytes(first_page + damaged.read_bytes()[page_size:])
            _copy_rows(patched, target)
        finally:
            patched.unlink(missing_ok=True)


def _copy_rows(path: Path, target: sqlite3.Connection) -> None:
    with closing(connections.connect(path, "mode=ro")) as source, target:
        with suppress(*READ_ERRORS):
            source.execute("PRAGMA writable_schema = ON")  # Lets it read a file that is cut short.
        target.execute("BEGIN")
        for table, columns in TABLES.items():
            places = ", ".join("?" for _ in columns.split(","))
            insert = f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({places})"
            target.executemany(insert, _readable_rows(source, table, columns))


def _readable_rows(db: sqlite3.Connection, table: str, columns: str) -> Iterator[list[Any]]:
    """Walks a table row by row, and crosses each bad stretch in growing hops."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    rowid, hop = 0, 1.0
    while rowid < 2**63:
        try:
            found = db.execute(query, (rowid,)).fetchone()
        except READ_ERRORS:
            rowid, hop = rowid + int(hop), hop * _HOP_GROWTH
            continue
        if not found:
            return
        last, *values = found
        rowid, hop = max(rowid, last) + 1, 1.0
        yield values
