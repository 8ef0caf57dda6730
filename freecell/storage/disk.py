"""The store's file, as the one thread that writes to it sees it."""

import os
import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path

from freecell.storage import connections, merge, schema
from freecell.storage.faults import SET_ASIDE, Notices
from freecell.storage.rows import Row
from freecell.storage.snapshot import Snapshot


class Disk:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._path = path
        self._notices = notices
        self._db: sqlite3.Connection | None = None
        self._opened: int | None = None
        # All that this window has written, for when the file is lost or cannot be read.
        self.games: dict[str, Row] = {}
        self.settings: dict[str, str] = {}

    def write(self, snapshots: Sequence[Snapshot], settings: Mapping[str, str]) -> None:
        """Writes everything or, if it raises, nothing."""
        rows = [snapshot.row() for snapshot in snapshots]
        bases = [snapshot.live.trail.base for snapshot in snapshots]
        written = self._commit(rows, bases, settings)
        if self._has_moved():  # In the midst of that, so it went to the old file.
            written = self._commit(rows, bases, settings)
        self.settings.update(settings)
        for snapshot, row in zip(snapshots, written, strict=True):
            if row:
                snapshot.live.key, snapshot.live.trail.base = row.key, row
                self.games.pop(row.key, None)
                self.games[row.key] = row

    def repair(self) -> None:
        """Replaces the file if it is damaged, unless another window has just done so."""
        from freecell.storage import repair

        if os.name == "nt":  # Elsewhere it stays open, since closing would write to the file.
            self.close()
        with connections.sole_charge(self._path.parent):
            if repair.is_damaged(self._path):
                self._notices.post(SET_ASIDE, path=repair.replace_damaged(self._path))
        self.close()

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _commit(
        self, rows: list[Row], bases: list[Row | None], settings: Mapping[str, str]
    ) -> list[Row | None]:
        if self._has_moved():
            self.close()
        with self._db or self._open() as db:
            db.execute("BEGIN IMMEDIATE")
            schema.format_of(db)  # A newer release may have migrated it meanwhile.
            db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", settings.items())
            return [merge.write_game(db, *pair) for pair in zip(rows, bases, strict=True)]

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with connections.sole_charge(self._path.parent):
            self._db = db = connections.open_to_write(self._path)
            self._opened = self._identity()
        if self.games or self.settings:
            with db:
                db.execute("BEGIN IMMEDIATE")
                for row in self.games.values():
                    merge.reinstate(db, row)
                query = "INSERT OR IGNORE INTO settings VALUES (?, ?)"
                db.executemany(query, self.settings.items())
        return db

    def _has_moved(self) -> bool:
        """Whether the open file has been deleted, or set aside by another window."""
        return self._identity() != self._opened

    def _identity(self) -> int | None:
        try:
            return self._path.stat().st_ino
        except FileNotFoundError:
            return None
