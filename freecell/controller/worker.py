"""The solver in a process of its own, so that the window never waits for it.

Queries and answers are pickles on the worker's standard input and output. The end of its input
ends the worker, so it cannot outlive its parent, however that dies.
"""

import gc
import math
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, NoReturn

from freecell import solver
from freecell.controller.analysis import Query
from freecell.solver.result import Result, Verdict

_MOST_DEATHS = 3  # Over one query. Then its answer is "unknown".
_LONG_SEARCH_SECONDS = 2
_PULSE_SECONDS = 1
_LONGEST_SILENCE = 15  # Seconds. A worker that has said nothing for so long hangs.

_Order = tuple[int, Query | None]  # With a serial number, which the answer bears too.


class SolverProcess:
    """Only the latest query counts. `wake` is called from another thread if there is news."""

    def __init__(self, wake: Callable[[], None] = lambda: None) -> None:
        self._wake = wake
        self._changed = threading.Condition()  # Guards all below; never held during pipe work.
        self._serial = 0
        self._query: Query | None = None  # Until it is answered.
        self._answer: Result | None = None
        self._deaths = 0
        self._silent_since: float | None = None  # While a word from the worker is due.
        self._process: subprocess.Popen[bytes] | None = None
        self._keeper: threading.Thread | None = None
        self._closed = False

    def ask(self, query: Query | None) -> None:
        """With None, it only abandons the last."""
        with self._changed:
            self._serial += 1
            self._query, self._answer, self._deaths = query, None, 0
            self._silent_since = self._silent_since or time.monotonic()
            self._changed.notify_all()
            if query and self._keeper is None:
                self._keeper = threading.Thread(target=self._keep_worker, daemon=True)
                self._keeper.start()

    def poll(self) -> Result | None:
        """The answer to the latest query, once. It also ends a worker that hangs."""
        with self._changed:
            silence = time.monotonic() - (self._silent_since or math.inf)
            if self._process and silence > _LONGEST_SILENCE:
                self._process.kill()
            answer, self._answer = self._answer, None
            return answer

    def close(self) -> None:
        """Ends the worker for good."""
        with self._changed:
            self._closed = True
            self.ask(None)
            if self._process:
                self._process.kill()
        if self._keeper and self._keeper is not threading.current_thread():
            self._keeper.join(timeout=1)

    def _keep_worker(self) -> None:
        """Runs one worker after another, for as long as there are queries."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._query or self._closed)
                if self._closed:
                    return
            with suppress(OSError), _start_worker() as process:
                self._talk_to(process)
            with self._changed:
                if self._closed:
                    return
                self._deaths += 1
                if self._query and self._deaths >= _MOST_DEATHS:
                    self._query, self._answer = None, Result(Verdict.UNKNOWN)
            self._wake()

    def _talk_to(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout
        with self._changed:
            if self._closed:
                process.kill()
            self._process, self._silent_since = process, time.monotonic()
        sender = threading.Thread(target=self._send_orders, args=(process,), daemon=True)
        sender.start()
        try:
            while answer := _next_answer(process.stdout):
                self._receive(*answer)
        finally:
            process.kill()
            with self._changed:
                self._process = None
                self._changed.notify_all()
            sender.join()

    def _send_orders(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin
        sent = None
        with suppress(OSError):  # The worker died, which its keeper notices too.
            while True:
                with self._changed:
                    while self._process is process and self._serial == sent:
                        self._changed.wait()
                    if self._process is not process:
                        return
                    sent, query = self._serial, self._query
                try:
                    _send((sent, query), process.stdin)
                except (pickle.PicklingError, AttributeError, TypeError):  # Somebody's subclass.
                    _send((sent, None), process.stdin)
                    self._receive(sent, Result(Verdict.UNKNOWN))

    def _receive(self, serial: int, result: Result | None) -> None:
        """Without a result, it is only a sign of life."""
        with self._changed:
            is_answer = result is not None and serial == self._serial
            if is_answer:
                self._query, self._answer = None, result
            self._silent_since = time.monotonic() if self._query else None
        if is_answer:
            self._wake()


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _next_answer(pipe: IO[bytes]) -> tuple[int, Result | None] | None:
    try:
        serial, result = pickle.load(pipe)
    except Exception:  # What a dying worker leaves in the pipe can fail to load in any way.
        return None
    return serial, result


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--solver-worker"]  # The command line hands that to `serve`.
    # The worker must find this very package, wherever the parent's script or folder is.
    # The parent's other paths lead to any module in which a variant was subclassed.
    paths = "sys.path = [sys.argv[1], *sys.path, *sys.argv[2:]]"
    code = f"import sys; {paths}; from {__name__} import serve; serve()"
    return [sys.executable, "-P", "-c", code, str(Path(__file__).parents[2]), *sys.path]


def _start_worker() -> "subprocess.Popen[bytes]":
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        _command(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if sys.stderr is None else None,
        creationflags=flags,
        process_group=None if sys.platform == "win32" else 0,  # Out of reach of Ctrl+C.
    )


def serve() -> NoReturn:
    """The worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(10)
    inbox: SimpleQueue[_Order] = SimpleQueue()
    threading.Thread(target=_listen, args=(inbox,), daemon=True).start()
    # By descriptor, because a windowed executable has no `sys.stdout`.
    with suppress(OSError), open(1, "wb", closefd=False) as answers:
        while True:
            serial, query = inbox.get()
            _send((serial, None), answers)
            if query and inbox.empty():
                _answer(serial, query, lambda: not inbox.empty(), answers)
    os._exit(0)


def _answer(serial: int, query: Query, is_stale: Callable[[], bool], answers: IO[bytes]) -> None:
    """After a long search the worker ends: nothing else frees its memory as surely or as fast."""
    long_after, pulsed_at = time.process_time() + _LONG_SEARCH_SECONDS, time.monotonic()

    def end_if_long() -> None:
        if time.process_time() > long_after:
            os._exit(0)

    def abandoned() -> bool:
        nonlocal pulsed_at
        if time.monotonic() > pulsed_at + _PULSE_SECONDS:
            pulsed_at = time.monotonic()
            _send((serial, None), answers)
        if stale := is_stale():
            end_if_long()
        return stale

    _send((serial, search(query, abandoned)), answers)
    end_if_long()
    gc.collect()


def search(query: Query, abandoned: Callable[[], bool]) -> Result:
    variant, position = query.variant, query.position
    if query.short:
        return solver.find_par(variant, position, budget=query.budget, abandoned=abandoned)
    return solver.solve(variant, position, max_states=query.budget, abandoned=abandoned)


def _listen(inbox: "SimpleQueue[_Order]") -> None:
    try:
        with open(0, "rb", closefd=False) as orders:
            while True:
                inbox.put(pickle.load(orders))
    finally:
        os._exit(0)  # At once, in mid-search too: there is nothing to save.
