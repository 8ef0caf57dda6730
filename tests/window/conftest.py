import pytest

from tests.window.desktop import Desktop


@pytest.fixture
def desktop():
    with Desktop((1366, 768)) as desktop:
        yield desktop


@pytest.fixture
def large_desktop():
    """One that the window does not fill when it opens."""
    with Desktop((1920, 1080)) as desktop:
        yield desktop
