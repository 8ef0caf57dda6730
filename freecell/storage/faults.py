"""What can go wrong with the store, and how the player is told."""

import errno
import sqlite3
import threading
from collections import deque
from collections.abc import Callable
from enum import Enum
from pathlib import Path

from freecell.i18n import N_, _

SET_ASIDE = N_("The saved games were damaged. What could be read is kept; the old file is {path}")
BAD_GAME = N_("A saved game could not be read")

_NEARLY_FULL = 64 * 1024


class Fault(Enum):
    FULL = N_("Saving is off: the disk is full")
    READ_ONLY = N_("Saving is off: the folder {folder} cannot be written to")
    LOCKED = N_("Saving is off: another program has locked the saved games")
    NEWER = N_("Saving is off: the saved games are from a newer version of FreeCell")
    DAMAGED = N_("Saving is off: the saved games are damaged and could not be set aside")
    OTHER = N_("Saving is off: {error}")


class StoreError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name.lower())
        self.fault = fault


READ_ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError, StoreError)


def diagnose(error: Exception, folder: Path) -> Fault:
    if isinstance(error, StoreError):
        return error.fault
    if isinstance(error, OSError):
        return Fault.FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else Fault.READ_ONLY
    if isinstance(error, UnicodeDecodeError):  # SQLite's complaint quotes a garbled schema.
        return Fault.DAMAGED
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL:
            return Fault.FULL
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN if _is_full(folder):
            return Fault.FULL
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return Fault.READ_ONLY
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
            return Fault.LOCKED
        # Our statements are fixed, so a plain error means that a table is not as it should be.
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB | sqlite3.SQLITE_ERROR:
            return Fault.DAMAGED
    return Fault.OTHER


def _is_full(folder: Path) -> bool:
    import shutil  # Slow to import, and seldom needed.

    try:
        return shutil.disk_usage(folder).free < _NEARLY_FULL
    except OSError:
        return False


class Notices:
    """Sentences for the player, each said once. Any thread may post one."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._lock = threading.Lock()
        self._said: set[str] = set()
        self._waiting: deque[tuple[str, dict[str, object]]] = deque()

    def post(self, message: str, **details: object) -> None:
        with self._lock:
            if message in self._said:
                return
            self._said.add(message)
            self._waiting.append((message, details))
        try:
            self._wake()
        except Exception:  # The window may not be open yet; the notice keeps until it is.
            return

    def take(self) -> str | None:
        """Translates only now, because the language is itself a stored setting."""
        if not self._waiting:
            return None
        message, details = self._waiting.popleft()
        return _(message).format(**details)
