"""The window. Nothing outside this package imports pygame."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from freecell.ui.launch import open_window

__all__ = ["open_window"]
