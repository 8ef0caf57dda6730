"""Standard output and standard error, made safe to write to wherever the program runs."""

import codecs
import errno
import io
import os
import sys
from contextlib import suppress

_PLAIN = dict(zip("♥♣♦♠“”‘’–—×", "HCDS\"\"''--x", strict=True)) | {"…": "..."}


def prepare() -> None:
    codecs.register_error("freecell.plain", _plain)
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:  # A windowed program on Windows has no console.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="freecell.plain")


def report(message: str) -> None:
    """One line on standard error, which keeps standard output for the result."""
    with suppress(OSError):  # It may be on the full disk that it has to report.
        print("freecell:", *message.splitlines(), file=sys.stderr)


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to a closed pipe an invalid argument."""
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


def abandon_output() -> None:
    """Python flushes once more as it exits, and would complain again."""
    with suppress(io.UnsupportedOperation):  # Without a console there is nothing to flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _plain(error: UnicodeError) -> tuple[str, int]:
    """Stands in for the signs that the output's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end]
    return "".join(_PLAIN.get(sign, "?") for sign in signs), error.end
