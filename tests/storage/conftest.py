import pytest

from freecell.storage import Store, store


@pytest.fixture
def window(home, monkeypatch):
    """Opens the store as one more window would, and closes it after the test."""
    for patience in ("SETTLE_PATIENCE", "FLUSH_PATIENCE", "REPAIR_PATIENCE"):
        monkeypatch.setattr(store, patience, 30)  # A busy machine must not decide a test.
    monkeypatch.setattr(store, "CHECK_DELAY", 3600)
    opened = []

    def open_store(folder=home, **options):
        opened.append(Store(folder, **options))
        return opened[-1]

    yield open_store
    for each in opened:
        each.close()
