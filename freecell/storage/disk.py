"""The store's file, as the one thread that writes to it sees it."""

import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from freecell.storage import schema
from freecell.storage.backup import Backup
from freecell.storage.database import connect, folder_lock, in_memory, is_sound, write_copy
from freecell.storage.faults import Fault, StoreError

Change = Callable[[sqlite3.Connection], None]


class Disk:
    """Opening checks the file, restores it if it is damaged, and migrates it."""

    def __init__(self, path: Path, post: Callable[..., None]) -> None:
        self._path, self._backup = path, Backup(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not os.access(path, os.W_OK):
            raise StoreError(Fault.READ_ONLY)
        with folder_lock(path.parent), ExitStack() as on_error:
            is_intact, self._is_backed_up = self._backup.compare_with_seal()
            if not (path.exists() or self._backup.exists()):
                with closing(in_memory(None)) as empty:
                    write_copy(empty, path)
            elif not (is_sound(path) if is_intact is None else is_intact):
                notice, aside = self._backup.restore(self._is_backed_up)
                post(notice, path=aside)
            self._db = db = on_error.enter_context(closing(connect(path)))
            self._is_backed_up &= schema.is_current(db)
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            self._backup.seal.unlink(missing_ok=True)
            schema.migrate(db)
            self._opened = path.stat()
            on_error.pop_all()

    def write(self, changes: Iterable[Change]) -> None:
        """All of them or, if it raises, none."""
        with self._db as db:
            db.execute("BEGIN IMMEDIATE")
            schema.format_of(db)  # A newer release may have migrated it meanwhile.
            for change in changes:
                change(db)

    def has_moved(self) -> bool:
        """Whether the open file has been deleted, or set aside by another window."""
        return not (self._path.exists() and os.path.samestat(self._path.stat(), self._opened))

    def back_up(self) -> None:
        """Makes a new backup, unless the one there is known to be good. Saving needs none."""
        if not (self._is_backed_up and self._backup.path.exists()):
            with suppress(Exception), folder_lock(self._path.parent):
                self._backup.renew(self._db)
                self._is_backed_up = True

    def abandon(self) -> None:
        self._db.close()

    def close(self) -> None:
        """Brings the backup up to date. The last window to close also seals the store."""
        with closing(self._db), suppress(Exception), folder_lock(self._path.parent):
            with closing(self._db) as db:
                schema.format_of(db)
                is_last = False
                with suppress(sqlite3.OperationalError):  # Only a lone connection can leave WAL.
                    db.execute("PRAGMA busy_timeout = 0")
                    is_last = db.execute("PRAGMA journal_mode = DELETE").fetchall() == [("delete",)]
                if self._is_backed_up:
                    self._backup.catch_up(db)
            if is_last and self._is_backed_up:
                self._backup.write_seal()
