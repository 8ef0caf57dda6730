"""The store as the rest of the program sees it. No fault of the disk gets past this class."""

import atexit
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path
from typing import TypeVar

from freecell.model.variants import FreeCell
from freecell.storage import connections, queries, statistics
from freecell.storage.faults import BAD_GAME, READ_ERRORS, Fault, Notices, diagnose
from freecell.storage.records import GameSummary, Outcome, SavedGame, Statistics
from freecell.storage.rows import Row
from freecell.storage.snapshot import Snapshot, now, restore
from freecell.storage.writer import Writer

Answer = TypeVar("Answer")
Question = Callable[[sqlite3.Connection], Answer]

# The longest waits, in seconds.
SETTLE_PATIENCE = 0.1
FLUSH_PATIENCE = 5.0
REPAIR_PATIENCE = 3.0

CHECK_DELAY = 10.0  # The check reads the whole file, so it leaves the start to the window.
_FAULT_MEMORY = 5.0


class Store:
    def __init__(self, folder: Path, wake: Callable[[], None] = lambda: None) -> None:
        """`wake` is called, from any thread, when there is a notice to take."""
        self._path = folder.absolute() / connections.FILE_NAME
        self._notices = Notices(wake)
        self._writer = Writer(self._path, self._notices)
        self._settings: dict[str, str] = {}  # As last read, for when the file cannot be.
        self._failures: dict[Fault, float] = {}  # When each fault last spoiled a read.
        self._check = threading.Timer(CHECK_DELAY, self._look_for_damage)
        self._check.daemon = True
        self._check.start()
        atexit.register(self.close)

    # Writing. Only `flush` and `close` wait.

    def save(self, saved: SavedGame) -> None:
        self._writer.add_game(Snapshot(saved))

    def set_setting(self, name: str, value: str) -> None:
        value = value.encode(errors="replace").decode()  # SQLite refuses lone surrogates.
        self._settings[name] = value
        self._writer.add_setting(name, value)

    def reset_statistics(self, variant: FreeCell | None) -> None:
        self.set_setting(statistics.reset_name(variant), repr(now()))

    def flush(self) -> bool:
        """Whether all that was saved is now on disk."""
        return self._writer.flush(FLUSH_PATIENCE)

    def close(self) -> None:
        atexit.unregister(self.close)
        self._check.cancel()
        self._writer.close(FLUSH_PATIENCE)

    def take_notice(self) -> str | None:
        return self._notices.take()

    # Games.

    def current(self, variant: FreeCell) -> SavedGame | None:
        """The game last saved for the variant, if it is still in progress."""
        row = self._read(lambda db: queries.last_saved(db, variant))
        return self._restore(row) if row and row.outcome == Outcome.PLAYING else None

    def latest(self) -> SavedGame | None:
        row = self._read(lambda db: queries.last_saved(db, None))
        return self._restore(row) if row else None

    def unfinished(self, variant: FreeCell, deal: int, daily: date | None) -> SavedGame | None:
        """The latest game of that deal which is in progress or set aside."""
        row = self._read(lambda db: queries.unfinished(db, variant, deal, daily))
        return self._restore(row) if row else None

    def load(self, key: str) -> SavedGame | None:
        row = self._read(lambda db: queries.find(db, key))
        return self._restore(row) if row else None

    def history(self, variant: FreeCell | None, offset: int, limit: int) -> list[GameSummary]:
        """Newest first."""
        return self._read(lambda db: queries.history(db, variant, offset, limit))

    def history_size(self, variant: FreeCell | None) -> int:
        return self._read(lambda db: queries.history_size(db, variant))

    # Statistics and settings.

    def statistics(self, variant: FreeCell) -> Statistics:
        since = statistics.last_reset(self._all_settings(), variant)
        return self._read(lambda db: statistics.derive(db, variant, since))

    def counted_since(self, variant: FreeCell | None) -> datetime | None:
        since = statistics.last_reset(self._all_settings(), variant)
        return None if since is None else queries.local_time(since)

    def won_deals(self, variant: FreeCell) -> set[int]:
        return self._read(lambda db: queries.won_deals(db, variant))

    def daily_streak(self, variant: FreeCell, today: date) -> int:
        return statistics.daily_streak(self._won_days(variant), today)

    def has_won_daily(self, variant: FreeCell, day: date) -> bool:
        return day in self._won_days(variant)

    def settings(self) -> dict[str, str]:
        settings = self._all_settings().items()
        return {name: value for name, value in settings if not name.startswith(statistics.RESET)}

    def _won_days(self, variant: FreeCell) -> set[date]:
        return self._read(lambda db: queries.won_days(db, variant))

    def _all_settings(self) -> dict[str, str]:
        _, unwritten = self._writer.unwritten()
        self._settings |= self._read(queries.settings) | unwritten
        return self._settings

    def _restore(self, row: Row) -> SavedGame | None:
        try:
            return restore(row)
        except ValueError:
            self._notices.post(BAD_GAME)
            return None

    def _read(self, question: Question[Answer]) -> Answer:
        """Answers from the file and the unwritten saves; failing that, from this window's games."""
        self._writer.settle(SETTLE_PATIENCE)
        unwritten = [snapshot.row() for snapshot in self._writer.unwritten()[0]]
        # A screenful of reads waits for a lock or a repair once, not once for each read.
        patience = 0.0 if self._just_met(Fault.LOCKED) else connections.READ_PATIENCE
        try:
            with closing(connections.open_to_read(self._path, patience)) as db:
                queries.show(db, unwritten)
                return question(db)
        except READ_ERRORS as error:
            fault = diagnose(error, self._path.parent)
        repair = fault is Fault.DAMAGED and not self._just_met(fault)
        if repair:
            self._writer.report_damage()
            self._writer.flush(REPAIR_PATIENCE)
        self._failures[fault] = time.monotonic()
        if repair:
            return self._read(question)
        with closing(connections.in_memory()) as db:
            queries.show(db, [*self._writer.disk.games.copy().values(), *unwritten])
            return question(db)

    def _look_for_damage(self) -> None:
        """Some damage raises no error: a garbled index just hides games."""
        from freecell.storage.repair import is_damaged

        with suppress(*READ_ERRORS):
            if is_damaged(self._path):
                self._writer.report_damage()

    def _just_met(self, fault: Fault) -> bool:
        return fault in self._failures and time.monotonic() < self._failures[fault] + _FAULT_MEMORY
