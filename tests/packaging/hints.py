"""A hint shows that an executable can start its solver."""

from tests.window.saves import await_save
from tests.window.waiting import until


def take_hint(window, position):
    """A game counts as helped only once the solver's answer has been shown."""
    window.press("h")
    until(lambda: await_save(window.desktop, position).helped, "a hint")
