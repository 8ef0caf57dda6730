"""The store of a desktop, as another program finds it."""

from contextlib import closing

from freecell.storage import Store
from tests.window.waiting import until


def choose_settings(desktop, **settings):
    """As if the player had chosen them in an earlier sitting."""
    with closing(Store(desktop.home)) as store:
        for name, value in settings.items():
            store.set_setting(name, str(value))


def put_game(desktop, saved):
    with closing(Store(desktop.home)) as store:
        store.save(saved)


def saved_games(desktop):
    with closing(Store(desktop.home)) as store:
        return [store.load(summary.key) for summary in store.history(None, 0, 100)]


def await_save(desktop, position):
    """The saved game that stands at this position."""

    def found():
        return next((s for s in saved_games(desktop) if s.game.position == position), None)

    return until(found, "the save")
