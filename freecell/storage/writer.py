"""The thread that does all writing, so that the window never waits for a disk or a lock."""

import threading
import time
from pathlib import Path

from freecell.storage.disk import Disk
from freecell.storage.faults import Fault, Notices, diagnose
from freecell.storage.snapshot import Snapshot

RETRY_SECONDS = 1.0


class Writer:
    """Holds each change until it is on disk, however long a fault lasts."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.disk = Disk(path, notices)
        self._folder = path.parent
        self._notices = notices
        self._changed = threading.Condition()
        self._games: dict[int, Snapshot] = {}  # The latest of each open game, in order of saving.
        self._settings: dict[str, str] = {}
        self._asked = 1  # Requests are numbered. The first is to open the store.
        self._tried = 0
        self._written = 0
        self._busy_since = time.monotonic()
        self._suspect = False
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)
        self._thread.start()

    def add_game(self, snapshot: Snapshot) -> None:
        with self._changed:
            self._games.pop(id(snapshot.live), None)
            self._games[id(snapshot.live)] = snapshot
            self._ask()

    def add_setting(self, name: str, value: str) -> None:
        with self._changed:
            self._settings[name] = value
            self._ask()

    def report_damage(self) -> None:
        with self._changed:
            self._suspect = True
            self._ask()

    def unwritten(self) -> tuple[list[Snapshot], dict[str, str]]:
        with self._changed:
            return list(self._games.values()), self._settings.copy()

    def settle(self, patience: float) -> None:
        """Lets fresh changes land, but does not wait on a writer that is held up or failing."""
        with self._changed:
            if self._tried == self._written and (self._games or self._settings):
                left = self._busy_since + patience - time.monotonic()
                self._changed.wait_for(lambda: self._tried == self._asked, left)

    def flush(self, patience: float) -> bool:
        """Whether every change so far is on disk, after at most one more try."""
        with self._changed:
            if self._written < self._tried:
                self._ask()
            request = self._asked
            if self._thread.is_alive():
                self._changed.wait_for(lambda: self._tried >= request, patience)
            return self._written >= request

    def close(self, patience: float) -> None:
        with self._changed:
            self._closing = True
            if self._games or self._settings:
                self._ask()
            self._changed.notify_all()
        self._thread.join(patience)

    def _ask(self) -> None:
        if self._tried == self._asked:
            self._busy_since = time.monotonic()
        self._asked += 1
        self._changed.notify_all()

    def _run(self) -> None:
        while self._await_work():
            with self._changed:
                request, suspect, self._suspect = self._asked, self._suspect, False
                snapshots, settings = self.unwritten()
            success = self._attempt(snapshots, settings, suspect)
            with self._changed:
                self._tried = request
                if success:
                    self._written = request
                    done = set(snapshots)
                    self._games = {n: s for n, s in self._games.items() if s not in done}
                    self._settings = dict(self._settings.items() - settings.items())
                self._changed.notify_all()
        self.disk.close()

    def _await_work(self) -> bool:
        with self._changed:
            retry = RETRY_SECONDS if self._games or self._settings else None
            self._changed.wait_for(lambda: self._asked > self._tried or self._closing, retry)
            return self._asked > self._tried or not self._closing

    def _attempt(self, snapshots: list[Snapshot], settings: dict[str, str], repair: bool) -> bool:
        try:
            if repair:
                self.disk.repair()
            self.disk.write(snapshots, settings)
        except Exception as error:  # Whatever it is, play goes on.
            fault = diagnose(error, self._folder)
            if fault is Fault.DAMAGED and not repair:
                return self._attempt(snapshots, settings, repair=True)
            self.disk.close()
            self._notices.post(fault.value, folder=self._folder, error=str(error))
            return False
        return True
