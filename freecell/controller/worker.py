"""The solver in a process of its own, so that the window never waits for it.

Questions and answers are pickles on the worker's standard input and output. The end of its input
ends the worker, so it cannot outlive its parent, however that dies.
"""

import gc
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
from typing import IO, NamedTuple, NoReturn

from freecell.model.position import Position
from freecell.model.variants import FreeCell, get_variant
from freecell.solver import Result, Verdict, solve

_MOST_DEATHS = 3  # Over one question. Then its answer is "unknown".
_LONG_SEARCH_SECONDS = 2


class _Question(NamedTuple):
    serial: int
    variant_id: str
    position: Position
    max_states: int | None


class SolverProcess:
    """Only the latest question counts. `wake` is called from another thread if there is news."""

    def __init__(self, wake: Callable[[], None] = lambda: None) -> None:
        self._wake = wake
        self._changed = threading.Condition()  # Guards all below; never held during pipe work.
        self._serial = 0
        self._question: _Question | None = None  # Until it is answered.
        self._answer: Result | None = None
        self._deaths = 0
        self._process: subprocess.Popen[bytes] | None = None
        self._keeper: threading.Thread | None = None
        self._closed = False

    def ask(self, variant: FreeCell, position: Position, *, max_states: int | None = None) -> None:
        with self._changed:
            self.cancel()
            self._question = _Question(self._serial, variant.id, position, max_states)
            if self._keeper is None:
                self._keeper = threading.Thread(target=self._keep_worker, daemon=True)
                self._keeper.start()

    def cancel(self) -> None:
        with self._changed:
            self._serial += 1
            self._question = self._answer = None
            self._deaths = 0
            self._changed.notify_all()

    def poll(self) -> Result | None:
        """The answer to the latest question, once."""
        with self._changed:
            answer, self._answer = self._answer, None
            return answer

    def close(self) -> None:
        """Ends the worker for good."""
        with self._changed:
            self._closed = True
            self.cancel()
            if self._process:
                self._process.kill()
        if self._keeper and self._keeper is not threading.current_thread():
            self._keeper.join(timeout=1)

    def _keep_worker(self) -> None:
        """Runs one worker after another, for as long as there are questions."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._question or self._closed)
                if self._closed:
                    return
            with suppress(OSError), _start_worker() as process:
                self._talk_to(process)
            with self._changed:
                if self._closed:
                    return
                self._deaths += 1
                if self._question and self._deaths >= _MOST_DEATHS:
                    self._question, self._answer = None, Result(Verdict.UNKNOWN)
            self._wake()

    def _talk_to(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout
        with self._changed:
            if self._closed:
                process.kill()
            self._process = process
        sender = threading.Thread(target=self._send_questions, args=(process,), daemon=True)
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

    def _send_questions(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin
        sent = None
        with suppress(OSError):  # The worker died, which its keeper notices too.
            while True:
                with self._changed:
                    while self._process is process and self._serial == sent:
                        self._changed.wait()
                    if self._process is not process:
                        return
                    sent, question = self._serial, self._question
                _send(question, process.stdin)

    def _receive(self, serial: int, result: Result) -> None:
        with self._changed:
            if serial != self._serial:
                return
            self._question, self._answer = None, result
        self._wake()


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _next_answer(pipe: IO[bytes]) -> tuple[int, Result] | None:
    try:
        serial, result = pickle.load(pipe)
    except Exception:  # What a dying worker leaves in the pipe can fail to load in any way.
        return None
    return serial, result


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--solver-worker"]  # The command line hands that to `serve`.
    # The worker must find this very package, wherever the parent's script or folder is.
    code = f"import sys; sys.path.insert(0, sys.argv[1]); from {__name__} import serve; serve()"
    return [sys.executable, "-P", "-c", code, str(Path(__file__).parents[2])]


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
    inbox: SimpleQueue[_Question | None] = SimpleQueue()
    threading.Thread(target=_listen, args=(inbox,), daemon=True).start()
    # By descriptor, because a windowed executable has no `sys.stdout`.
    with suppress(OSError), open(1, "wb", closefd=False) as answers:
        while True:
            question = inbox.get()
            if question and inbox.empty():
                _answer(question, lambda: not inbox.empty(), answers)
    os._exit(0)


def _answer(question: _Question, is_stale: Callable[[], bool], answers: IO[bytes]) -> None:
    """After a long search the worker ends: nothing else frees its memory as surely or as fast."""
    long_after = time.process_time() + _LONG_SEARCH_SECONDS

    def end_if_long() -> None:
        if time.process_time() > long_after:
            os._exit(0)

    def abandoned() -> bool:
        if stale := is_stale():
            end_if_long()
        return stale

    variant = get_variant(question.variant_id)
    result = solve(variant, question.position, max_states=question.max_states, abandoned=abandoned)
    _send((question.serial, result), answers)
    end_if_long()
    gc.collect()


def _listen(inbox: "SimpleQueue[_Question | None]") -> None:
    try:
        with open(0, "rb", closefd=False) as questions:
            while True:
                inbox.put(pickle.load(questions))
    finally:
        os._exit(0)  # At once, in mid-search too: there is nothing to save.
