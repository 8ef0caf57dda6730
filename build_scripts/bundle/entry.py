"""Where the executable starts."""

import sys


def start() -> int:
    from freecell.cli import main  # Here, so that on Windows a damaged build is reported too.

    return main()


if sys.platform == "win32" and sys.argv[1:] != ["--solver-worker"]:
    from build_scripts.bundle import windows_start

    windows_start.bind_children()
    if sys.stderr is None:
        sys.exit(windows_start.without_console(start, windows_start.message_box))
sys.exit(start())
