"""Answers questions from the store's file, together with the changes that are not in it yet."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from freecell.i18n import N_, _
from freecell.model.errors import UnreadableError
from freecell.model.variants import FreeCell
from freecell.records.figures import Statistics
from freecell.storage import queries, schema
from freecell.storage.backup import Backup
from freecell.storage.database import (
    FILE_NAME,
    FROZEN,
    connect,
    in_memory,
    is_sound,
    open_to_read,
    reading,
    size_of,
)
from freecell.storage.faults import Fault, StoreError, diagnose
from freecell.storage.writer import Writer

Answer = TypeVar("Answer")
Question = Callable[[sqlite3.Connection], Answer]

# The longest waits, in seconds.
WRITE_PATIENCE = 0.1
CHECK_PATIENCE = 30.0

_CAUSES = {
    Fault.FULL: N_("the disk is full"),
    Fault.LOCKED: N_("another program has locked it"),
    Fault.NEWER: N_("it is from a newer version of FreeCell"),
    Fault.DAMAGED: N_("it is damaged; open the game to restore it"),
}


class Reader:
    def __init__(self, path: Path, writer: Writer) -> None:
        self._path, self._writer, self._backup = path, writer, Backup(path)
        self._copy: sqlite3.Connection | None = None  # In memory, while the writer is behind.
        self._copied = 0  # The last change that the copy holds.

    def read(self, question: Question[Answer]) -> Answer:
        writer = self._writer
        if not writer.tried:
            with suppress(Exception):
                return self._read_early(question)
            writer.wait(CHECK_PATIENCE)
        for check in False, True:
            if check and not writer.fault:
                writer.wait(CHECK_PATIENCE, check=True)
            with suppress(Exception):
                return self._read(question)
            self._copy = None
        return question(self._update(in_memory(None), 0))

    def _read_early(self, question: Question[Answer]) -> Answer:
        """The check at the start takes a while. Raises an error if the answer must wait for it."""
        if self._backup.path.exists() and not self._writer.changes_after(0):
            if not self._backup.seal.exists():  # After a crash, or beside another window.
                return _peek(partial(open_to_read, self._path), question)
            files = self._path, self._backup.path
            one, other = (_peek(partial(connect, path, FROZEN), question) for path in files)
            if one == other and not size_of(self._path, "-wal"):  # What both say must be true.
                return one
        raise StoreError(Fault.OTHER)

    def _read(self, question: Question[Answer]) -> Answer:
        writer = self._writer
        is_written = writer.wait(0 if writer.fault or self._copy else WRITE_PATIENCE)
        if not self._copy or (is_written and not writer.fault):
            self._copy, self._copied = None, writer.written
            with reading, closing(open_to_read(self._path, wait=not writer.fault)) as db:
                if is_written and schema.is_current(db):
                    return question(db)
                self._copy = in_memory(db)
        return question(self._update(self._copy, self._copied))

    def _update(self, db: sqlite3.Connection, last: int) -> sqlite3.Connection:
        for number, change in self._writer.changes_after(last):
            change(db)
            self._copied = number
        return db


def _peek(opener: Callable[[], sqlite3.Connection], question: Question[Answer]) -> Answer:
    with reading, closing(opener()) as db:
        if not schema.is_current(db):
            raise StoreError(Fault.OTHER)
        return question(db)


def copy_of(folder: Path) -> sqlite3.Connection:
    """The store, checked, in memory. It changes nothing, and may raise `UnreadableError`."""
    path = folder / FILE_NAME
    try:
        backup = Backup(path)
        if not (path.exists() or backup.exists()):
            return in_memory(None)
        is_intact = backup.compare_with_seal()[0]
        if not (is_sound(path, open_to_read) if is_intact is None else is_intact):
            raise StoreError(Fault.DAMAGED)
        with closing(open_to_read(path)) as stored:
            return in_memory(stored)
    except Exception as error:
        cause = _(_CAUSES.get(diagnose(error, folder), str(error)))
        message = _("cannot read {path}: {cause}")
        raise UnreadableError(message.format(path=path, cause=cause)) from error


def read_statistics(folder: Path) -> dict[FreeCell, Statistics]:
    with closing(copy_of(folder)) as db:
        return {each: queries.statistics(db, each) for each in queries.played_variants(db)}
