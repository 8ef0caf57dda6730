from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell.storage import Outcome
from tests.benchmarks.storage import kill_writers
from tests.storage.games import CLASSIC, advance, begun, branch, essence, fill, won


def player(store):
    saved = store.latest()

    def save(**changes):
        vars(saved).update(changes)
        store.save(saved)
        assert store.flush()

    return SimpleNamespace(store=store, saved=saved, save=save)


@pytest.fixture
def both(window, home):
    fill(home, begun(steps=2))
    return player(window()), player(window())


def test_a_game_that_two_windows_continue_becomes_two(both):
    for source, each in enumerate(both, 1):
        branch(each.saved, source)
    for each in both * 3:
        advance(each.saved)
        each.save()
    for each in both:
        assert each.store.history_size(None) == 2
        assert essence(both[0].store.load(each.saved.key)) == essence(each.saved)


def test_timers_that_differ_do_not_split_a_game(both):
    one, other = both
    one.save(seconds=30)
    other.save(seconds=10)
    assert [game.seconds for game in one.store.history(None, 0, 9)] == [30]


@pytest.mark.parametrize("change", [{}, {"seconds": 99}, {"outcome": Outcome.SET_ASIDE}])
def test_an_idle_window_neither_splits_nor_undoes_the_other_ones_game(both, change):
    busy, idle = both
    for _ in range(2):
        advance(busy.saved)
        busy.save()
        idle.save(**change)
        assert essence(idle.store.latest()) == essence(busy.saved)
    assert idle.store.history_size(None) == 1


def test_an_idle_window_does_not_take_back_a_loss(both):
    one, idle = both
    one.save(outcome=Outcome.LOST)
    idle.save(seconds=5)
    assert idle.store.statistics(CLASSIC).lost == 1


def test_an_undo_in_one_window_and_a_move_in_the_other_stay_one_game(both):
    one, other = both
    one.saved.game.go_to(0)
    one.save()
    advance(other.saved)
    other.save()
    assert [game.moves for game in one.store.history(None, 0, 9)] == [3]


def test_a_win_survives_a_later_move_in_the_other_window(both):
    winner, other = both
    winner.save(outcome=Outcome.WON, won_moves=2)
    advance(other.saved)
    other.save()
    assert [game.outcome for game in other.store.history(None, 0, 9)] == ["playing", "won"]


def test_a_game_that_both_windows_win_counts_as_one_win(both):
    for source, each in enumerate(both, 1):
        branch(each.saved, source)
        each.save(outcome=Outcome.WON, won_moves=3)
    found = each.store.statistics(CLASSIC)
    assert (each.store.history_size(None), found.played, len(found.recent)) == (2, 1, 1)


def test_a_won_game_replayed_in_both_windows_is_still_one_win(window, home):
    fill(home, won())
    for source, each in enumerate([player(window()), player(window())], 1):
        branch(each.saved, source)
        each.save()
    assert (each.store.history_size(None), each.store.statistics(CLASSIC).won) == (2, 1)


def test_two_windows_keep_each_others_settings(both):
    for name, each in zip("ab", both, strict=True):
        each.store.settings()
        each.store.set_setting(name, "on")
        assert each.store.flush()
    assert both[0].store.settings() == both[1].store.settings() == {"a": "on", "b": "on"}


def test_windows_that_start_together_share_one_new_store(window):
    stores = [window() for _ in range(4)]
    for deal, store in enumerate(stores, 1):
        store.save(begun(deal))
    assert all(store.flush() for store in stores)
    assert stores[0].history_size(None) == 4


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from(["move", "undo", "tick"]))))
def test_no_order_of_events_loses_the_last_move_of_either_window(window, tmp_path_factory, events):
    folder = tmp_path_factory.mktemp("store")
    fill(folder, begun(steps=0))
    players, moved = [player(window(folder)), player(window(folder))], set()
    for who, event in events:
        each = players[who]
        if event == "move":
            advance(each.saved, source=who)
            moved.add(who)
        elif event == "undo":
            each.saved.game.go_to(each.saved.game.cursor - 1)
        each.save(seconds=each.saved.seconds + 1)
    for who in moved:
        each = players[who]
        assert each.store.load(each.saved.key).game.steps == each.saved.game.steps
    assert players[0].store.history_size(None) == len(moved)
    for each in players:
        each.store.close()


def test_killing_two_writers_loses_no_acknowledged_move(home):
    acknowledged, problems = kill_writers(home, rounds=4)
    assert acknowledged >= 8
    assert problems == []
