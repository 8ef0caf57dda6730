"""Sets a damaged store aside, and starts a new one with all that can still be read."""

import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from freecell.storage import connections
from freecell.storage.faults import READ_ERRORS, Fault, StoreError, diagnose
from freecell.storage.salvage import TABLES, salvage


def is_damaged(path: Path) -> bool:
    """A thorough look, so that a sound store is never set aside on suspicion."""
    try:
        with closing(connections.open_to_read(path, connections.WRITE_PATIENCE)) as db:
            for table, columns in TABLES.items():
                db.execute(f"SELECT {columns} FROM {table} LIMIT 0")
            return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok")
    except READ_ERRORS as error:
        if diagnose(error, path.parent) is Fault.DAMAGED:
            return True
        raise


def replace_damaged(path: Path) -> Path:
    """Returns the damaged file's new name. Nothing moves until its successor is complete."""
    successor = path.with_suffix(".new")
    successor.unlink(missing_ok=True)
    salvage(path, successor)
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
