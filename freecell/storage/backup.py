"""The backup, and the seal: checksums of the store and the backup as the last window left them."""

import sqlite3
import time
import zlib
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from freecell.i18n import N_
from freecell.storage.database import connect, in_memory, is_sound, move, write_copy
from freecell.storage.faults import Fault, StoreError

RESTORED = N_(
    "The saved games were damaged, and are restored from the backup; the old file is {path}"
)
MISSED = N_("The saved games were missing, and are restored from the backup")
SALVAGED = N_("The saved games were damaged. What could be read is kept; the old file is {path}")


class Backup:
    """All that changes a file needs the folder's lock."""

    def __init__(self, store: Path) -> None:
        self._store = store
        self.path = store.with_name("backup.sqlite")
        self._previous = store.with_name("backup-previous.sqlite")
        self.seal = store.with_name("freecell.seal")

    def exists(self) -> bool:
        return self.path.exists() or self._previous.exists()

    def renew(self, db: sqlite3.Connection) -> None:
        """Only from a store that has been checked."""
        write_copy(db, self.path, self._previous)

    def catch_up(self, db: sqlite3.Connection) -> None:
        """Copies only what was written since, so damage elsewhere in the store stays out."""
        with closing(connect(self.path, "mode=rw")) as backup:
            _add_newer(db, backup)

    def write_seal(self) -> None:
        words = _write_count(self._store), _checksum(self._store), _checksum(self.path)
        self.seal.write_text(" ".join(map(str, words)))

    def compare_with_seal(self) -> tuple[bool | None, bool]:
        """Whether the store, and the backup, are as sealed. None if there is no telling.

        Closing a file drops all of a process's locks on it, so only a sealed store is read raw.
        """
        try:
            writes, store, backup = map(int, self.seal.read_text().split())
        except (FileNotFoundError, ValueError):
            return None, False
        matches = _checksum(self._store) == store, _checksum(self.path) == backup
        is_edited = _write_count(self._store) not in (0, writes)  # With SQLite, so on purpose.
        return (None, False) if is_edited else matches

    def restore(self, is_complete: bool) -> tuple[str, Path]:
        """Gives the notice, and the damaged file's new name. It can be cut short at any point."""
        names = (f"damaged-{time.strftime('%Y-%m-%d')}-{number}" for number in count(1))
        aside = next(path for path in map(self._store.with_stem, names) if not path.exists())
        notice = MISSED if not self._store.exists() else RESTORED if is_complete else SALVAGED
        with closing(self._load()) as db:
            if not is_complete:
                from freecell.storage.salvage import salvage

                with closing(salvage(self._store)) as rescued:
                    _add_newer(rescued, db)
                self.renew(db)
            try:
                move(self._store, aside)
            except OSError as error:  # Windows will not move a file that another window has open.
                raise StoreError(Fault.DAMAGED) from error
            write_copy(db, self._store)
        return notice, aside

    def _load(self) -> sqlite3.Connection:
        for path in filter(is_sound, (self.path, self._previous)):
            with closing(connect(path)) as db:
                return in_memory(db)
        return in_memory(None)


def _add_newer(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    settings = "SELECT * FROM settings"
    with target:
        target.execute("BEGIN")
        [last] = target.execute("SELECT ifnull(max(revision), 0) FROM games")
        for row in source.execute("SELECT * FROM games WHERE revision > ? ORDER BY revision", last):
            target.execute(f"REPLACE INTO games VALUES ({', '.join('?' * len(row))})", row)
        target.execute("""DELETE FROM games INDEXED BY untouched WHERE step_count = 0
            AND id < (SELECT max(id) FROM games AS later WHERE later.variant = games.variant)""")
        changed = set(source.execute(settings)) - set(target.execute(settings))
        target.executemany("REPLACE INTO settings VALUES (?, ?)", changed)


def _checksum(path: Path) -> int:
    checksum = 0
    with suppress(FileNotFoundError), path.open("rb") as file:
        while chunk := file.read(2**20):
            checksum = zlib.crc32(chunk, checksum)
    return checksum


def _write_count(path: Path) -> int:
    """SQLite counts its writes in two places of the header. Damage will not change both alike."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        header = file.read(100)
        if header.startswith(b"SQLite format 3") and header[24:28] == header[92:96]:
            return int.from_bytes(header[24:28])
    return 0
