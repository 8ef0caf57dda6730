import pytest

from tests.controller.fakes import open_session


@pytest.fixture
def start(home):
    """Opens a session. It is closed after the test, or by opening another."""
    sessions = []

    def open_one(opening=None):
        while sessions:
            sessions.pop().close()
        sessions.append(open_session(home, opening))
        return sessions[-1]

    yield open_one
    while sessions:
        sessions.pop().close()
