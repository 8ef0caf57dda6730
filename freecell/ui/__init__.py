"""The window. Nothing outside this package imports pygame."""

import gc
import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# What the imports make lives for good, so searching it for garbage would only delay the window.
gc.disable()
try:
    from freecell.ui.launch import open_window
finally:
    gc.freeze()
    gc.enable()

__all__ = ["open_window"]
