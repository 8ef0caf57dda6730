import pytest

from freecell.controller.settings import Animation
from tests.access.ear import Ear
from tests.ui.conftest import start  # noqa: F401


@pytest.fixture
def hear(start):  # noqa: F811
    """Opens the window with a screen reader on."""

    def open_window(game, **settings):
        plain = {"lamp": False, "winnable_only": False, "animation": Animation.OFF}
        return Ear(start(game, (800, 600), **plain | settings))

    return open_window
