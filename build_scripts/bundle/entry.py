"""Where the executable starts. On Windows it has no console, so a failure needs a message box."""

import io
import sys
from collections.abc import Callable


def start() -> int:
    from freecell.cli import main  # Here, so that a damaged build is reported too.

    return main()


def start_without_console(show: Callable[[str], None]) -> int:
    sys.stderr = complaints = io.StringIO()
    try:
        status = start()
    except Exception as error:
        show(_apology(error))
        return 1
    if status and (complaint := complaints.getvalue().rpartition("freecell: ")[2].strip()):
        show(complaint)
    return status


def _apology(error: Exception) -> str:
    from freecell.storage.folder import data_folder, write_crash_log

    log = write_crash_log(data_folder(), error)
    apology = f"FreeCell could not start.\n\n{type(error).__name__}: {error}"
    return f"{apology}\n\nThe details are in {log}" if log else apology


if __name__ == "__main__":
    if sys.platform == "win32" and sys.stderr is None and sys.argv[1:] != ["--solver-worker"]:

        def message_box(words: str) -> None:
            import ctypes

            error_icon = 0x10
            ctypes.windll.user32.MessageBoxW(None, words, "FreeCell", error_icon)

        sys.exit(start_without_console(message_box))
    sys.exit(start())
