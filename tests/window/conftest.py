import pytest

from tests.window.desktop import Desktop


@pytest.fixture
def desktop():
    with Desktop((1366, 768)) as desktop:
        yield desktop
