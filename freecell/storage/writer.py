"""The thread that does all writing, so that a save never waits for a disk or a lock."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from freecell.i18n import N_
from freecell.storage.database import is_sound
from freecell.storage.disk import Change, Disk
from freecell.storage.faults import Fault, diagnose

RETRY_SECONDS = 1.0
CHECK_DELAY = 10.0  # The seal cannot show damage that was done while a window was open.
SAVING_AGAIN = N_("Saving is on again")


class Writer:
    """Keeps every change of this run, to write them all again if the file is replaced."""

    def __init__(self, path: Path, wake: Callable[[], None]) -> None:
        self._path, self._wake = path, wake
        self._disk: Disk | None = None
        self._state = threading.Condition()
        self._changes: dict[Hashable, tuple[int, Change]] = {}
        self._asked = 1  # Requests are numbered. The first is to open the store.
        self.tried = self.written = 0
        self._is_suspect = self._is_closing = False
        self.fault: Fault | None = None
        self.details: dict[str, object] = {}  # What the words for the last fault need.
        self.notices: deque[tuple[str, dict[str, object]]] = deque()
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)
        self._thread.start()

    def add(self, name: Hashable, change: Change) -> None:
        """It takes the place of an earlier change of that name."""
        with self._state:
            self._changes.pop(name, None)
            self._changes[name] = self._ask(), change

    def write_now(self, change: Change) -> Fault | None:
        """Waits for it, and forgets it if it fails."""
        with self._state:
            self.add(change, change)
            if self.wait(None):
                return None
            del self._changes[change]
            return self.fault or Fault.OTHER

    def changes_after(self, number: int) -> list[tuple[int, Change]]:
        with self._state:
            newest_first = reversed(self._changes.values())
            return list(takewhile(lambda entry: entry[0] > number, newest_first))[::-1]

    def wait(self, seconds: float | None, *, retry: bool = False, check: bool = False) -> bool:
        """Whether every change is on disk, once each request so far has been tried."""
        with self._state:
            self._is_suspect |= check
            request = self._ask() if check or (retry and self.fault) else self._asked
            if self._thread.is_alive():
                self._state.wait_for(lambda: self.tried >= request, seconds)
            return not self.changes_after(self.written)

    def close(self, seconds: float) -> bool:
        with self._state:
            self._is_closing = True
            self._ask()
        self._thread.join(seconds)
        return not self.changes_after(self.written)

    def post(self, message: str, **details: object) -> None:
        self.notices.append((message, details))
        with suppress(Exception):  # The window may not be open yet. The notice keeps until it is.
            self._wake()

    def _ask(self) -> int:
        self._asked += 1
        self._state.notify_all()
        return self._asked

    def _run(self) -> None:
        is_last, delay = False, CHECK_DELAY
        while not is_last:
            with self._state:
                timeout = RETRY_SECONDS if self.fault else delay or None
                if not (
                    self._state.wait_for(lambda: self._asked > self.tried, timeout) or self.fault
                ):
                    self._is_suspect, delay = True, 0
                request, is_last = self._asked, self._is_closing
                check, self._is_suspect = self._is_suspect, False
            self._attempt(request, check)
            with self._state:
                self.tried = request
                self._state.notify_all()
            if self._disk and not self.fault:
                self._disk.back_up()
        if self._disk:
            self._disk.close()

    def _attempt(self, request: int, check: bool) -> None:
        try:
            if self._disk and (self._disk.has_moved() or (check and not is_sound(self._path))):
                self._disk.abandon()
                self._disk = None
            if not self._disk:
                self.written = 0
                self._disk = Disk(self._path, self.post)
            entries = self.changes_after(self.written)
            self._disk.write(change for number, change in entries if number <= request)
            if self._disk.has_moved():  # In the midst of that, so it went to the old file.
                return self._attempt(request, check)
        except Exception as error:  # Whatever it is, play goes on.
            fault = diagnose(error, self._path.parent)
            if fault is Fault.DAMAGED and self._disk and not check:
                return self._attempt(request, check=True)
            if fault is not self.fault:
                self.fault, self.details = fault, {"folder": self._path.parent, "error": str(error)}
                self.post(fault.value, **self.details)
        else:
            self.written = request
            if self.fault:
                self.fault = None
                self.post(SAVING_AGAIN)
        return None
